#include "lib/server/tools/workspacetoolbox.h"

#include "lib/server/tools/cannedtool.h"
#include "lib/server/tools/mcpserver.h"
#include "lib/server/tools/pagetools.h"

namespace drawbridge::tools {
namespace {

using Found = std::function<void(const QList<engine::Tool>&)>;

/// Adds the tools of each server in turn. They all start at once, so the wait is that of the slowest.
void gather(QList<std::shared_ptr<McpServer>> servers, QList<engine::Tool> tools, QObject* context, const Found& found)
{
    if (servers.isEmpty())
        return found(tools);
    const std::shared_ptr<McpServer> server = servers.takeFirst();
    server->whenReady(context, [=] { gather(servers, tools + server->tools(), context, found); });
}

} // namespace

WorkspaceToolbox::WorkspaceToolbox(Clock& scenarioClock, Clock& realClock)
    : m_scenarioClock(scenarioClock), m_realClock(realClock)
{}

WorkspaceToolbox::~WorkspaceToolbox() = default;

void WorkspaceToolbox::runServers(const workspace::McpServers& servers, const QString& folder)
{
    const auto before = std::exchange(m_servers, {});
    for (auto spec = servers.begin(); spec != servers.end(); ++spec) {
        std::shared_ptr<McpServer> server = before.value(spec.key());
        if (!server || server->spec() != *spec) {
            server = std::make_shared<McpServer>(spec.key(), *spec, folder, m_realClock, m_processes);
            server->whenReady(server.get(), [] {});
        }
        m_servers.insert(spec.key(), server);
    }
}

void WorkspaceToolbox::find(const workspace::Workspace& workspace, const QStringList& names, QObject* context,
                            Found found)
{
    QList<engine::Tool> canned;
    for (auto spec = workspace.tools.begin(); spec != workspace.tools.end(); ++spec) {
        if (engine::isListed(names, spec.key()) && !PageTools::isPageTool(spec.key()) &&
            engine::isCanned(workspace, spec.key()))
            canned.append(cannedTool(spec.key(), *spec, m_scenarioClock));
    }
    QList<std::shared_ptr<McpServer>> servers;
    for (const QString& name : names) {
        if (const auto server = m_servers.value(engine::serverOf(workspace, name).value_or(QString()));
            server && !servers.contains(server))
            servers.append(server);
    }
    gather(servers, canned, context,
           [names, specs = workspace.tools, found = std::move(found)](QList<engine::Tool> tools) {
               tools.removeIf([&](const engine::Tool& tool) { return !engine::isListed(names, tool.name); });
               for (engine::Tool& tool : tools) {
                   if (const QString title = specs.value(tool.name).title; !title.isEmpty())
                       tool.title = title;
               }
               found(tools);
           });
}

} // namespace drawbridge::tools
