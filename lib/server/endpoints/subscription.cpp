#include "lib/server/endpoints/subscription.h"

#include "lib/base/core/footprint.h"
#include "lib/base/core/slice.h"

namespace drawbridge::server {

Subscription::Subscription(const Joining& joining, Outlet& outlet, engine::Engine& engine, QObject* parent)
    : QObject(parent), m_session(joining.session), m_cursor(joining.cursor), m_outlet(outlet), m_store(engine.store())
{
    m_session->log().addFollower(*this);
    if (joining.replayOnly)
        m_until = m_session->log().lastId();
    connect(&m_store, &store::Store::failed, this, &Subscription::pump);
    connect(&engine, &engine::Engine::forgotten, this, [this](const QString& id) {
        if (id == m_session->id())
            end(SessionRefusal{session::ErrorCode::NotFound, tr("This session has been erased.")});
    });
}

Subscription::~Subscription()
{
    m_session->log().removeFollower(*this);
}

void Subscription::discard()
{
    m_ended = true;
    disconnect();
    deleteLater();
}

bool Subscription::isIdle() const
{
    return m_session->status() == session::Status::Completed && m_cursor.hasReached(m_session->log().lastId());
}

bool Subscription::isStalled() const
{
    const store::EventLog& log = m_session->log();
    const bool hasAllThatIsKept = m_cursor.hasReached(log.lastCommittedId());
    const bool awaitsMore = !m_cursor.hasReached(m_until.value_or(log.lastId()));
    return !m_store.health() && hasAllThatIsKept && awaitsMore;
}

void Subscription::pump()
{
    if (m_ended)
        return;
    if (m_cursor.stillNeeds(m_session->log().expiredThrough()))
        return end(
            SessionRefusal{session::ErrorCode::Expired, tr("The rest of these events expired before they were read.")});
    if (const Result<void> delivered = deliver(); !delivered)
        return end(SessionRefusal::unavailable(delivered.error()));
    const bool wasStalled = m_stalled;
    m_stalled = isStalled();
    if (m_stalled && !wasStalled)
        emit stalled(SessionRefusal::unavailable(m_store.health().error()));
    if (isIdle())
        emit becameIdle();
    if (m_until && m_cursor.hasReached(*m_until))
        end(std::nullopt);
}

Result<void> Subscription::deliver()
{
    constexpr qsizetype bytesBetweenLooksAtTheOutlet = 16384;
    store::EventLog& log = m_session->log();
    const EventId last = std::min(m_until.value_or(log.lastCommittedId()), log.lastCommittedId());
    Slice slice;
    while (!m_cursor.hasReached(last) && m_outlet.canTake()) {
        if (slice.isOver()) {
            m_pumpSoon.post();
            break;
        }
        qsizetype given = 0;
        while (given < bytesBetweenLooksAtTheOutlet && !m_cursor.hasReached(last)) {
            const Result<store::EventCursor::Event> event = m_cursor.next(log);
            if (!event)
                return event.error();
            give(*event);
            given += event->bytes.size() + m_envelope.size();
        }
    }
    return {};
}

/// The log leaves out the members that name an event's session, turn and id, so they are spliced in here.
void Subscription::give(const store::EventCursor::Event& event)
{
    Footprint::noteBytes(this, sizeof *this);
    Footprint::noteAllOf(m_envelope);
    Footprint::note(m_envelopeTurn.constData());
    Footprint::note(event.id.data());
    // The events of a block share one string, so comparing its address is enough.
    const bool mayBeAnotherTurn = m_envelopeTurn.constData() != m_cursor.turnId().constData();
    if (mayBeAnotherTurn) {
        m_envelopeTurn = m_cursor.turnId();
        m_envelope = QString(",\"session_id\":\"%1\",\"message_id\":\"%2\",\"event_id\":\"")
                         .arg(m_session->id(), m_envelopeTurn)
                         .toUtf8();
    }
    // One buffer serves all subscriptions, and so is always in the cache.
    thread_local QByteArray frame;
    frame.resize(0);
    frame.append(event.bytes.chopped(1)).append(m_envelope).append(event.id).append("\"}", 2);
    m_outlet.take(event.id, frame);
}

void Subscription::end(const std::optional<SessionRefusal>& reason)
{
    if (m_ended)
        return;
    m_ended = true;
    emit ended(reason);
}

} // namespace drawbridge::server
