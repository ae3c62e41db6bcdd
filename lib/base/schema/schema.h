#pragma once

#include "lib/base/schema/pattern.h"

namespace drawbridge {

enum class ValueType { Null, Boolean, Integer, Number, String, Array, Object };
constexpr auto enumNames(ValueType)
{
    using enum ValueType;
    return std::to_array<Name<ValueType>>({{Null, "null"},
                                           {Boolean, "boolean"},
                                           {Integer, "integer"},
                                           {Number, "number"},
                                           {String, "string"},
                                           {Array, "array"},
                                           {Object, "object"}});
}

/// A JSON Schema, which checks a tool's arguments and builds its edit form. An empty one admits anything.
struct Schema {
    struct Property;
    struct PatternProperty;
    struct Dependency;
    /// A schema inside this one. Null where its keyword is absent.
    using Part = std::shared_ptr<const Schema>;

    /// As it was written, for a model or another process.
    Json source;
    QString title;
    QString description;
    Json defaultValue;
    /// Empty for any type.
    QList<ValueType> types;
    /// From `enum` or `const`.
    std::optional<Json::Array> choices;

    // Numbers, or null where there is no bound.
    Json minimum;
    Json maximum;
    Json exclusiveMinimum;
    Json exclusiveMaximum;
    std::optional<double> multipleOf;

    std::optional<int> minLength;
    std::optional<int> maxLength;
    std::optional<ArgumentPattern> pattern;

    /// In the order written.
    QList<Property> properties;
    QList<PatternProperty> patternProperties;
    Part additionalProperties;
    Part propertyNames;
    QStringList required;
    QList<Dependency> dependencies;
    std::optional<int> minProperties;
    std::optional<int> maxProperties;

    QList<Schema> prefixItems;
    /// For each item after those that prefixItems covers.
    Part items;
    std::optional<int> minItems;
    std::optional<int> maxItems;
    bool uniqueItems = false;
    Part contains;
    std::optional<int> minContains;
    std::optional<int> maxContains;

    QList<Schema> allOf;
    QList<Schema> anyOf;
    QList<Schema> oneOf;
    /// From `not`.
    Part excluded;
    /// From `if`, `then` and `else`.
    Part condition;
    Part whenMet;
    Part whenUnmet;

    /// What `$ref` leads to. It does not own that, because references may form a circle.
    std::optional<std::weak_ptr<const Schema>> reference;
    /// Only in the outermost schema: it owns all that references lead to, and so must outlive its parts.
    QList<Part> referenced;

    /// Null when `properties` does not name it.
    const Schema* property(const QString& name) const;
    /// Null when nothing is said of the item at that place.
    const Schema* item(qsizetype index) const;

    /// Also refuses an object that gives a key twice, which a person and a tool might read differently, and a value
    /// that would take too long to check.
    Mismatch check(const Json& value) const;
};

struct Schema::Property {
    QString name;
    Schema schema;
};

struct Schema::PatternProperty {
    ArgumentPattern names;
    Schema schema;
};

/// An object that has the key `name` must also fit `schema`.
struct Schema::Dependency {
    QString name;
    Schema schema;
};

/// With Keys::Strict, a keyword that we do not know is a mistake. With Keys::Forgiving, it is passed over, and so is
/// whatever else cannot be read.
Mismatch fromJson(const Json& json, Schema& out, Keys keys);
Json toJson(const Schema& schema);
/// One that no file of ours gave. What cannot be read of it says nothing about any value.
Schema foreignSchema(const Json& written);

} // namespace drawbridge
