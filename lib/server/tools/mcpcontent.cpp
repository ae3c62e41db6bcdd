#include "lib/server/tools/mcpcontent.h"

#include <QStringList>

namespace drawbridge::tools {
namespace {

/// As in "[resource_link file:///a.txt text/plain]".
QString labelOfPart(const QString& type, const Json& described)
{
    QStringList words{type, described["uri"].string(), described["mimeType"].string()};
    words.removeAll(QString());
    return '[' + words.join(' ') + ']';
}

QString textOfResource(const Json& resource)
{
    const QString label = labelOfPart("resource", resource);
    if (resource["text"].isString())
        return label + '\n' + resource["text"].string();
    // Some servers send every file as a blob, text files too.
    if (resource["mimeType"].string().startsWith(u"text/"))
        return label + '\n' + QString::fromUtf8(QByteArray::fromBase64(resource["blob"].string().toLatin1()));
    return label;
}

QString textOfResourceLink(const Json& link)
{
    QStringList names{link["name"].string(), link["title"].string(), link["description"].string()};
    names.removeAll(QString());
    return (labelOfPart("resource_link", link) + ' ' + names.join(": ")).trimmed();
}

QString textOfPart(const Json& part)
{
    const QString& type = part["type"].string();
    if (part["text"].isString())
        return part["text"].string();
    if (type == u"resource")
        return textOfResource(part["resource"]);
    if (type == u"resource_link")
        return textOfResourceLink(part);
    return labelOfPart(type, part);
}

} // namespace

QString textOfMcpResult(const Json& result)
{
    QStringList parts;
    for (const Json& part : result["content"].items())
        parts.append(textOfPart(part));
    // A server should repeat its structured content as text, so that is needed only where there is nothing else.
    const Json& structured = result["structuredContent"];
    if (parts.isEmpty() && !structured.isNull())
        return structured.text();
    return parts.join('\n');
}

} // namespace drawbridge::tools
