#include "lib/server/agents/toolschema.h"

#include "lib/server/agents/modelmessages.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace drawbridge::agents {
namespace {

/// Gathers the properties that a schema names, also in its branches and behind its `$ref`.
class PropertyGatherer
{
public:
    explicit PropertyGatherer(Json root) : m_root(std::move(root)) {}

    /// Gives the names that are required whichever branch is taken.
    QSet<QString> gather(const Json& schema, int depth = 0)
    {
        constexpr int maxDepth = 16;
        if (!schema.isObject() || depth > maxDepth)
            return {};
        for (const Json::Member& property : schema["properties"].members())
            add(property, depth == 0);
        QSet<QString> required;
        for (const Json& name : schema["required"].items())
            required.insert(name.string());

        // Each reference is followed once, as they may form a circle.
        const QString& reference = schema["$ref"].string();
        if (!reference.isEmpty() && !m_followed.contains(reference)) {
            m_followed.insert(reference);
            required += gather(referredSchema(m_root, reference), depth + 1);
        }
        for (const Json& part : schema["allOf"].items())
            required += gather(part, depth + 1);
        required += gatherAlternatives(schema["anyOf"].items(), depth + 1);
        required += gatherAlternatives(schema["oneOf"].items(), depth + 1);
        required += gatherAlternatives({schema["then"], schema["else"]}, depth + 1);
        return required;
    }

    Json::Object properties() const
    {
        Json::Object all;
        for (const QString& name : m_names) {
            const Json::Array forms = m_forms.value(name);
            Json form = forms.first();
            if (forms.size() > 1)
                form = Json::Object{Json::Member{"anyOf", forms}};
            all.append({name, form});
        }
        return all;
    }

private:
    QSet<QString> gatherAlternatives(const Json::Array& branches, int depth)
    {
        QSet<QString> requiredByAll;
        for (qsizetype index = 0; index < branches.size(); ++index) {
            const QSet<QString> required = gather(branches.at(index), depth);
            requiredByAll = index == 0 ? required : requiredByAll & required;
        }
        return requiredByAll;
    }

    void add(const Json::Member& property, bool isAtTheTop)
    {
        // What the top says of a property holds in every branch, so a branch has nothing to widen.
        if (m_namedAtTheTop.contains(property.key))
            return;
        if (isAtTheTop)
            m_namedAtTheTop.insert(property.key);
        Json::Array& forms = m_forms[property.key];
        if (forms.isEmpty())
            m_names.append(property.key);
        if (!forms.contains(property.value))
            forms.append(property.value);
    }

    Json m_root;
    QStringList m_names;
    QHash<QString, Json::Array> m_forms;
    QSet<QString> m_namedAtTheTop;
    QSet<QString> m_followed;
};

/// Changes the schemas inside a schema, and leaves data such as a `default` as it is.
class NestedSchemaMender
{
public:
    explicit NestedSchemaMender(Json root) : m_root(std::move(root)) {}

    Json mended(const Json& schema)
    {
        if (schema.isArray()) {
            Json::Array items = schema.items();
            for (Json& item : items)
                item = mended(item);
            return items;
        }
        if (!schema.isObject())
            return schema;
        Json::Object members = schema.members();
        for (Json::Member& member : members)
            member.value = mendedKeyword(member);
        Json result = members;
        const Json& type = schema["type"];
        const bool isArray = type.string() == u"array" || type.items().contains(Json("array"));
        // This is how a tuple was written before 2020-12, which is the only draft that some providers take.
        if (schema["items"].isArray()) {
            result.set("prefixItems", result["items"]);
            result.set("items",
                       schema["additionalItems"].isObject() ? mended(schema["additionalItems"]) : Json::Object());
            result.remove("additionalItems");
        }
        if (isArray && !schema.find("items"))
            result.set("items", Json::Object());
        return result;
    }

    /// The top's branches, under the names that references now use. It is empty unless one pointed into them.
    Json::Object movedBranches()
    {
        Json::Object moved;
        if (!m_refersToABranch)
            return moved;
        for (const char* keyword : {"allOf", "anyOf", "oneOf"}) {
            const Json::Array branches = m_root[keyword].items();
            for (qsizetype index = 0; index < branches.size(); ++index)
                moved.append({QString("%1.%2").arg(keyword).arg(index), mended(branches.at(index))});
        }
        return moved;
    }

private:
    Json mendedKeyword(const Json::Member& keyword)
    {
        static const QStringList holdSchemas{"items", "prefixItems", "additionalProperties", "allOf", "anyOf", "oneOf"};
        static const QStringList holdNamedSchemas{"properties", "patternProperties", "$defs", "definitions"};
        static const QRegularExpression intoABranch("^#/(allOf|anyOf|oneOf)/(\\d+)");
        if (holdSchemas.contains(keyword.key))
            return mended(keyword.value);
        if (holdNamedSchemas.contains(keyword.key)) {
            Json::Object named = keyword.value.members();
            for (Json::Member& member : named)
                member.value = mended(member.value);
            return named;
        }
        if (keyword.key == u"$ref" && keyword.value.string().contains(intoABranch)) {
            m_refersToABranch = true;
            return QString(keyword.value.string()).replace(intoABranch, "#/$defs/\\1.\\2");
        }
        return keyword.value;
    }

    Json m_root;
    bool m_refersToABranch = false;
};

/// Takes out the keywords that providers refuse at the top, and tells the model of them in the description.
void moveConditionsToDescription(Json& schema)
{
    Json conditions;
    for (const char* keyword : {"allOf", "anyOf", "oneOf", "not", "enum", "const", "if", "then", "else"}) {
        if (const Json* condition = schema.find(keyword))
            conditions.set(keyword, *condition);
        schema.remove(keyword);
    }
    describeConditions(schema, conditions);
}

} // namespace

Json referredSchema(const Json& root, const QString& reference)
{
    if (!reference.startsWith(u"#/"))
        return {};
    Json target = root;
    const QString pointer = QUrl::fromPercentEncoding(reference.sliced(2).toUtf8());
    for (QString step : pointer.split('/')) {
        step.replace("~1", "/").replace("~0", "~");
        target = target.isArray() ? target.items().value(step.toInt()) : Json(target[step]);
    }
    return target;
}

void describeConditions(Json& schema, const Json& conditions)
{
    constexpr qsizetype maxCharacters = 2000;
    if (conditions.isNull() || conditions.text().size() > maxCharacters)
        return;
    const QString note = "It must also match this schema: " + conditions.text();
    schema.set("description", QString(schema["description"].string() + '\n' + note).trimmed());
}

Json schemaForModel(const Json& schema)
{
    PropertyGatherer gatherer(schema);
    const QSet<QString> required = gatherer.gather(schema);
    const Json::Object properties = gatherer.properties();
    // Gemini refuses a required name that is not among the properties.
    Json::Array requiredNames;
    for (const Json::Member& property : properties) {
        if (required.contains(property.key))
            requiredNames.append(Json(property.key));
    }

    Json flat = schema;
    flat.set("type", "object");
    flat.set("properties", properties);
    if (requiredNames.isEmpty())
        flat.remove("required");
    else
        flat.set("required", requiredNames);
    flat.remove("$ref");
    flat.remove("$schema");
    moveConditionsToDescription(flat);

    NestedSchemaMender mender(schema);
    flat = mender.mended(flat);
    if (const Json::Object moved = mender.movedBranches(); !moved.isEmpty())
        flat.set("$defs", flat["$defs"].members() + moved);
    return flat;
}

QHash<QString, QString> renameUnfitProperties(Json& schema)
{
    static const QRegularExpression fit(QRegularExpression::anchoredPattern("[A-Za-z0-9_.-]{1,64}"));
    QHash<QString, QString> ownNames;
    Json::Object properties = schema["properties"].members();
    Json::Array required = schema["required"].items();
    for (Json::Member& property : properties) {
        if (fit.match(property.key).hasMatch())
            continue;
        const QString standIn = acceptableName(property.key);
        const QString note = "Its real name is " + property.key + ". " + property.value["description"].string();
        property.value.set("description", note.trimmed());
        std::ranges::replace(required, Json(property.key), Json(standIn));
        ownNames.insert(standIn, std::exchange(property.key, standIn));
    }
    if (ownNames.isEmpty())
        return {};
    schema.set("properties", properties);
    if (!required.isEmpty())
        schema.set("required", required);
    return ownNames;
}

} // namespace drawbridge::agents
