#pragma once

#include "lib/base/transport/link.h"
#include "lib/server/endpoints/presence.h"
#include "lib/server/endpoints/revocation.h"
#include "lib/server/endpoints/sessions.h"

namespace drawbridge::server {

/// One connection to /v2/ws. It deletes itself when the connection ends; its turns go on.
class SessionSocket : public QObject, private Subscription::Outlet
{
    Q_OBJECT
public:
    /// Past this, sessions that have completed are no longer followed, and if none has, a new one is refused.
    static constexpr qsizetype maxFollowed = 1024;

    SessionSocket(std::unique_ptr<transport::Link> link, Sessions& sessions, QObject* parent);
    ~SessionSocket() override;

private:
    bool canTake() override;
    void take(QByteArrayView eventId, QByteArrayView frame) override;

    void receive(const QByteArray& bytes, transport::Payload payload);
    void authenticate(const session::Auth& auth);
    void signIn(const OrRefusal<Claims>& claims);
    void handle(const session::ClientFrame& frame, const QString& sessionId);
    bool makeRoomFor(const QString& sessionId);
    void follow(const Joining& joining);
    void unfollow(const QString& sessionId);
    void pumpAll();

    /// Closes the connection, and gives false, if the token has expired.
    bool checkToken();
    void keepAlive();
    void send(const session::ServerFrame& frame);
    void refuse(const SessionRefusal& refusal, const QString& sessionId = {});
    void refuseAndClose(const SessionRefusal& refusal);
    void setAwaitingAnswer(bool awaiting);
    void updateReading();

    std::unique_ptr<transport::Link> m_link;
    Sessions& m_sessions;
    Clock& m_clock;
    Millis m_heartbeatInterval;
    std::optional<Claims> m_claims;
    /// Children of this object.
    QHash<QString, Subscription*> m_subscriptions;
    Presence m_presence;
    Timer m_authDeadline;
    Timer m_heartbeat;
    RevocationWatch m_revocation;
    int m_unansweredPings = 0;
    int m_repliesWhileCongested = 0;
    size_t m_drains = 0;
    /// The latest frame has not been answered yet.
    bool m_awaitingAnswer = false;
    bool m_closed = false;
};

} // namespace drawbridge::server
