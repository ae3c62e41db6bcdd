#include "lib/client/simulator/seenevents.h"

namespace drawbridge::client {

bool SeenEvents::isNew(const session::Envelope& envelope, bool startsTurn)
{
    const QString& id = envelope.eventId;
    if (m_recent.contains(id) || m_older.contains(id)) {
        // Ids are known from here on, so counting is no longer needed.
        m_toSkip = 0;
        return false;
    }
    if (startsTurn)
        beginTurn(envelope.messageId);
    if (m_toSkip > 0) {
        --m_toSkip;
        return false;
    }
    ++m_eventsOfTurn[m_turn];
    if (!id.isEmpty())
        remember(id);
    return true;
}

void SeenEvents::beginTurn(const QString& messageId)
{
    if (m_eventsOfTurn.size() >= generationSize)
        m_eventsOfTurn.clear();
    m_turn = messageId;
    m_toSkip = m_turn.isEmpty() ? 0 : m_eventsOfTurn.value(m_turn);
}

void SeenEvents::remember(const QString& id)
{
    if (m_recent.size() >= generationSize) {
        m_older.swap(m_recent);
        m_recent.clear();
    }
    m_recent.insert(id);
    m_lastId = id;
}

} // namespace drawbridge::client
