#include "app/options.h"

#include "app/command.h"
#include "lib/model/workspace/workspace.h"
#include "lib/runtime/host/datafolder.h"
#include "lib/runtime/host/tracing.h"

namespace drawbridge::app {
namespace {

struct OptionWords {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

} // namespace

void addDataOptions(QCommandLineParser& parser)
{
    parser.addOption({"workspace", OptionWords::tr("The workspace file. Without it, the built-in demo."), "FILE"});
    parser.addOption(
        {"data",
         OptionWords::tr("The folder of the store, the secret and the recordings. Without it, the workspace's own."),
         "DIR"});
}

QString dataFolder(const QCommandLineParser& parser)
{
    const auto folder = host::findDataFolder(parser.value("workspace"), parser.value("data"));
    if (!folder)
        std::exit(fail(folder.error().message));
    return *folder;
}

void addPortOption(QCommandLineParser& parser)
{
    parser.addOption({"port", OptionWords::tr("The port to listen on; 0 picks a free one."), "N"});
}

std::optional<quint16> port(const QCommandLineParser& parser)
{
    if (!parser.isSet("port"))
        return std::nullopt;
    bool valid = false;
    const quint16 number = parser.value("port").toUShort(&valid);
    if (!valid)
        std::exit(fail(OptionWords::tr("--port must be a number from 0 to 65535.")));
    return number;
}

void addTracingOptions(QCommandLineParser& parser)
{
    parser.addOption({"keep-secrets", OptionWords::tr("Record credentials as they are, not masked.")});
    parser.addOption({"faults", OptionWords::tr("Arm the faults that the workspace saves.")});
}

host::TracingOptions tracingOptions(const QCommandLineParser& parser, const QString& title)
{
    return {title, parser.isSet("keep-secrets") ? trace::Secrets::Keep : trace::Secrets::Mask, parser.isSet("faults")};
}

void addClientOptions(QCommandLineParser& parser)
{
    parser.addOption({"token", OptionWords::tr("A JWT. Without it, DRAWBRIDGE_TOKEN."), "TOKEN"});
    parser.addOption({"ca", OptionWords::tr("Also trust the certificates in this PEM file."), "FILE"});
}

QString token(const QCommandLineParser& parser)
{
    return parser.isSet("token") ? parser.value("token") : qEnvironmentVariable("DRAWBRIDGE_TOKEN");
}

void addDialectOption(QCommandLineParser& parser)
{
    parser.addOption(
        {"workspace", QCoreApplication::translate("Command", "Read and speak the dialect of this workspace."), "FILE"});
}

Result<widget::Dialect> workspaceDialect(const QCommandLineParser& parser)
{
    if (!parser.isSet("workspace"))
        return widget::Dialect();
    const Result<workspace::WorkspacePtr> workspace = workspace::loadWorkspace(parser.value("workspace"));
    if (!workspace)
        return workspace.error();
    return (*workspace)->dialect;
}

} // namespace drawbridge::app
