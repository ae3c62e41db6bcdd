#include "lib/model/openapi/openapi.h"

#include "lib/base/files/yamlfile.h"
#include "lib/base/files/yamltext.h"
#include "lib/model/openapi/toolwriter.h"

#include <QRegularExpression>

namespace drawbridge::openapi {
namespace {

Result<void> checkVersion(const Json& document)
{
    if (document.find("swagger"))
        return Error{References::tr("This is Swagger 2. Convert it to OpenAPI 3 first, as with swagger2openapi.")};
    if (!document["openapi"].text().startsWith('3'))
        return Error{References::tr("This is not an OpenAPI 3 description: it has no line such as openapi: 3.1.0.")};
    return {};
}

QString wantedNameOf(const Operation& operation)
{
    // Model APIs take 64 characters, and a number may have to follow.
    constexpr qsizetype longest = 58;
    const QString id = plainName(operation.described["operationId"].string());
    const QString name = id.isEmpty() ? plainName(operation.method.toLower() + ' ' + operation.path) : id;
    return name.left(longest);
}

QString commentFor(const Json::Object& tools)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    QStringList names;
    for (const Json::Member& tool : tools) {
        for (const QRegularExpressionMatch& match : variable.globalMatch(tool.value["http"].text()))
            names.append(match.captured(1));
    }
    names.removeDuplicates();
    QString comment = "Tools made from an OpenAPI description. Each needs an operator.";
    if (!names.isEmpty())
        comment += " Set in the server's environment: " + names.join(", ") + '.';
    return comment;
}

} // namespace

bool Operation::isCalled(const QString& words) const
{
    const QString simplified = words.simplified();
    const bool isByAddress = simplified.section(' ', 0, 0).toUpper() == method && simplified.section(' ', 1) == path;
    return isByAddress || words == name || (!words.isEmpty() && words == described["operationId"].string());
}

Result<QList<Operation>> operationsOf(const Json& document)
{
    if (const Result<void> isOpenApi = checkVersion(document); !isOpenApi)
        return isOpenApi.error();
    static const QStringList methods{"get", "head", "post", "put", "patch", "delete", "options"};
    References references(document);
    QList<Operation> operations;
    QSet<QString> names;
    for (const Json::Member& path : document["paths"].members()) {
        if (!path.key.startsWith('/'))
            continue;
        const Result<Json> item = references.resolved(path.value);
        if (!item)
            return Error{path.key + ": " + item.error().message + '.'};
        for (const Json::Member& member : item->members()) {
            if (!methods.contains(member.key))
                continue;
            Operation operation{
                .method = member.key.toUpper(), .path = path.key, .described = member.value, .pathItem = *item};
            operation.name = claimName(wantedNameOf(operation), names);
            operations.append(operation);
        }
    }
    if (operations.isEmpty())
        return Error{References::tr("The description has no operations under paths.")};
    return operations;
}

Result<ExtractedTools> extractTools(const Json& document, const QList<Operation>& operations, const QString& server)
{
    const Error tooMany{References::tr("These tools are more than a workspace file can hold. Choose fewer.")};
    References references(document);
    ExtractedTools extracted;
    Json::Object tools;
    qsizetype bytes = 0;
    for (const Operation& operation : operations) {
        const Result<Json> tool = ToolWriter(references, operation).write(server);
        if (!tool) {
            extracted.leftOut.append(
                References::tr("%1 cannot be a tool: %2.").arg(operation.name, tool.error().message));
            continue;
        }
        bytes += tool->compact().size();
        if (bytes > YamlFile::maxBytes)
            return tooMany;
        tools.append({operation.name, *tool});
    }
    if (tools.isEmpty())
        return Error{extracted.leftOut.join('\n')};
    extracted.file = yamlText(commentFor(tools), Json::Object{Json::Member{"tools", tools}});
    if (extracted.file.size() > YamlFile::maxBytes || !YamlFile::parse(extracted.file, {}))
        return tooMany;
    return extracted;
}

} // namespace drawbridge::openapi
