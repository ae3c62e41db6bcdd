#include "lib/server/tools/mcpheaders.h"

#include "lib/model/workspace/httptemplate.h"

#include <QRegularExpression>
#include <QSet>

namespace drawbridge::tools {
namespace {

constexpr auto mirrorPrefix = "Mcp-Param-";

void collectMirrored(const Json& schema, const QStringList& path, QList<MirroredArgument>& found)
{
    for (const Json::Member& property : schema["properties"].members()) {
        const QStringList propertyPath = path + QStringList{property.key};
        if (const Json* mark = property.value.find("x-mcp-header"))
            found.append({mark->string(), propertyPath});
        collectMirrored(property.value, propertyPath, found);
    }
}

} // namespace

Result<QList<MirroredArgument>> mirroredArgumentsOf(const Json& inputSchema)
{
    QList<MirroredArgument> found;
    collectMirrored(inputSchema, {}, found);
    QSet<QString> taken;
    for (const MirroredArgument& argument : std::as_const(found)) {
        const bool isAName = !argument.header.isEmpty() && !workspace::checkHeader(mirrorPrefix + argument.header, {});
        if (!isAName || taken.contains(argument.header.toLower()))
            return Error{QString("the x-mcp-header of \"%1\" is no header's name, or another argument has it too")
                             .arg(argument.path.join('.'))};
        taken.insert(argument.header.toLower());
    }
    return found;
}

transport::Headers headersMirroring(const QList<MirroredArgument>& mirrored, const Json& args)
{
    transport::Headers headers;
    for (const MirroredArgument& argument : mirrored) {
        const Json* value = &args;
        for (const QString& key : argument.path)
            value = &(*value)[key];
        if (!value->isNull())
            headers.emplaceBack(QByteArray(mirrorPrefix + argument.header.toLatin1()), mcpHeaderValue(value->text()));
    }
    return headers;
}

QByteArray mcpHeaderValue(const QString& text)
{
    static const QRegularExpression needsEncoding(R"([^ -~]|\A | \z|\A=\?base64\?.*\?=\z)");
    if (!text.contains(needsEncoding))
        return text.toLatin1();
    return "=?base64?" + text.toUtf8().toBase64() + "?=";
}

} // namespace drawbridge::tools
