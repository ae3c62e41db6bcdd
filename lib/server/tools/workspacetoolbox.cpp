#include "lib/server/tools/workspacetoolbox.h"

#include "lib/protocol/widget/pagetoolnames.h"
#include "lib/server/tools/cannedtool.h"
#include "lib/server/tools/httptool.h"
#include "lib/server/tools/jsonrpcprocess.h"
#include "lib/server/tools/mcphttppeer.h"
#include "lib/server/tools/mcpserver.h"

namespace drawbridge::tools {
namespace {

using Found = std::function<void(const QList<engine::Tool>&)>;

/// Adds the tools of each server in turn. They all start at once, so the wait is that of the slowest.
void addToolsOf(QList<std::shared_ptr<McpServer>> servers, QList<engine::Tool> tools, QObject* context,
                const Found& found)
{
    if (servers.isEmpty())
        return found(tools);
    const std::shared_ptr<McpServer> server = servers.takeFirst();
    server->whenListed(context, [=] { addToolsOf(servers, tools + server->tools(), context, found); });
}

} // namespace

WorkspaceToolbox::WorkspaceToolbox(Clock& scenarioClock, Clock& realClock)
    : m_scenarioClock(scenarioClock), m_realClock(realClock)
{}

WorkspaceToolbox::~WorkspaceToolbox() = default;

void WorkspaceToolbox::runServers(const workspace::McpServers& servers, const QString& folder)
{
    const auto before = m_servers;
    m_servers.clear();
    for (auto spec = servers.begin(); spec != servers.end(); ++spec) {
        if (spec->disabled)
            continue;
        std::shared_ptr<McpServer> server = before.value(spec.key());
        if (!server || server->spec() != *spec) {
            server = makeServer(spec.key(), *spec, folder);
            // Waiting for a server is what starts it.
            server->whenListed(server.get(), [] {});
        }
        m_servers.insert(spec.key(), server);
    }
}

std::shared_ptr<McpServer> WorkspaceToolbox::makeServer(const QString& name, const workspace::McpServerSpec& spec,
                                                        const QString& folder)
{
    const auto openPeer = [this, name, spec, folder]() -> Result<JsonRpcPeer*> {
        const Result<workspace::McpLaunch, DecodeError> launch = workspace::launchOf(spec, folder);
        if (!launch)
            return Error{launch.error().message()};
        if (spec.isRemote())
            return new McpHttpPeer(*launch, m_realClock, &m_peers);
        return new JsonRpcProcess(name, *launch, m_realClock, &m_peers);
    };
    return std::make_shared<McpServer>(name, spec, openPeer, m_realClock);
}

void WorkspaceToolbox::find(const workspace::Workspace& workspace, const QStringList& names, QObject* context,
                            Found found)
{
    const auto giveThoseNamed = [names, specs = workspace.tools, found = std::move(found)](QList<engine::Tool> tools) {
        tools.removeIf([&](const engine::Tool& tool) { return !engine::isListed(names, tool.name); });
        for (engine::Tool& tool : tools) {
            const QString titleInWorkspace = specs.value(tool.name).title;
            if (!titleInWorkspace.isEmpty())
                tool.title = titleInWorkspace;
        }
        found(tools);
    };
    addToolsOf(serversFor(workspace, names), definedTools(workspace, names), context, giveThoseNamed);
}

QList<engine::Tool> WorkspaceToolbox::definedTools(const workspace::Workspace& workspace,
                                                   const QStringList& names) const
{
    QList<engine::Tool> tools;
    for (auto spec = workspace.tools.begin(); spec != workspace.tools.end(); ++spec) {
        const QString& name = spec.key();
        // An entry for a page tool only sets its approval.
        if (!engine::isListed(names, name) || widget::isPageTool(name))
            continue;
        if (!engine::isDefinedIn(workspace, name))
            continue;
        if (spec->http)
            tools.append(httpTool(name, *spec, workspace.resolve(".")));
        else
            tools.append(cannedTool(name, *spec, m_scenarioClock));
    }
    return tools;
}

QList<std::shared_ptr<McpServer>> WorkspaceToolbox::serversFor(const workspace::Workspace& workspace,
                                                               const QStringList& names) const
{
    QList<std::shared_ptr<McpServer>> servers;
    for (const QString& name : names) {
        const QString serverName = engine::serverOf(workspace, name).value_or(QString());
        const std::shared_ptr<McpServer> server = m_servers.value(serverName);
        if (server && !servers.contains(server))
            servers.append(server);
    }
    return servers;
}

} // namespace drawbridge::tools
