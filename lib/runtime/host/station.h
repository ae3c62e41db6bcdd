#pragma once

#include "lib/base/files/filewatch.h"
#include "lib/runtime/host/tracing.h"
#include "lib/runtime/host/wholeserver.h"

namespace drawbridge::host {

/// Runs the wire thread and all that lives on it: the tap, its recording and, unless it is a proxy's, an
/// WholeServer. `serve`, `proxy` and the console each have one. It follows the workspace file. It belongs to the
/// main thread, which waits for the wire thread only to open, to listen and to close.
class Station : public QObject
{
    Q_OBJECT
public:
    struct Options {
        /// Empty for the demo workspace.
        QString workspacePath;
        /// Empty for the workspace's own.
        QString dataFolder;
        TracingOptions tracing;
        /// Without a server there is only the tap, and the data folder can be shared.
        bool withServer = true;
        /// Otherwise MCP servers wait for allowCommands().
        bool trustCommands = false;
        /// False where allowCommands() is never called, so the MCP servers' variables need not be set.
        bool mayStartCommands = true;
    };

    static Result<std::unique_ptr<Station>> open(const Options& options);
    /// Closes every connection and commits everything. Links from dialer() close with it.
    ~Station() override;

    /// May be called again after a failure.
    Result<QUrl, transport::ListenError> listen(const Address& address = {});
    /// Takes no new work, and says woundDown() when what was under way has finished or has had its time.
    void windDown();

    const workspace::WorkspacePtr& workspace() const { return m_workspace; }
    const QString& dataFolder() const { return m_dataFolder; }
    const QString& recordingPath() const { return m_recordingPath; }
    /// Signed with this server's secret.
    QString token(const QString& subject, bool isOperator, Millis lifetime) const;

    /// The command lines of the workspace's MCP servers that have not been allowed to start.
    QStringList commandsToAllow() const;
    void allowCommands();
    /// For this run, in the places that have refused it.
    void allowOrigin(const QString& origin);

    // See Trials. These need a server, and each is answered by a signal.
    void findTools();
    void tryTool(const Trial& trial);
    void stopTrial();

    /// For the simulator, on this thread: its connections pass the tap.
    transport::Dialer& dialer() { return *m_dialer; }
    /// The same without the tap, for traffic that does not belong in the trace.
    transport::Dialer& untracedDialer() { return *m_untracedDialer; }

    // These live on the wire thread. Use them through post() or a queued connection.
    tap::Tap& tap();
    Clock& scenarioClock();
    void post(std::function<void()> job) { m_thread.post(std::move(job)); }
    /// Only for starting and stopping something on the wire thread.
    void runAndWait(const std::function<void()>& job) { m_thread.runAndWait(job); }

signals:
    void woundDown();
    void workspaceReloaded();
    /// The server has been handed the workspace: after a reload, and when commands or origins have been allowed.
    void workspaceApplied();
    void toolsFound(const QList<drawbridge::host::OfferedTool>& tools);
    void trialWaits();
    void trialEnded(const drawbridge::engine::ToolResult& result);
    /// The last good version stays in force.
    void workspaceRejected(const QString& message);
    void recorded(qint64 entryCount);
    void recordingFailed(const QString& message);
    void recordingResumed();
    /// The start of the run was pruned, and recordingPath() has changed.
    void recordingMoved(const QString& path);
    void storeFailed(const QString& message);
    void storeRecovered();
    void originRefused(const QString& origin);

private:
    struct Wire;

    Station();
    // These three run on the wire thread, while the main thread waits.
    Result<void> openWire(const Options& options);
    Result<void> openTracing(const TracingOptions& options);
    Result<void> openServer(std::unique_ptr<store::Store> store);

    void reload();
    void takeReloaded(const workspace::WorkspacePtr& workspace);
    /// The workspace with the origins that were allowed for this run.
    workspace::WorkspacePtr workspaceInForce() const;
    void applyWorkspace();

    QString m_dataFolder;
    QString m_recordingPath;
    bool m_trustCommands = false;
    bool m_mayStartCommands = false;
    workspace::WorkspacePtr m_workspace;
    workspace::McpServers m_allowedServers;
    /// By origin, the keys of the sites that refused it; an empty key is the session protocol.
    QMultiMap<QString, QString> m_refusedOrigins;
    QStringList m_allowedOrigins;
    std::optional<server::Tokens> m_tokens;
    FileWatch m_watch;
    Worker m_thread{"wire"};
    std::unique_ptr<Wire> m_wire;
    std::unique_ptr<transport::Dialer> m_dialer;
    std::unique_ptr<transport::Dialer> m_untracedDialer;
};

} // namespace drawbridge::host
