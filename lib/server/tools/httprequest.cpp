#include "lib/server/tools/httprequest.h"

#include "lib/base/schema/flatschema.h"
#include "lib/server/tools/claims.h"

#include <QRegularExpression>

namespace drawbridge::tools {
namespace {

using workspace::HttpTemplate;
using workspace::TextTemplate;

constexpr qsizetype maxRequestCharacters = 8 << 20;

/// Where in a request a value goes, which decides how it is kept from becoming anything more.
enum class ValuePlace { Path, Query, Header, Cookie, Body };

QString percentEncoded(const QString& text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

/// A list is its items with commas between them, as OpenAPI writes one.
QString textOutsideJson(const Json& value)
{
    if (!value.isArray())
        return value.text();
    QStringList items;
    for (const Json& item : value.items())
        items.append(item.text());
    return items.join(',');
}

/// Encoding is not enough here, because a proxy may decode a path before it resolves it.
bool staysOnePathSegment(const QString& text)
{
    // Java's servers drop whatever follows a semicolon.
    static const QRegularExpression leavesItsPlace(R"(\A\s*\.{0,2}\s*(;|\z)|[/\\\x00])");
    const QString decoded = QUrl::fromPercentEncoding(text.toUtf8());
    return !text.contains(leavesItsPlace) && !decoded.contains(leavesItsPlace);
}

/// Nested values are named with brackets, as in `items[0][price]`.
void appendFormFields(QStringList& fields, const QString& name, const Json& value, bool repeatsFields)
{
    const auto nameOfPart = [&](const QString& key) { return name.isEmpty() ? key : QString(name + '[' + key + ']'); };
    for (qsizetype index = 0; index < value.items().size(); ++index) {
        const Json& item = value.items().at(index);
        const bool keepsName = repeatsFields && !item.isArray() && !item.isObject();
        appendFormFields(fields, keepsName ? name : nameOfPart(QString::number(index)), item, repeatsFields);
    }
    for (const Json::Member& member : value.members())
        appendFormFields(fields, nameOfPart(member.key), member.value, repeatsFields);
    if (!value.isArray() && !value.isObject() && !value.isNull())
        fields.append(percentEncoded(name) + '=' + percentEncoded(value.text()));
}

/// In a form, such a key would name a field somewhere else.
bool hasBracketInAKey(const Json& value)
{
    const auto isAtFault = [](const Json::Member& member) {
        return member.key.contains('[') || member.key.contains(']') || hasBracketInAKey(member.value);
    };
    return std::ranges::any_of(value.members(), isAtFault) || std::ranges::any_of(value.items(), hasBracketInAKey);
}

/// Puts one call's values into a template. It keeps the first refusal, for the caller to look at in the end.
class RequestFiller
{
public:
    RequestFiller(const Schema& schema, const Json& args, const std::optional<Customer>& customer)
        : m_schema(schema), m_args(args), m_customer(customer)
    {}

    QString url(const HttpTemplate& parsed);
    transport::Headers headers(const HttpTemplate& parsed);
    /// Nothing for a part that is left out.
    std::optional<Json> body(const HttpTemplate::Body& part);

    std::optional<Error> refusal;

private:
    QStringList parameters(const HttpTemplate::Parameter& parameter);
    /// Nothing when the text is one optional argument, and the call does not have it.
    std::optional<QString> fill(const TextTemplate& text, ValuePlace place);
    Json valueOf(const TextTemplate::Piece& placeholder);
    Json argument(const QString& path);
    QString encoded(const TextTemplate::Piece& placeholder, const Json& value, ValuePlace place);
    void spend(qsizetype characters);
    void refuse(const QString& reason);

    const Schema& m_schema;
    const Json& m_args;
    const std::optional<Customer>& m_customer;
    qsizetype m_room = maxRequestCharacters;
};

void RequestFiller::refuse(const QString& reason)
{
    if (!refusal)
        refusal = Error{reason};
}

void RequestFiller::spend(qsizetype characters)
{
    m_room -= characters;
    if (m_room < 0)
        refuse("The arguments make a request of more than 8 Mi characters, so the tool did not run.");
}

QString RequestFiller::url(const HttpTemplate& parsed)
{
    QString address = fill(parsed.address, ValuePlace::Path).value_or(QString());
    QStringList query;
    for (const HttpTemplate::Parameter& parameter : parsed.query)
        query += parameters(parameter);
    if (query.isEmpty())
        return address;
    // A variable may have brought a query of its own.
    return address + (address.contains('?') ? '&' : '?') + query.join('&');
}

QStringList RequestFiller::parameters(const HttpTemplate::Parameter& parameter)
{
    if (!parameter.value)
        return {parameter.name};
    const TextTemplate& text = *parameter.value;
    const bool mayRepeat = parameter.repeatsForAList && text.isOneArgument();
    const Json list = mayRepeat ? argument(text.pieces.first().text) : Json();
    QStringList written;
    if (list.isArray()) {
        for (const Json& item : list.items())
            written.append(parameter.name + '=' + encoded(text.pieces.first(), item, ValuePlace::Query));
    } else if (const std::optional<QString> value = fill(text, ValuePlace::Query)) {
        written.append(parameter.name + '=' + *value);
    }
    return written;
}

transport::Headers RequestFiller::headers(const HttpTemplate& parsed)
{
    transport::Headers filled;
    for (const HttpTemplate::Header& header : parsed.headers) {
        const bool isCookie = header.name.compare(u"Cookie", Qt::CaseInsensitive) == 0;
        if (const std::optional<QString> value = fill(header.value, isCookie ? ValuePlace::Cookie : ValuePlace::Header))
            filled.emplaceBack(header.name.toLatin1(), value->toUtf8());
    }
    return filled;
}

std::optional<Json> RequestFiller::body(const HttpTemplate::Body& part)
{
    if (refusal)
        return std::nullopt;
    if (part.text.isOneArgument()) {
        const QString& path = part.text.pieces.first().text;
        Json value = argument(path);
        spend(value.compact().size());
        // A null that was given may ask for a field to be cleared.
        if (value.isNull() && !m_args.find(path))
            return std::nullopt;
        return value;
    }
    if (part.written.isString())
        return Json(fill(part.text, ValuePlace::Body).value_or(QString()));

    Json::Array items;
    Json::Object members;
    for (const HttpTemplate::Body& inner : part.parts) {
        const std::optional<Json> value = body(inner);
        if (value && part.written.isArray())
            items.append(*value);
        else if (value)
            members.append({inner.key, *value});
    }
    if (part.written.isArray())
        return Json(items);
    return part.written.isObject() ? Json(members) : part.written;
}

std::optional<QString> RequestFiller::fill(const TextTemplate& text, ValuePlace place)
{
    QString filled;
    for (const TextTemplate::Piece& piece : text.pieces) {
        if (refusal)
            break;
        if (piece.kind == TextTemplate::Kind::Text) {
            filled += piece.text;
            continue;
        }
        const Json value = valueOf(piece);
        if (value.isNull() && text.isOneArgument())
            return std::nullopt;
        filled += encoded(piece, value, place);
    }
    return filled;
}

Json RequestFiller::valueOf(const TextTemplate::Piece& placeholder)
{
    if (placeholder.kind == TextTemplate::Kind::Argument)
        return argument(placeholder.text);
    const Result<QString> claim = claimOf(m_customer, placeholder.text);
    if (!claim)
        refuse(claim.error().message);
    return claim ? *claim : QString();
}

Json RequestFiller::argument(const QString& path)
{
    Json value = m_args.atPath(path);
    if (!value.isNull() || m_args.find(path))
        return value;
    // The arguments fit the schema, so one that it names and that is absent is an optional one.
    const Schema flat = flattened(m_schema, m_args);
    if (!flat.property(path) && !flat.property(path.section('.', 0, 0)))
        refuse(QString("The argument \"%1\" is missing, so the tool did not run.").arg(path));
    return value;
}

QString RequestFiller::encoded(const TextTemplate::Piece& placeholder, const Json& value, ValuePlace place)
{
    QString text;
    if (!value.isNull())
        text = place == ValuePlace::Body ? value.text() : textOutsideJson(value);
    spend(text.size());

    static const QRegularExpression control(R"([\x00-\x1f\x7f])");
    const QString source = placeholder.kind == TextTemplate::Kind::Argument ? "argument" : "customer's claim";
    if (place == ValuePlace::Path && !staysOnePathSegment(text))
        refuse(QString("The %1 \"%2\" is a part of an address, so it cannot be empty, \".\" or \"..\", or hold a "
                       "slash. The tool did not run.")
                   .arg(source, placeholder.text));
    if (place == ValuePlace::Header && text.contains(control))
        refuse(QString("The %1 \"%2\" goes into a header, so it cannot hold a line break or another control "
                       "character. The tool did not run.")
                   .arg(source, placeholder.text));
    const bool staysAsItIs = place == ValuePlace::Header || place == ValuePlace::Body;
    return staysAsItIs ? text : percentEncoded(text);
}

void addHeaderUnlessGiven(http::Request& request, const QByteArray& name, const QByteArray& value)
{
    if (!transport::header(request.headers, name))
        request.headers.emplaceBack(name, value);
}

/// `args` are the call's, from which the body was made.
Result<void> setBody(http::Request& request, const workspace::HttpSpec& spec, const Json& body, const Json& args)
{
    addHeaderUnlessGiven(request, "Content-Type", "application/json");
    const QByteArray type = transport::header(request.headers, "Content-Type").value_or(QByteArray()).toLower();
    if (!type.startsWith("application/x-www-form-urlencoded")) {
        request.body = body.compact();
        return {};
    }
    if (hasBracketInAKey(args))
        return Error{"The arguments are sent as a form, so no key can hold a square bracket. The tool did not run."};
    QStringList fields;
    appendFormFields(fields, {}, body, spec.repeatsFormFields);
    request.body = fields.join('&').toLatin1();
    return {};
}

} // namespace

Result<http::Request> httpRequestFor(const workspace::HttpSpec& spec, const HttpTemplate& parsed, const Schema& schema,
                                     const Json& args, const engine::CallContext& context)
{
    RequestFiller filler(schema, args, context.customer);
    http::Request request;
    request.method = spec.verb().toLatin1();
    request.url = QUrl(filler.url(parsed));
    request.headers = filler.headers(parsed);
    request.caFile = parsed.caFile;
    request.timeLimit = spec.callTimeout();
    std::optional<Json> body;
    if (spec.sendsBody())
        body = parsed.body ? filler.body(*parsed.body) : args;
    if (filler.refusal)
        return *filler.refusal;

    addHeaderUnlessGiven(request, "Accept", "application/json, */*;q=0.8");
    addHeaderUnlessGiven(request, "Idempotency-Key", context.id.toLatin1());
    if (body) {
        if (const Result<void> set = setBody(request, spec, *body, args); !set)
            return set.error();
    }
    return request;
}

} // namespace drawbridge::tools
