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

/// The subset of JSON Schema that checks a tool's arguments and builds its edit form. An empty one admits anything.
struct Schema {
    struct Property;
    struct PatternProperty;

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
    QStringList required;
    std::shared_ptr<const Schema> additionalProperties;

    std::shared_ptr<const Schema> items;
    std::optional<int> minItems;
    std::optional<int> maxItems;
    bool uniqueItems = false;

    QList<Schema> allOf;
    QList<Schema> anyOf;
    QList<Schema> oneOf;

    const Schema* property(const QString& name) const;
    /// Also refuses an object that gives a key twice, which a person and a tool might read differently.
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

/// With Keys::Strict a keyword outside the subset is a mistake; with Keys::Forgiving it is passed over.
Mismatch fromJson(const Json& json, Schema& out, Keys keys);
Json toJson(const Schema& schema);
/// One that no file of ours gave. What cannot be read of it says nothing about any value.
Schema foreignSchema(const Json& written);

/// Negative, zero or positive. Exact for every 64-bit integer.
int compareNumbers(const Json& a, const Json& b);
/// Equal in meaning: 1.0 is 1, and the order of keys does not count.
bool sameValue(const Json& a, const Json& b);

} // namespace drawbridge
