#include "lib/model/workspace/mcplaunch.h"

#include "lib/base/files/yamlfile.h"
#include "lib/model/workspace/httptemplate.h"
#include "lib/model/workspace/webhook.h"
#include "lib/model/workspace/workspace.h"

#include <QDir>
#include <QStandardPaths>

namespace drawbridge::workspace {
namespace {

Result<McpLaunch, DecodeError> remoteLaunchOf(const McpServerSpec& spec, const QString& workspaceFolder)
{
    VariableExpander expander(workspaceFolder);
    McpLaunch launch;
    launch.url = expander.expand(spec.url, {"url"});
    for (auto header = spec.headers.begin(); header != spec.headers.end(); ++header)
        launch.headers.insert(header.key(), expander.expand(*header, {"headers", header.key()}));
    if (!spec.caFile.isEmpty())
        launch.caFile = QDir(workspaceFolder).absoluteFilePath(expander.expand(spec.caFile, {"ca_file"}));
    if (expander.mistake)
        return *expander.mistake;

    if (const Mismatch mismatch = codec::within("url", checkWebAddress(launch.url)))
        return *mismatch;
    for (auto header = launch.headers.cbegin(); header != launch.headers.cend(); ++header) {
        if (const Mismatch mismatch = codec::within("headers", checkHeader(header.key(), *header)))
            return *mismatch;
    }
    launch.expanded = expander.values;
    launch.expanded.addThoseIn(launch.url, launch.headers);
    return launch;
}

/// A bare name that the entry's own PATH does not have is left to be looked up in ours.
QString programOf(const McpLaunch& launch)
{
    if (launch.program.contains('/'))
        return QDir(launch.folder).absoluteFilePath(launch.program);
    const QStringList folders = launch.env.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    const QString found = folders.isEmpty() ? QString() : QStandardPaths::findExecutable(launch.program, folders);
    return found.isEmpty() ? launch.program : found;
}

Mismatch findUnsetVariable(const Workspace& workspace)
{
    for (auto server = workspace.mcpServers.begin(); server != workspace.mcpServers.end(); ++server) {
        if (server->disabled)
            continue;
        const Result<McpLaunch, DecodeError> launch = launchOf(*server, workspace.resolve("."));
        if (!launch)
            return codec::within("mcpServers", codec::within(server.key(), launch.error()));
    }
    for (auto tool = workspace.tools.begin(); tool != workspace.tools.end(); ++tool) {
        if (!tool->http)
            continue;
        const Result<HttpTemplate, DecodeError> request = templateOf(*tool->http, workspace.resolve("."));
        if (!request)
            return codec::within("tools", codec::within(tool.key(), codec::within("http", request.error())));
    }
    for (qsizetype index = 0; index < workspace.notify.size(); ++index) {
        if (const auto webhook = webhookOf(workspace.notify[index], workspace.resolve(".")); !webhook)
            return codec::within("notify", codec::within(QString::number(index), webhook.error()));
    }
    return {};
}

} // namespace

Result<McpLaunch, DecodeError> launchOf(const McpServerSpec& spec, const QString& workspaceFolder)
{
    if (spec.isRemote())
        return remoteLaunchOf(spec, workspaceFolder);
    VariableExpander expander(workspaceFolder);
    McpLaunch launch;
    launch.program = expander.expand(spec.command, {"command"});
    for (qsizetype index = 0; index < spec.args.size(); ++index)
        launch.args.append(expander.expand(spec.args[index], {"args", QString::number(index)}));
    for (auto variable = spec.env.begin(); variable != spec.env.end(); ++variable)
        launch.env.insert(variable.key(), expander.expand(*variable, {"env", variable.key()}));
    const QString cwd = expander.expand(spec.cwd, {"cwd"});
    if (expander.mistake)
        return *expander.mistake;

    launch.folder = QDir(workspaceFolder).absoluteFilePath(cwd);
    launch.program = programOf(launch);
    launch.expanded = expander.values;
    return launch;
}

Result<WorkspacePtr> loadWorkspaceToServe(const QString& path)
{
    Result<WorkspacePtr> loaded = loadWorkspace(path);
    if (!loaded)
        return loaded;
    const Workspace& workspace = **loaded;
    const Mismatch unset = findUnsetVariable(workspace);
    if (!unset)
        return loaded;
    // Only the file knows on which line the name stands.
    const Result<YamlFile> file = YamlFile::read(workspace.path);
    return file ? file->explain(*unset) : file.error();
}

} // namespace drawbridge::workspace
