#include "lib/server/endpoints/eventstream.h"

#include "lib/base/core/footprint.h"
#include "lib/base/transport/sse.h"

namespace drawbridge::server {

EventStream::EventStream(HttpCall* call, const Joining& joining, Claims claims, engine::Engine& engine)
    : QObject(call), m_call(*call), m_clock(engine.services().realClock), m_claims(std::move(claims)),
      m_heartbeatInterval(engine.workspace()->timeouts.heartbeat), m_heartbeat(m_clock),
      m_revocation(engine.store(), m_clock)
{
    auto* subscription = new Subscription(joining, *this, engine, this);
    connect(&call->exchange(), &transport::HttpExchange::drained, subscription, &Subscription::pump);
    connect(subscription, &Subscription::becameIdle, this, [this] { end(std::nullopt); });
    connect(subscription, &Subscription::stalled, this, &EventStream::end);
    connect(subscription, &Subscription::ended, this, &EventStream::end);
    call->beginStream("text/event-stream");
    EventStream::take({}, session::serialize(joining.acknowledgement));
    keepAlive();
    m_revocation.watch(m_claims, [this](const SessionRefusal& refusal) { end(refusal); });
    subscription->pump();
}

bool EventStream::canTake()
{
    if (m_clock.utc() >= m_claims.expiresAt)
        end(SessionRefusal{session::ErrorCode::Unauthorized, tr("The token has expired.")});
    return !m_ended && !m_call.exchange().isCongested();
}

void EventStream::take(QByteArrayView eventId, QByteArrayView frame)
{
    Footprint::note(static_cast<Outlet*>(this), m_claims.expiresAt, m_ended);
    Footprint::noteBytes(&m_call, sizeof m_call);
    // Every frame that we write starts with its type.
    const QByteArrayView fromType = frame.sliced(QByteArrayView("{\"type\":\"").size());
    // One buffer serves all streams, and so is always in the cache.
    thread_local QByteArray record;
    record.resize(0);
    transport::appendSseRecord(record, fromType.first(fromType.indexOf('"')), eventId, frame);
    m_call.exchange().writeEvent(record, frame);
}

void EventStream::keepAlive()
{
    m_heartbeat.start(m_heartbeatInterval, [this] {
        if (!m_call.exchange().isCongested())
            m_call.exchange().write(transport::sseKeepAlive);
        keepAlive();
    });
}

void EventStream::end(const std::optional<SessionRefusal>& reason)
{
    if (m_ended)
        return;
    m_ended = true;
    m_heartbeat.stop();
    if (reason)
        EventStream::take({}, session::serialize(session::ErrorFrame{nameOf(reason->code), reason->message}));
    m_call.endStream();
}

} // namespace drawbridge::server
