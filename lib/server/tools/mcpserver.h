#pragma once

#include "lib/server/engine/tool.h"
#include "lib/server/tools/jsonrpcprocess.h"

#include <QPointer>

namespace drawbridge::tools {

/// One MCP server over stdio, of either generation. After a crash it is started again when it is next needed.
class McpServer : public QObject, public std::enable_shared_from_this<McpServer>
{
    Q_OBJECT
public:
    static constexpr qsizetype maxTools = 2000;

    /// `processes` becomes the parent of each process, which may outlive this object while it shuts down.
    McpServer(QString name, workspace::McpServerSpec spec, QString folder, Clock& clock, QObject& processes);
    ~McpServer() override;

    const workspace::McpServerSpec& spec() const { return m_spec; }
    /// Starts it if need be. `ready` is called, now or later, once it has listed its tools or has failed to.
    void whenReady(QObject* context, std::function<void()> ready);
    /// Named <server>__<tool>. Each keeps this object alive.
    QList<engine::Tool> tools();

private:
    enum class State { Down, Negotiating, Listing, Ready, Relisting };
    struct Listed {
        QString name;
        QString title;
        QString description;
        Schema schema;
    };

    void start();
    void discover();
    void initialize();
    void list(const Json& cursor, QList<Listed> found, int pagesLeft);
    void listingFailed(const QString& problem);
    void settle(State state, const QString& problem = {});
    void call(const Json& params, QObject* call, const engine::Tool::Done& done, int retriesLeft);
    Json withMeta(Json params) const;

    QString m_name;
    workspace::McpServerSpec m_spec;
    QString m_folder;
    Clock& m_clock;
    QObject& m_processes;
    QPointer<JsonRpcProcess> m_process;
    State m_state = State::Down;
    QString m_problem;
    /// Empty for a server that needs `initialize`.
    QString m_modernVersion;
    bool m_skipDiscovery = false;
    Timer m_discoveryPatience;
    QList<Listed> m_tools;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> m_waiting;
};

} // namespace drawbridge::tools
