#pragma once

#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/revocation.h"
#include "lib/server/endpoints/subscription.h"

namespace drawbridge::server {

/// Answers a call with a session's events as Server-Sent Events, until the session completes or the token ends.
/// It belongs to the call.
class EventStream : public QObject, private Subscription::Outlet
{
    Q_OBJECT
public:
    EventStream(HttpCall* call, const Joining& joining, Claims claims, engine::Engine& engine);

private:
    bool canTake() override;
    void take(QByteArrayView eventId, QByteArrayView frame) override;
    void keepAlive();
    void end(const std::optional<SessionRefusal>& reason);

    HttpCall& m_call;
    Clock& m_clock;
    Claims m_claims;
    Millis m_heartbeatInterval;
    Timer m_heartbeat;
    RevocationWatch m_revocation;
    bool m_ended = false;
};

} // namespace drawbridge::server
