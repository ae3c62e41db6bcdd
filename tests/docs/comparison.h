#pragma once

#include "lib/base/schema/schema.h"
#include "lib/model/workspace/originpattern.h"
#include "lib/protocol/dialect/shapes.h"
#include "lib/protocol/localtext.h"
#include "lib/protocol/widget/bridge.h"
#include "tests/docs/published.h"

#include <QSet>
#include <typeinfo>

namespace drawbridge::testing {

/// Walks a struct's describe() beside a schema, and notes where the two differ.
class Comparison
{
public:
    template <class T>
    static QStringList differences(const Published& schema)
    {
        Comparison comparison;
        comparison.compare<T>(schema, {});
        return comparison.m_differences;
    }

private:
    struct Fields {
        Comparison& comparison;
        const Published& schema;
        QString path;
        QStringList keys;
        Json::Array requiredKeys;

        template <class T>
        void required(const char* key, const T&, const auto&...)
        {
            requiredKeys.append(key);
            visit<T>(key, {}, false);
        }
        template <class T>
        void optional(const char* key, const T& initial, const auto&...)
        {
            visit<T>(key, defaultOf(initial), false);
        }
        template <class T>
        void always(const char* key, const T& initial, const auto&...)
        {
            visit<T>(key, defaultOf(initial), codec::is<T, std::optional>);
        }

        template <class T>
        void visit(const char* key, const Json& byDefault, bool nullable)
        {
            keys.append(key);
            const QString here = path + '/' + key;
            const Json& written = schema.json["properties"][key];
            if (written.isNull())
                return comparison.note(here, "is missing from the schema");
            if (written["description"].string().isEmpty())
                comparison.note(here, "has no description");
            comparison.expect(written, "default", byDefault, here);
            comparison.compare<T>(schema.part(written), here, nullable);
        }
    };

    /// Null for false, zero and what is empty, and for a record, whose fields have defaults of their own.
    template <class T>
    static Json defaultOf(const T& initial)
    {
        codec::Writer writer;
        if constexpr (!codec::Record<T> && !std::same_as<T, widget::Dialect>)
            writer.optional("", initial);
        return writer.members.value(0).value;
    }

    void note(const QString& path, const QString& problem) { m_differences.append(path + ": " + problem); }

    void expect(const Json& schema, const char* keyword, const Json& wanted, const QString& path)
    {
        if (schema[keyword] != wanted)
            note(path, QString("%1 should be %2, not %3").arg(keyword, wanted.text(), schema[keyword].text()));
    }

    template <class T>
    void compareRecord(const Published& schema, const QString& path)
    {
        const T initial{};
        Fields fields{*this, schema, path};
        T::describe(initial, fields);
        expect(schema.json, "required", fields.requiredKeys.isEmpty() ? Json() : fields.requiredKeys, path);
        expect(schema.json, "additionalProperties", false, path);
        for (const Json::Member& property : schema.json["properties"].members()) {
            if (!fields.keys.contains(property.key))
                note(path + '/' + property.key, "is not read by the code");
        }
    }

    /// A tool's input_schema has a reader of its own, so each keyword is tried on that.
    void compareKeywords(const Published& schema, const QString& path)
    {
        for (const Json::Member& keyword : schema.json["properties"].members()) {
            if (!decode<Schema>(Json::Object{{keyword.key, {}}}, Keys::Strict))
                note(path + '/' + keyword.key, "is not read by the code");
        }
    }

    /// So has a dialect, which must also offer a section for each shape.
    void compareSections(const Published& schema, const QString& path)
    {
        for (const Json::Member& section : schema.json["properties"].members()) {
            if (!decode<widget::Dialect>(Json::Object{{section.key, {}}}, Keys::Strict))
                note(path + '/' + section.key, "is not read by the code");
        }
        for (const widget::Shape& shape : widget::allShapes()) {
            if (!schema.json["properties"].find(shape.name))
                note(path + '/' + shape.name, "is missing from the schema");
        }
    }

    template <class T>
    void compare(const Published& schema, const QString& path, bool nullable = false)
    {
        if (!schema.reference.isEmpty()) {
            const QString pair = schema.reference + typeid(T).name();
            if (m_compared.contains(pair))
                return;
            m_compared.insert(pair);
        }
        const auto expectTypes = [&](Json::Array types) {
            if (nullable)
                types.append("null");
            expect(schema.json, "type", types.size() == 1 ? types.first() : Json(types), path);
        };
        if constexpr (codec::is<T, std::optional>) {
            compare<typename T::value_type>({schema.file, schema.json}, path, nullable);
        } else if constexpr (std::same_as<T, bool>) {
            expectTypes({"boolean"});
        } else if constexpr (std::integral<T> || std::same_as<T, std::chrono::milliseconds>) {
            expectTypes({"integer"});
            expect(schema.json, "minimum", std::is_signed_v<T> ? Json() : Json(0), path);
        } else if constexpr (std::same_as<T, QString> || std::same_as<T, Pattern> || std::same_as<T, ArgumentPattern>) {
            expectTypes({"string", "number"});
        } else if constexpr (std::same_as<T, workspace::OriginPattern>) {
            expectTypes({"string"});
        } else if constexpr (std::same_as<T, widget::FieldValue> || std::same_as<T, widget::Option>) {
            expectTypes({"string", "number", "boolean", "object"});
        } else if constexpr (std::same_as<T, LocalText>) {
            expectTypes({"string", "number", "object"});
        } else if constexpr (std::same_as<T, Schema>) {
            expectTypes({"object", "boolean"});
            compareKeywords(schema, path);
        } else if constexpr (std::same_as<T, widget::Dialect>) {
            expectTypes({"object"});
            compareSections(schema, path);
        } else if constexpr (NamedEnum<T>) {
            Json::Array words;
            for (const Name<T>& name : enumNames(T{}))
                words.append(name.text);
            expect(schema.json, "enum", words, path);
        } else if constexpr (codec::is<T, QList>) {
            expectTypes({"array"});
            compare<typename T::value_type>(schema.part(schema.json["items"]), path + "/*");
        } else if constexpr (codec::is<T, QMap>) {
            expectTypes({"object"});
            compare<typename T::mapped_type>(schema.part(schema.json["additionalProperties"]), path + "/*");
        } else if constexpr (codec::Record<T>) {
            expectTypes({"object"});
            compareRecord<T>(schema, path);
        } else {
            static_assert(std::same_as<T, Json>, "Say here what a schema must have for this type.");
        }
    }

    QStringList m_differences;
    /// Definitions refer to themselves, so each is compared with a type only once.
    QSet<QString> m_compared;
};

} // namespace drawbridge::testing
