#pragma once

#include "lib/server/engine/tool.h"
#include "lib/server/tools/mcphandshake.h"
#include "lib/server/tools/mcpheaders.h"

#include <QPointer>
#include <QSet>

namespace drawbridge::tools {

/// Our session with one MCP server, over whatever transport its peer has: it lists the server's tools and calls them.
/// A server that was lost is connected to again when it is next needed.
class McpServer : public QObject, public std::enable_shared_from_this<McpServer>
{
    Q_OBJECT
public:
    static constexpr qsizetype maxTools = 2000;
    /// A remote server may have no way to say that its tools have changed, so they are listed again this often.
    static constexpr Millis remoteListLifetime{300'000};
    /// A remote server that does not answer holds a turn up no longer than this.
    static constexpr Millis longestRemoteWait{10'000};
    /// Opens a new connection. The caller retires the peer, which may outlive it while it shuts down.
    using OpenPeer = std::function<Result<JsonRpcPeer*>()>;

    McpServer(QString name, workspace::McpServerSpec spec, OpenPeer openPeer, Clock& clock);
    ~McpServer() override;

    const workspace::McpServerSpec& spec() const { return m_spec; }
    /// Starts it if need be. `listed` is called, now or later, once it has listed its tools or has failed to. A server
    /// that has kept one caller waiting in vain keeps no other, until it has listed its tools.
    void whenListed(QObject* context, std::function<void()> listed);
    /// Named <server>__<tool>. Each keeps this object alive.
    QList<engine::Tool> tools();

private:
    enum class State { Down, ShakingHands, Listing, Ready, Relisting };
    struct ListedTool {
        QString name;
        QString title;
        QString description;
        Schema schema;
        QList<MirroredArgument> mirrored;
    };
    /// A listing that is under way.
    struct Listing {
        QList<ListedTool> tools;
        QSet<QString> names;
        QSet<QString> cursors;
    };
    struct Waiter {
        QPointer<QObject> context;
        std::function<void()> ready;
    };
    struct ToolCall {
        Json params;
        transport::Headers headers;
        /// Destroying it cancels the call.
        QObject* context = nullptr;
        engine::Tool::Done done;
        /// How often the server may still ask for the call to be repeated.
        int repeatsLeft = 3;
    };

    void whenReady(QObject* context, std::function<void()> ready);
    void beginWaiting();
    void start();
    void onHandshake(const Result<McpEra>& era);
    void onPeerLost(const QString& reason);
    std::optional<McpEra> eraToRetryWith() const;
    void dropPeer();

    void onToolsChanged();
    void listTools(State state);
    void subscribeToChanges();
    void requestPage(const Json& cursor);
    void onPage(const Json& page);
    void addToListing(const Json& tool);
    void onListingFailed(const QString& problem);
    void goStaleAfter(Millis time);

    void becomeReady();
    void goDown(const QString& problem);
    void wakeWaiters();

    void callTool(const ToolCall& call);
    void onToolResult(ToolCall call, const Json& result);

    QString m_name;
    workspace::McpServerSpec m_spec;
    OpenPeer m_openPeer;
    Clock& m_clock;

    State m_state = State::Down;
    /// Why the state is Down.
    QString m_problem;
    QPointer<JsonRpcPeer> m_peer;
    std::unique_ptr<McpHandshake> m_handshake;
    McpEra m_era = McpEra::Legacy;
    /// Set for a server that has ended on a request of the other era.
    std::optional<McpEra> m_expectedEra;
    /// It is then connected to again when it is next needed, unless that would cut a call off.
    bool m_handshakeIsVoid = false;
    int m_runningCalls = 0;

    QList<ListedTool> m_tools;
    Listing m_listing;
    /// The tools are then listed again when they are next needed.
    bool m_toolsAreStale = false;
    bool m_hasAskedForChanges = false;
    Timer m_listExpiry{m_clock};
    Timer m_staleness{m_clock};
    std::vector<Waiter> m_waiters;
    Timer m_patience{m_clock};
    bool m_hasTimedOut = false;
};

} // namespace drawbridge::tools
