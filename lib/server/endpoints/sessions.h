#pragma once

#include "lib/server/endpoints/subscription.h"
#include "lib/server/endpoints/tokens.h"

namespace drawbridge::server {

/// What a session's user can ask for, whether over /v2/ws or over HTTP.
class Sessions : public QObject
{
    Q_OBJECT
public:
    using Answer = std::function<void(const OrRefusal<void>&)>;
    using Joined = std::function<void(const OrRefusal<Joining>&)>;

    Sessions(engine::Engine& engine, Tokens tokens);

    engine::Engine& engine() { return m_engine; }
    OrRefusal<Claims> authenticate(const QString& token) const;
    OrRefusal<void> checkOrigin(const std::optional<QString>& origin);

    /// The conversation must be one of the session protocol.
    Result<SessionPtr> sessionOf(const engine::ConversationPtr& conversation);
    /// Another user's session does not exist.
    OrRefusal<SessionPtr> find(const QString& user, const QString& id);
    /// Whether some client is following the session now.
    bool isFollowed(const QString& id) const;

    // These two answer from the event loop, once the message is in the store.
    void chat(const QString& user, const session::Chat& chat, QObject* context, Joined joined);
    void push(const QString& user, const session::PushMessage& push, QObject* context, Joined joined);
    OrRefusal<Joining> subscribe(const QString& user, const session::Subscribe& subscribe);
    OrRefusal<void> stop(const QString& user, const QString& id);
    void decide(const QString& user, const session::ApprovalFrame& approval, QObject* context, Answer answer);

signals:
    void originRefused(const QString& origin);

private:
    SessionPtr create(const QString& user, const QString& agent);
    SessionPtr adopt(const engine::ConversationPtr& conversation, std::shared_ptr<store::EventLog> log);
    OrRefusal<QString> agentNamed(const QString& agentCode) const;
    OrRefusal<void> checkRoomFor(const QString& user, const store::TurnRecord& turn) const;
    OrRefusal<void> checkApproval(const QString& user, const session::ApprovalFrame& approval);
    OrRefusal<Joining> submit(const QString& user, const session::Chat& chat);
    void acknowledge(const OrRefusal<Joining>& outcome, QObject* context, Joined joined);
    qint64 expiryTime() const;
    /// Gives true when more may be due.
    Result<bool> expireSome();
    void sweep();

    engine::Engine& m_engine;
    Tokens m_tokens;
    WeakCache<Session> m_sessions;
    Timer m_sweep;
};

} // namespace drawbridge::server
