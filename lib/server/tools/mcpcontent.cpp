#include "lib/server/tools/mcpcontent.h"

#include "lib/base/schema/jsonmeaning.h"
#include "lib/server/engine/files.h"
#include "lib/server/tools/resultfiles.h"

namespace drawbridge::tools {
namespace {

/// As in "[resource_link file:///a.txt text/plain]".
QString labelOfPart(const QString& type, const Json& described)
{
    QStringList words{type, described["uri"].string(), described["mimeType"].string()};
    words.removeAll(QString());
    return '[' + words.join(' ') + ']';
}

/// Gives the label, with the reason if the file is left out.
QString takeFile(const QString& label, const QByteArray& content, engine::ToolResult& result)
{
    const Result<void> added = addResultFile(result, content);
    return added ? label : QString(label + " is left out: " + added.error().message + '.');
}

QString takeResource(const Json& resource, engine::ToolResult& result)
{
    const QString label = labelOfPart("resource", resource);
    if (resource["text"].isString())
        return label + '\n' + resource["text"].string();
    // Some servers send every file as a blob, text files too.
    const QByteArray content = QByteArray::fromBase64(resource["blob"].string().toLatin1());
    const QString& type = resource["mimeType"].string();
    if (const std::optional<QString> text = engine::textOfFile(type, content); text && !text->startsWith(u"%PDF-"))
        return label + '\n' + *text;
    if (type.startsWith(u"text/"))
        return label + '\n' + QString::fromUtf8(content);
    return takeFile(label, content, result);
}

QString textOfResourceLink(const Json& link)
{
    QStringList names{link["name"].string(), link["title"].string(), link["description"].string()};
    names.removeAll(QString());
    return (labelOfPart("resource_link", link) + ' ' + names.join(": ")).trimmed();
}

/// Gives the part's text, and adds its file to `result`.
QString takePart(const Json& part, engine::ToolResult& result)
{
    const QString& type = part["type"].string();
    if (part["text"].isString())
        return part["text"].string();
    if (type == u"resource")
        return takeResource(part["resource"], result);
    if (type == u"image")
        return takeFile(labelOfPart(type, part), QByteArray::fromBase64(part["data"].string().toLatin1()), result);
    if (type == u"resource_link")
        return textOfResourceLink(part);
    return labelOfPart(type, part);
}

/// A server should repeat its structured content as text, but some give only a summary there.
bool repeats(const QStringList& parts, const Json& structured)
{
    // A result that is no object is wrapped in one.
    const bool isWrapped = structured.members().size() == 1;
    const Json& inner = isWrapped ? structured.members().first().value : structured;
    return std::ranges::any_of(parts, [&](const QString& part) {
        const Result<Json> parsed = Json::parse(part.toUtf8());
        return part == inner.text() || (parsed && (sameValue(*parsed, structured) || sameValue(*parsed, inner)));
    });
}

} // namespace

engine::ToolResult resultOfMcpCall(const Json& result)
{
    engine::ToolResult given{.ok = !result["isError"].toBool()};
    QStringList parts;
    for (const Json& part : result["content"].items())
        parts.append(takePart(part, given));
    const Json& structured = result["structuredContent"];
    if (!structured.isNull() && !repeats(parts, structured))
        parts.append(structured.text());
    given.content = parts.join('\n');
    return given;
}

} // namespace drawbridge::tools
