#pragma once

#include "lib/server/operators/otherservers.h"
#include "lib/trace/entries/entry.h"

#include <QHash>
#include <QObject>
#include <map>

namespace drawbridge::engine {
class Engine;
}
namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::host {

/// Puts other servers' requests, seen at the proxy or the simulator, into the engine's queue, and sends decisions
/// back on the client's own connection. A request with several actions is queued as one request for each.
class Relay : public QObject, public operators::OtherServers
{
    Q_OBJECT
public:
    /// Past this many sessions, those with no waiting request and no connection are dropped, and then new ones are
    /// ignored.
    static constexpr size_t maxSessions = 5000;
    static constexpr qsizetype maxActions = 64;

    Relay(engine::Engine& engine, tap::Tap& tap);

    Result<void, operators::ErrorFrame> checkCanDecide(const QString& key) const override;
    Result<void, operators::ErrorFrame> stop(const QString& conversationId) override;
    std::optional<operators::TranscriptTail> transcript(const QString& conversationId) const override;

private:
    /// Sent lasts until the other server confirms or refuses the decisions.
    enum class Stage { Deciding, Sent, Over };
    /// One action of the other server's request, which waits here as a request of its own.
    struct QueuedAction {
        QString key;
        /// Set once it is decided here and on disk.
        std::optional<AuditRecord> record;
    };
    /// What has been seen of one session on another server.
    struct RelayedSession {
        /// Its id is the other server's address and `sessionId`.
        ConversationRecord record;
        QString sessionId;
        std::optional<trace::ConnectionId> connection;
        operators::TranscriptTail transcript;
        /// The agent's text since the last line, in UTF-8.
        QByteArray agentText;
        /// Its latest request.
        session::ApprovalRequestBlock block;
        QList<QueuedAction> actions;
        Stage stage = Stage::Over;
        bool inTurn = false;
        /// Sent during a turn, and waiting for their own.
        QList<UnreadMessage> unread;
    };
    /// One connection to another server that passes the tap.
    struct WatchedClient {
        QString server;
        QString user;
        QString agent;
        /// Sent, and not yet known to belong to a session.
        std::optional<UnreadMessage> message;
        /// The conversation that `message` names; empty when it begins one.
        QString messageTo;
        /// The session of its latest frame that named one.
        QString conversationId;
        QByteArray sessionId;
    };

    void forget(const QString& id);
    void see(const trace::Entry& entry, const trace::Opening& opening);
    RelayedSession* sessionOf(WatchedClient& client, const trace::Entry& entry);
    void admit(const WatchedClient& client, const QString& sessionId);
    void dropIdleSessions();
    void dropSessionsWhere(const std::function<bool(const RelayedSession&)>& isUnwanted);
    void seeMessage(WatchedClient& client, trace::ConnectionId connection, const Json& frame);
    void addMessage(RelayedSession& session, const UnreadMessage& message);
    void seeServerFrame(RelayedSession& session, const session::ServerFrame& frame);
    void seeBlock(RelayedSession& session, const session::ContentBlock& block);
    void seeToolResult(RelayedSession& session, const session::ToolResultBlock& result);
    void endAgentLine(RelayedSession& session);
    void offer(RelayedSession& session);
    void withdraw(RelayedSession& session);
    void noteEnded(const AuditRecord& record);
    void noteRefused(RelayedSession& session, const session::ErrorFrame& error);
    bool inject(const RelayedSession& session, const session::ClientFrame& frame);
    qint64 now() const;

    engine::Engine& m_engine;
    tap::Tap& m_tap;
    QHash<trace::ConnectionId, WatchedClient> m_clients;
    std::map<QString, RelayedSession> m_sessions;
};

} // namespace drawbridge::host
