#pragma once

#include "lib/protocol/session/session.h"
#include "lib/server/endpoints/subscription.h"
#include "lib/server/endpoints/tokens.h"
#include "lib/server/identity/providers.h"

namespace drawbridge::server {

/// What a session's user can ask for, whether over /v2/ws or over HTTP.
class Sessions : public QObject
{
    Q_OBJECT
public:
    using Answer = std::function<void(const OrRefusal<void>&)>;
    using SignedIn = std::function<void(const OrRefusal<Claims>&)>;
    using Joined = std::function<void(const OrRefusal<Joining>&)>;

    Sessions(engine::Engine& engine, Tokens tokens, identity::Providers& providers);

    engine::Engine& engine() { return m_engine; }
    /// Takes this server's own tokens, and those of the workspace's `session.identity`. It answers now, or from the
    /// event loop when a key must be fetched first.
    void authenticate(const QString& token, QObject* context, const SignedIn& signedIn);
    OrRefusal<void> checkOrigin(const std::optional<QString>& origin);

    /// The conversation must be one of the session protocol.
    Result<SessionPtr> sessionOf(const engine::ConversationPtr& conversation);
    /// Another user's session does not exist.
    OrRefusal<SessionPtr> find(const Claims& user, const QString& id);
    /// Whether some client is following the session now.
    bool isFollowed(const QString& id) const;

    // These two answer from the event loop, once the message is in the store.
    void chat(const Claims& user, const session::Chat& chat, QObject* context, Joined joined);
    void push(const Claims& user, const session::PushMessage& push, QObject* context, Joined joined);
    OrRefusal<Joining> subscribe(const Claims& user, const session::Subscribe& subscribe);
    OrRefusal<void> stop(const Claims& user, const QString& id);
    void decide(const Claims& user, const session::ApprovalFrame& approval, QObject* context, Answer answer);

signals:
    void originRefused(const QString& origin);
    void refused(const QString& code);

private:
    /// Null when the token is to be judged as one of this server's own.
    identity::Provider* providerFor(const QString& token) const;
    OrRefusal<Claims> claimsOf(const QString& token);
    SessionPtr create(const Claims& user, const QString& agent);
    SessionPtr adopt(const engine::ConversationPtr& conversation, std::shared_ptr<store::EventLog> log);
    OrRefusal<QString> agentNamed(const QString& agentCode) const;
    OrRefusal<void> checkRoomFor(const Claims& user, const store::TurnRecord& turn) const;
    OrRefusal<void> checkApproval(const Claims& user, const session::ApprovalFrame& approval);
    OrRefusal<Joining> submit(const Claims& user, const session::Chat& chat);
    void keepForAWhile(const SessionPtr& session);
    void acknowledge(const OrRefusal<Joining>& outcome, QObject* context, Joined joined);
    qint64 expiryTime() const;
    /// Gives true when more may be due.
    Result<bool> expireSome();
    void sweep();

    engine::Engine& m_engine;
    Tokens m_tokens;
    identity::Providers& m_providers;
    WeakCache<Session> m_sessions;
    /// Those of the latest messages, until the next sweep. Between two HTTP requests, nothing else keeps a session.
    std::deque<SessionPtr> m_latest;
    Timer m_sweep;
};

} // namespace drawbridge::server
