#include "lib/model/openapi/toolwriter.h"

#include "lib/model/openapi/access.h"

#include <QRegularExpression>
#include <QUrl>

namespace drawbridge::openapi {
namespace {

QString placeholderFor(const QString& argument)
{
    return "{{args." + argument + "}}";
}

Json schemaOfParameter(const Json& parameter)
{
    const Json::Object& byMediaType = parameter["content"].members();
    return byMediaType.isEmpty() ? parameter["schema"] : byMediaType.first().value["schema"];
}

/// Whether a name can stand in a placeholder, and in a template without being read as one.
bool isUsableName(const QString& name)
{
    const bool hasBraces = name.contains('{') || name.contains('}');
    return !name.isEmpty() && name.size() <= 100 && name == name.trimmed() && !hasBraces;
}

/// OpenAPI repeats a form's field for each item of a list. An API that nests with brackets says so, as Stripe's does.
bool hasDeepObject(const Json& media)
{
    return std::ranges::any_of(media["encoding"].members(),
                               [](const Json::Member& field) { return field.value["style"] == Json("deepObject"); });
}

/// JSON is preferred to a form. Nothing when the body can be neither.
std::optional<Json::Member> chooseMediaType(const Json& content)
{
    static const QRegularExpression json(R"(\A(application/([\w.-]+\+)?json|\*/\*)\s*(;[^{}]*)?\z)");
    static const QRegularExpression form(R"(\Aapplication/x-www-form-urlencoded\s*(;[^{}]*)?\z)");
    for (const QRegularExpression* wanted : {&json, &form}) {
        for (const Json::Member& offered : content.members()) {
            if (offered.key.toLower().contains(*wanted))
                return offered;
        }
    }
    return std::nullopt;
}

} // namespace

ToolWriter::ToolWriter(References& references, const Operation& operation)
    : m_references(references), m_operation(operation), m_schemas(references)
{}

Result<Json> ToolWriter::write(const QString& server)
{
    const Result<QList<Json>> all = parameters();
    if (!all)
        return all.error();
    m_request.method = m_operation.method;
    m_request.url = (server.isEmpty() ? serverOf(m_references.document(), m_operation) : server) + pathWith(*all);
    if (const Result<void> added = addKeys(m_references, m_operation, m_request); !added)
        return added.error();
    for (const Json& parameter : *all)
        addParameter(parameter);
    if (const Result<void> added = addBody(); !added)
        return added.error();
    return entry();
}

/// The operation's own take the place of its path's.
Result<QList<Json>> ToolWriter::parameters()
{
    QList<Json> all;
    for (const Json& written :
         m_operation.pathItem["parameters"].items() + m_operation.described["parameters"].items()) {
        const Result<Json> parameter = m_references.resolved(written);
        if (!parameter)
            return parameter.error();
        const Json& name = (*parameter)["name"];
        if (name.isNull() || !isUsableName(name.text()))
            return Error{tr("a parameter has no name, or one with braces")};
        all.removeIf([&](const Json& other) { return other["name"] == name && other["in"] == (*parameter)["in"]; });
        all.append(*parameter);
    }
    return all;
}

QString ToolWriter::pathWith(const QList<Json>& parameters)
{
    // Some descriptions tell operations with one address apart by a fragment.
    const QString written = m_operation.path.section('#', 0, 0);
    static const QRegularExpression variableOrText(R"(\{([^{}]+)\}|[^{]+|\{)");
    QString path;
    for (const QRegularExpressionMatch& part : variableOrText.globalMatch(written)) {
        const QString name = part.captured(1);
        if (name.isEmpty()) {
            path += part.captured().replace('{', "%7B").replace('}', "%7D");
            continue;
        }
        Json parameter = Json::Object{{"name", name}, {"schema", Json::Object{Json::Member{"type", "string"}}}};
        for (const Json& declared : parameters) {
            if (declared["in"] == Json("path") && declared["name"].text() == name)
                parameter = declared;
        }
        parameter.set("required", true);
        if (parameter["style"] == Json("label"))
            path += '.';
        if (parameter["style"] == Json("matrix"))
            path += ';' + name + '=';
        path += placeholderFor(addArgumentFor(parameter, schemaOfParameter(parameter)));
    }
    return path;
}

void ToolWriter::addParameter(const Json& parameter)
{
    const QString name = parameter["name"].text();
    const QString& place = parameter["in"].string();
    const auto placeholder = [&] { return placeholderFor(addArgumentFor(parameter, schemaOfParameter(parameter))); };
    if (place == u"query" && !m_request.query.contains(name))
        addQueryParameter(parameter);
    else if (place == u"header" && !isSetElsewhere(name))
        m_request.headers.insert(name, placeholder());
    // Cookies share one header, in which none can be left out.
    else if (place == u"cookie" && parameter["required"].toBool())
        addCookie(m_request, name, placeholder());
}

void ToolWriter::addQueryParameter(const Json& parameter)
{
    const QString name = parameter["name"].text();
    const Json schema = schemaOfParameter(parameter);
    const Result<Json> resolved = m_references.resolved(schema);
    const Json shape = resolved && parameter.find("schema") ? *resolved : Json();
    const QString style = parameter["style"].isString() ? parameter["style"].string() : "form";
    const bool explodes = parameter["explode"].isBool() ? parameter["explode"].toBool() : style == u"form";

    const Json::Object& members = shape["properties"].members();
    if (!members.isEmpty() && (explodes || style == u"deepObject")) {
        const QString argument = addArgumentFor(parameter, schema);
        for (const Json::Member& member : members) {
            const QString key = style == u"deepObject" ? name + '[' + member.key + ']' : member.key;
            if (isUsableName(key) && !m_request.query.contains(key))
                m_request.query.insert(key, placeholderFor(argument + '.' + member.key));
        }
    } else if (explodes || !shape.find("items")) {
        m_request.query.insert(name, placeholderFor(addArgumentFor(parameter, schema)));
    } else if (style == u"form") {
        // In `url`, a list is written with commas.
        m_request.url += m_request.url.contains('?') ? '&' : '?';
        m_request.url += QUrl::toPercentEncoding(name) + '=' + placeholderFor(addArgumentFor(parameter, schema));
    } else {
        const QString separator = style == u"pipeDelimited" ? "|" : "a space";
        const Json text =
            Json::Object{{"type", "string"}, {"title", QString("Values with %1 between them").arg(separator)}};
        m_request.query.insert(name, placeholderFor(addArgumentFor(parameter, text)));
    }
}

/// No model may choose these.
bool ToolWriter::isSetElsewhere(const QString& header) const
{
    static const QStringList ofEveryRequest{"Accept", "Authorization", "Content-Length",  "Content-Type",
                                            "Cookie", "Host",          "Idempotency-Key", "Transfer-Encoding"};
    return (ofEveryRequest + m_request.headers.keys()).contains(header, Qt::CaseInsensitive);
}

Result<void> ToolWriter::addBody()
{
    if (!m_request.sendsBody())
        return {};
    const Result<Json> described = m_references.resolved(m_operation.described["requestBody"]);
    if (!described)
        return described.error();
    const Json& content = (*described)["content"];
    if (content.members().isEmpty()) {
        m_request.body = "";
        return {};
    }
    const std::optional<Json::Member> media = chooseMediaType(content);
    if (!media)
        return Error{tr("its body is %1, and a tool sends JSON or a form").arg(content.members().first().key)};
    if (media->key != u"application/json" && !media->key.startsWith('*'))
        m_request.headers.insert("Content-Type", media->key);
    m_request.repeatsFormFields = media->key.startsWith(u"application/x-www-form") && !hasDeepObject(media->value);

    int partsLeft = 100;
    const std::optional<Json> object = asPlainObject(media->value["schema"], partsLeft);
    if (!object || (*object)["properties"].members().isEmpty()) {
        const QString& description = (*described)["description"].string();
        const bool isRequired = (*described)["required"].toBool();
        m_request.body =
            placeholderFor(addArgument("body", m_schemas.rewrite(media->value["schema"]), description, isRequired));
        return {};
    }
    const Json rewritten = m_schemas.rewrite(*object);
    Json::Object members;
    for (const Json::Member& member : rewritten["properties"].members()) {
        const bool isRequired = rewritten["required"].items().contains(Json(member.key));
        members.append({member.key, placeholderFor(addArgument(member.key, member.value, {}, isRequired))});
    }
    m_request.body = members;
    return {};
}

std::optional<Json> ToolWriter::asPlainObject(const Json& schema, int& partsLeft)
{
    const Result<Json> resolved = m_references.resolved(schema);
    --partsLeft;
    if (!resolved || partsLeft < 0)
        return std::nullopt;
    const Json& whole = *resolved;
    const bool takesOtherMembers = whole["additionalProperties"].isObject() || whole["additionalProperties"].toBool();
    const auto has = [&](const char* keyword) { return whole.find(keyword) != nullptr; };
    const auto aboutTheWhole = {"oneOf",           "anyOf", "not", "if", "patternProperties", "dependentRequired",
                                "dependentSchemas"};
    if (takesOtherMembers || std::ranges::any_of(aboutTheWhole, has))
        return std::nullopt;

    QList<Json> parts;
    for (const Json& part : whole["allOf"].items()) {
        const std::optional<Json> plain = asPlainObject(part, partsLeft);
        if (!plain)
            return std::nullopt;
        parts.append(*plain);
    }
    parts.append(whole);
    Json::Object properties;
    Json::Array required;
    QSet<QString> names;
    for (const Json& part : std::as_const(parts)) {
        for (const Json::Member& property : part["properties"].members()) {
            if (!isUsableName(property.key) || names.contains(property.key))
                return std::nullopt;
            names.insert(property.key);
            properties.append(property);
        }
        for (const Json& name : part["required"].items()) {
            if (!required.contains(name))
                required.append(name);
        }
    }
    return Json(Json::Object{{"properties", properties}, {"required", required}});
}

QString ToolWriter::addArgument(const QString& wantedName, const Json& schema, const QString& description,
                                bool isRequired)
{
    // Model APIs refuse other characters in the name of an argument.
    static const QRegularExpression acceptable(R"(\A[\w-]{1,58}\z)");
    const QString plain = wantedName.contains(acceptable) ? wantedName : plainName(wantedName).left(58);
    QString name = claimName(plain.isEmpty() ? "value" : plain, m_argumentNames);
    Json described = schema;
    if (!description.isEmpty() && schema.isObject())
        described.set("description", description);
    m_properties.append({name, described});
    if (isRequired)
        m_required.append(name);
    return name;
}

QString ToolWriter::addArgumentFor(const Json& parameter, const Json& schema)
{
    return addArgument(parameter["name"].text(), m_schemas.rewrite(schema), parameter["description"].string(),
                       parameter["required"].toBool());
}

Result<Json> ToolWriter::entry()
{
    const Result<Json> definitions = m_schemas.definitions();
    if (!definitions)
        return definitions;
    Json schema = Json::Object{{"type", "object"}, {"properties", m_properties}};
    if (!m_required.isEmpty())
        schema.set("required", m_required);
    schema.set("additionalProperties", false);
    if (!definitions->members().isEmpty())
        schema.set("$defs", *definitions);

    const QString summary = m_operation.summary();
    QStringList description{summary, m_operation.described["description"].string().trimmed()};
    description.removeAll(QString());
    description.removeDuplicates();
    Json written = Json::Object();
    if (!summary.isEmpty())
        written.set("title", summary);
    written.set("description",
                description.isEmpty() ? m_operation.method + ' ' + m_operation.path : description.join("\n\n"));
    written.set("approval", nameOf(Approval::Operator));
    written.set("http", encode(m_request));
    written.set("input_schema", schema);
    if (const auto loaded = decode<workspace::ToolSpec>(written, Keys::Strict); !loaded)
        return Error{loaded.error().message()};
    return written;
}

} // namespace drawbridge::openapi
