#pragma once

#include "server/httpcall.h"
#include "server/subscription.h"

namespace drawbridge::server {

/// Answers a call with a session's events as Server-Sent Events, until the session completes or the token expires.
/// It belongs to the call.
class EventStream : public QObject, private Subscription::Outlet
{
    Q_OBJECT
public:
    EventStream(HttpCall* call, const Joining& joining, qint64 tokenExpiresAt, engine::Engine& engine);

private:
    bool canTake() override;
    void take(QByteArrayView eventId, QByteArrayView frame) override;
    void keepAlive();
    void end(const std::optional<engine::Refusal>& reason);

    HttpCall& m_call;
    Clock& m_clock;
    qint64 m_tokenExpiresAt;
    Millis m_heartbeatInterval;
    Timer m_heartbeat;
    QByteArray m_record;
    bool m_ended = false;
};

} // namespace drawbridge::server
