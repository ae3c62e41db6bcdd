#include "lib/model/openapi/schemawriter.h"

#include "lib/base/schema/schema.h"

#include <QRegularExpression>

namespace drawbridge::openapi {
namespace {

enum class Holds { Schemas, SchemasByName, Value, NothingOfUse };

Holds whatIsUnder(const QString& keyword)
{
    static const QStringList schemas = QString("items prefixItems additionalProperties propertyNames contains allOf "
                                               "anyOf oneOf not if then else")
                                           .split(' ');
    static const QStringList schemasByName{"properties", "patternProperties", "dependentSchemas"};
    static const QStringList values =
        QString("title description type enum const default format minimum maximum exclusiveMinimum exclusiveMaximum "
                "multipleOf minLength maxLength pattern required dependentRequired minProperties maxProperties "
                "minItems maxItems uniqueItems minContains maxContains")
            .split(' ');
    if (schemas.contains(keyword))
        return Holds::Schemas;
    if (schemasByName.contains(keyword))
        return Holds::SchemasByName;
    return values.contains(keyword) ? Holds::Value : Holds::NothingOfUse;
}

bool hasInnerSchemas(const Json& schema)
{
    return std::ranges::any_of(schema.members(), [](const Json::Member& member) {
        const Holds holds = whatIsUnder(member.key);
        return holds == Holds::Schemas || holds == Holds::SchemasByName || member.key == u"$ref";
    });
}

/// In OpenAPI 3.0, `exclusiveMinimum: true` qualifies `minimum`.
Json withNumericBounds(Json schema)
{
    for (const auto& [flag, bound] : {std::pair("exclusiveMinimum", "minimum"), {"exclusiveMaximum", "maximum"}}) {
        if (!schema[flag].toBool())
            continue;
        schema.set(flag, schema[bound]);
        schema.remove(bound);
    }
    return schema;
}

Json admittingNull(Json schema)
{
    const bool isCombined = schema.find("$ref") || schema.find("allOf") || schema.find("anyOf") || schema.find("oneOf");
    if (isCombined)
        return Json::Object{Json::Member{"anyOf", Json::Array{schema, Json::Object{Json::Member{"type", "null"}}}}};
    if (schema["type"].isString() && schema["type"] != Json("null"))
        schema.set("type", Json::Array{schema["type"], "null"});
    Json::Array choices = schema["enum"].items();
    if (!choices.isEmpty() && !choices.contains(Json())) {
        choices.append(Json());
        schema.set("enum", choices);
    }
    return schema;
}

} // namespace

QString claimName(const QString& wanted, QSet<QString>& taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + '_' + QString::number(number);
    taken.insert(name);
    return name;
}

QString plainName(const QString& text)
{
    static const QRegularExpression unfit("[^A-Za-z0-9-]+");
    return text.split(unfit, Qt::SkipEmptyParts).join('_');
}

Json SchemaWriter::rewrite(const Json& schema)
{
    if (!schema.isObject())
        return schema.isBool() ? schema : Json::Object();
    if (schema["$ref"].isString())
        return rewriteReference(schema);

    const Json source = withNumericBounds(withoutReadOnlyProperties(schema));
    Json::Object members;
    for (const Json::Member& member : source.members()) {
        // A discriminator tells apart branches that overlap, which a plain oneOf would refuse.
        const bool mayOverlap = member.key == u"oneOf" && source.find("discriminator") && !source.find("anyOf");
        const Json value = rewriteKeyword(member.key, member.value);
        if (!value.isNull())
            members.append({mayOverlap ? QString("anyOf") : member.key, value});
    }
    return schema["nullable"].toBool() ? admittingNull(members) : members;
}

Json SchemaWriter::rewriteReference(const Json& schema)
{
    const QString& reference = schema["$ref"].string();
    const Result<Json> target = m_references.targetOf(reference);
    const Result<Json> whole = target ? m_references.resolved(schema) : target;
    if (!whole) {
        m_mistake = m_mistake.value_or(whole.error());
        return Json::Object();
    }
    // A short plain value reads best where it is used.
    constexpr qsizetype mostChoicesInline = 20;
    if (!hasInnerSchemas(*whole) && (*whole)["enum"].items().size() <= mostChoicesInline)
        return rewrite(*whole);

    Json beside = schema;
    beside.remove("$ref");
    beside.remove("nullable");
    Json rewritten = rewrite(beside);
    rewritten.set("$ref", QString("#/$defs/" + nameOfDefinition(reference)));
    return schema["nullable"].toBool() ? admittingNull(rewritten) : rewritten;
}

/// Null for a keyword that is left out.
Json SchemaWriter::rewriteKeyword(const QString& keyword, const Json& value)
{
    const Holds holds = whatIsUnder(keyword);
    if (holds == Holds::NothingOfUse)
        return {};
    if (holds == Holds::Value) {
        // What cannot be checked here, such as a pattern in Java's dialect, is left to the back end.
        const Json alone = Json::Object{Json::Member{keyword, value}};
        return decode<Schema>(alone, Keys::Strict) ? value : Json();
    }
    if (holds == Holds::SchemasByName) {
        Json::Object members = value.members();
        for (Json::Member& member : members)
            member.value = rewrite(member.value);
        return members;
    }
    if (!value.isArray())
        return rewrite(value);
    Json::Array items = value.items();
    for (Json& item : items)
        item = rewrite(item);
    return items;
}

/// Only a server sets these, also where the schema requires them.
Json SchemaWriter::withoutReadOnlyProperties(Json schema)
{
    Json::Object writable;
    QSet<QString> readOnly;
    for (const Json::Member& property : schema["properties"].members()) {
        const Result<Json> described = m_references.resolved(property.value);
        if (described && (*described)["readOnly"].toBool())
            readOnly.insert(property.key);
        else
            writable.append(property);
    }
    if (readOnly.isEmpty())
        return schema;
    Json::Array required = schema["required"].items();
    required.removeIf([&](const Json& name) { return readOnly.contains(name.string()); });
    schema.set("properties", writable);
    schema.set("required", required);
    return schema;
}

QString SchemaWriter::nameOfDefinition(const QString& reference)
{
    if (!m_nameOfReference.contains(reference)) {
        m_nameOfReference.insert(reference, claimName(plainName(reference.section('/', -1)), m_names));
        m_referenced.append(reference);
    }
    return m_nameOfReference.value(reference);
}

Result<Json> SchemaWriter::definitions()
{
    Json::Object members;
    // The list grows as each definition is rewritten.
    for (qsizetype index = 0; index < m_referenced.size(); ++index) {
        const QString reference = m_referenced.at(index);
        members.append({m_nameOfReference.value(reference), rewrite(*m_references.targetOf(reference))});
    }
    if (m_mistake)
        return *m_mistake;
    return Json(members);
}

} // namespace drawbridge::openapi
