#include "lib/server/agents/plainschema.h"

#include "lib/server/agents/toolschema.h"

namespace drawbridge::agents {
namespace {

/// `outer`, with the keywords of `inner` that it lacks.
Json merged(Json outer, const Json& inner)
{
    for (const Json::Member& keyword : inner.members()) {
        if (!outer.find(keyword.key))
            outer.set(keyword.key, keyword.value);
    }
    return outer;
}

QString typeNameOf(const Json& value)
{
    if (value.isBool())
        return "boolean";
    return value.isNumber() ? "number" : "string";
}

QString oneTypeOf(const Json& schema)
{
    static const QStringList types{"object", "array", "string", "integer", "number", "boolean"};
    const Json& written = schema["type"];
    for (const Json& type : written.isArray() ? written.items() : Json::Array(1, written)) {
        if (types.contains(type.string()))
            return type.string();
    }
    if (schema.find("properties"))
        return "object";
    if (schema.find("items"))
        return "array";
    return typeNameOf(schema.find("const") ? schema["const"] : schema["enum"].items().value(0));
}

Json::Array allowedStringsOf(const Json& schema)
{
    Json::Array values = schema.find("const") ? Json::Array(1, schema["const"]) : schema["enum"].items();
    values.removeIf([](const Json& value) { return !value.isString(); });
    return values;
}

/// The keywords that a plain schema has no place for, and that would tell a model something.
Json conditionsOf(const Json& schema)
{
    static const QStringList keptOrIdle{"type",    "description", "properties", "required", "items",      "title",
                                        "$schema", "$id",         "$comment",   "$defs",    "definitions"};
    const bool keepsItsValues = !allowedStringsOf(schema).isEmpty();
    Json conditions;
    for (const Json::Member& keyword : schema.members()) {
        const bool isKeptAsEnum = keepsItsValues && (keyword.key == u"enum" || keyword.key == u"const");
        if (!isKeptAsEnum && !keptOrIdle.contains(keyword.key))
            conditions.set(keyword.key, keyword.value);
    }
    return conditions;
}

class PlainWriter
{
public:
    PlainWriter(Json root, int levels, qsizetype parts) : m_root(std::move(root)), m_levels(levels), m_partsLeft(parts)
    {}

    bool hasRunOut() const { return m_partsLeft <= 0; }

    /// `followed` are the references that have led here.
    Json plain(const Json& written, QStringList followed, int depth)
    {
        const Json schema = unfolded(written, followed);
        const QString type = oneTypeOf(schema);
        Json result = Json::Object{Json::Member{"type", type}};
        if (schema["description"].isString())
            result.set("description", schema["description"]);
        describeConditions(result, conditionsOf(schema));
        if (const Json::Array values = allowedStringsOf(schema); type == u"string" && !values.isEmpty())
            result.set("enum", values);

        const bool goesDeeper = depth < m_levels && !hasRunOut();
        // An array must have its items, so one level more is allowed for those.
        if (type == u"array")
            result.set("items", plain(depth <= m_levels ? itemOf(schema) : Json(), followed, depth + 1));
        if (type == u"object" && goesDeeper && schema.find("properties"))
            addProperties(result, schema, followed, depth + 1);
        return result;
    }

private:
    /// Of references and unions within one another.
    static constexpr int maxDepth = 12;

    static Json itemOf(const Json& array)
    {
        const bool saysNothing = array["items"].members().isEmpty();
        return saysNothing ? array["prefixItems"].items().value(0) : array["items"];
    }

    void addProperties(Json& result, const Json& schema, const QStringList& followed, int depth)
    {
        Json::Object properties = schema["properties"].members();
        Json::Array required;
        for (Json::Member& property : properties) {
            property.value = plain(property.value, followed, depth);
            if (schema["required"].items().contains(Json(property.key)))
                required.append(Json(property.key));
        }
        result.set("properties", properties);
        if (!required.isEmpty())
            result.set("required", required);
    }

    /// With what its reference, its `allOf` and the first of its alternatives say written into it.
    Json unfolded(Json schema, QStringList& followed, int depth = 0)
    {
        if (depth == maxDepth || --m_partsLeft <= 0)
            return schema;
        Json::Array parts = schema["allOf"].items();
        if (parts.size() == 1)
            schema.remove("allOf");
        if (const QString reference = schema["$ref"].string(); !reference.isEmpty()) {
            const Json referred = referredSchema(m_root, reference);
            const bool isACircle = followed.contains(reference);
            parts.append(isACircle ? Json(Json::Object{Json::Member{"type", oneTypeOf(referred)}}) : referred);
            followed.append(reference);
            schema.remove("$ref");
        }
        for (const char* keyword : {"anyOf", "oneOf"}) {
            Json::Array branches = schema[keyword].items();
            branches.removeIf([](const Json& branch) { return branch["type"].string() == u"null"; });
            if (branches.size() == 1)
                schema.remove(keyword);
            if (!branches.isEmpty())
                parts.append(branches.size() == 1 ? branches.first() : commonForm(branches, followed, depth + 1));
        }
        for (const Json& part : std::as_const(parts))
            schema = merged(schema, unfolded(part, followed, depth + 1));
        return schema;
    }

    /// Of the first branch's type. As an object it has the properties of all, and requires none.
    Json commonForm(const Json::Array& branches, QStringList& followed, int depth)
    {
        Json form;
        for (const Json& written : branches) {
            const Json branch = unfolded(written, followed, depth);
            form = merged(form, Json::Object{Json::Member{"type", oneTypeOf(branch)}});
            if (branch.find("items"))
                form = merged(form, Json::Object{Json::Member{"items", branch["items"]}});
            for (const Json::Member& property : branch["properties"].members())
                addAlternative(form, property);
        }
        return form;
    }

    static void addAlternative(Json& form, const Json::Member& property)
    {
        Json properties = form["properties"];
        Json::Array forms = properties[property.key]["anyOf"].items();
        if (!forms.contains(property.value))
            forms.append(property.value);
        properties.set(property.key, Json::Object{Json::Member{"anyOf", forms}});
        form.set("properties", properties);
    }

    Json m_root;
    int m_levels;
    qsizetype m_partsLeft;
};

} // namespace

Json plainSchema(const Json& schema)
{
    // References can multiply a schema at every level, so it is written out only as deep as keeps it near its size.
    constexpr int mostLevels = 10;
    const qsizetype parts = 200 + schema.compact().size() / 4;
    for (int levels = mostLevels;; --levels) {
        PlainWriter writer(schema, levels, parts);
        Json plain = writer.plain(schema, {}, 0);
        if (!writer.hasRunOut() || levels == 1)
            return plain;
    }
}

} // namespace drawbridge::agents
