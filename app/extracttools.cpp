#include "app/extracttools.h"

#include "app/command.h"
#include "lib/base/files/yamlfile.h"
#include "lib/model/openapi/openapi.h"
#include "lib/model/workspace/httptemplate.h"

namespace drawbridge::app {
namespace {

Result<QList<openapi::Operation>> chosenOperations(QList<openapi::Operation> all, const QStringList& wanted)
{
    for (const QString& words : wanted) {
        if (std::ranges::none_of(all, [&](const openapi::Operation& operation) { return operation.isCalled(words); }))
            return Error{ExtractTools::tr("There is no operation '%1'. --list shows them.").arg(words)};
    }
    if (!wanted.isEmpty()) {
        all.removeIf([&](const openapi::Operation& operation) {
            return std::ranges::none_of(wanted, [&](const QString& words) { return operation.isCalled(words); });
        });
    }
    return all;
}

void printOperations(const QList<openapi::Operation>& operations)
{
    qsizetype width = 0;
    for (const openapi::Operation& operation : operations)
        width = std::max(width, operation.name.size());
    for (const openapi::Operation& operation : operations) {
        const QStringList columns{operation.name.leftJustified(width),
                                  operation.method + ' ' + operation.path.simplified(), operation.summary()};
        printLine(withoutControls(columns.join("  ")).trimmed());
    }
}

} // namespace

void ExtractTools::addOptions(QCommandLineParser& parser)
{
    parser.addOption({"operation",
                      tr("An operation to make a tool of: its name, or as in \"GET /orders/{id}\". It may be given "
                         "several times. By default, all."),
                      "NAME"});
    parser.addOption({"list", tr("List the description's operations, in place of making tools.")});
    parser.addOption({"base-url", tr("The API's address for the tools, in place of the description's own."), "URL"});
}

bool ExtractTools::isOwnOption(const QString& name)
{
    return name == u"operation" || name == u"list" || name == u"base-url";
}

int ExtractTools::run(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().value(1);
    if (path.isEmpty())
        return fail(tr("Name the OpenAPI description, as in: extract tools openapi.yaml"));
    QString server = parser.value("base-url");
    if (server.endsWith('/'))
        server.chop(1);
    if (parser.isSet("base-url") && !server.startsWith(u"${") && workspace::checkWebAddress(server))
        return fail(tr("--base-url must be an http:// or https:// address, or a ${NAME}."));

    const Result<YamlFile> file = YamlFile::read(path);
    if (!file)
        return fail(file.error().message);
    const Result<QList<openapi::Operation>> all = openapi::operationsOf(file->content());
    if (!all)
        return fail(withoutControls(path + ": " + all.error().message));
    const Result<QList<openapi::Operation>> chosen = chosenOperations(*all, parser.values("operation"));
    if (!chosen)
        return fail(chosen.error().message);
    if (parser.isSet("list")) {
        printOperations(*chosen);
        return Success;
    }

    const Result<openapi::ExtractedTools> tools = openapi::extractTools(file->content(), *chosen, server);
    if (!tools)
        return fail(withoutControls(tools.error().message));
    const QString leftOut = withoutControls(tools->leftOut.join('\n'));
    if (!leftOut.isEmpty() && parser.isSet("operation"))
        return fail(leftOut);
    if (!leftOut.isEmpty())
        warn(leftOut);
    printLine(QString::fromUtf8(tools->file.trimmed()));
    return Success;
}

} // namespace drawbridge::app
