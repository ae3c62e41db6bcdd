#include "lib/model/openapi/access.h"

#include "lib/model/openapi/schemawriter.h"

#include <QRegularExpression>

namespace drawbridge::openapi {
namespace {

/// The fixed start keeps a description from naming a variable that holds some other secret, and the title keeps one
/// API's key from going to another.
QString variableFor(const Json& document, QString purpose)
{
    static const QRegularExpression wordBoundary("([a-z0-9])([A-Z])");
    purpose.replace(wordBoundary, "\\1_\\2");
    const QString title = document["info"]["title"].text().left(30);
    return "${" + plainName(QString("TOOL " + title + ' ' + purpose).replace('-', ' ')).toUpper() + '}';
}

/// False for a scheme that no header or parameter can meet, such as a client certificate.
bool addKey(const Json& scheme, const QString& variable, workspace::HttpSpec& request)
{
    const QString& type = scheme["type"].string();
    const QString httpScheme = type == u"http" ? scheme["scheme"].string().toLower() : QString();
    const QString keyPlace = type == u"apiKey" ? scheme["in"].string() : QString();
    const QString& name = scheme["name"].string();
    if (name.contains('{'))
        return false;
    if (httpScheme == u"bearer" || type == u"oauth2" || type == u"openIdConnect")
        request.headers.insert("Authorization", "Bearer " + variable);
    else if (httpScheme == u"basic")
        request.headers.insert("Authorization", "Basic " + variable);
    else if (keyPlace == u"header")
        request.headers.insert(name, variable);
    else if (keyPlace == u"query")
        request.query.insert(name, variable);
    else if (keyPlace == u"cookie")
        addCookie(request, name, variable);
    else
        return false;
    return true;
}

} // namespace

QString serverOf(const Json& document, const Operation& operation)
{
    Json server;
    for (const Json* level : {&document, &operation.pathItem, &operation.described}) {
        if (!(*level)["servers"].items().isEmpty())
            server = (*level)["servers"].items().first();
    }
    QString url = server["url"].string();
    for (const Json::Member& variable : server["variables"].members())
        url.replace('{' + variable.key + '}', variable.value["default"].text());
    while (url.endsWith('/'))
        url.chop(1);

    QString variable = variableFor(document, "URL");
    // Braces that are left would be read as a placeholder or a variable.
    if (url.contains('{'))
        return variable;
    if (url.startsWith(u"http://", Qt::CaseInsensitive) || url.startsWith(u"https://", Qt::CaseInsensitive))
        return url;
    if (url.startsWith(u"//"))
        return "https:" + url;
    return url.startsWith('/') ? variable + url : variable;
}

Result<void> addKeys(References& references, const Operation& operation, workspace::HttpSpec& request)
{
    const Json& document = references.document();
    const Json* own = operation.described.find("security");
    const Json::Array& alternatives = (own ? *own : document["security"]).items();
    bool mayGoWithout = alternatives.isEmpty();
    for (const Json& alternative : alternatives) {
        workspace::HttpSpec withKeys = request;
        const auto isAdded = [&](const Json::Member& wanted) {
            const Result<Json> scheme = references.resolved(document["components"]["securitySchemes"][wanted.key]);
            return scheme && addKey(*scheme, variableFor(document, wanted.key), withKeys);
        };
        if (alternative.members().isEmpty()) {
            mayGoWithout = true;
        } else if (std::ranges::all_of(alternative.members(), isAdded)) {
            request = withKeys;
            return {};
        }
    }
    if (mayGoWithout)
        return {};
    return Error{References::tr("none of its security schemes is a key, a bearer token or Basic")};
}

void addCookie(workspace::HttpSpec& request, const QString& name, const QString& value)
{
    QString& cookies = request.headers["Cookie"];
    if (!cookies.isEmpty())
        cookies += "; ";
    cookies += name + '=' + value;
}

} // namespace drawbridge::openapi
