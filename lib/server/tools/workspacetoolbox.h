#pragma once

#include "lib/server/engine/tool.h"

namespace drawbridge::tools {

class McpServer;

/// A workspace's canned and HTTP tools, and the tools of those of its MCP servers that have been started.
class WorkspaceToolbox : public engine::Toolbox
{
public:
    WorkspaceToolbox(Clock& scenarioClock, Clock& realClock);
    ~WorkspaceToolbox() override;

    /// Starts those that are new or changed, unless they are disabled. `folder` is the workspace's.
    /// The rest shut down once no call is using them.
    void runServers(const workspace::McpServers& servers, const QString& folder);

    void find(const workspace::Workspace& workspace, const QStringList& names, QObject* context,
              std::function<void(const QList<engine::Tool>&)> found) override;

private:
    /// The server's transport is chosen here.
    std::shared_ptr<McpServer> makeServer(const QString& name, const workspace::McpServerSpec& spec,
                                          const QString& folder);
    /// Those that the workspace file itself defines. Each kind of such a tool is made here.
    QList<engine::Tool> definedTools(const workspace::Workspace& workspace, const QStringList& names) const;
    QList<std::shared_ptr<McpServer>> serversFor(const workspace::Workspace& workspace, const QStringList& names) const;

    Clock& m_scenarioClock;
    Clock& m_realClock;
    /// The parent of the peers, each of which outlives its McpServer while it shuts down.
    QObject m_peers;
    QMap<QString, std::shared_ptr<McpServer>> m_servers;
};

} // namespace drawbridge::tools
