#include "lib/trace/lint/eventhistory.h"

namespace drawbridge::lint {

bool EventHistory::isBeyond(QByteArrayView id) const
{
    return std::string_view(id.data(), id.size()) > m_highest;
}

std::optional<qsizetype> EventHistory::find(size_t id)
{
    for (; m_indexed < size(); ++m_indexed)
        m_places.insert(at(m_indexed).id, m_indexed);
    const qsizetype place = m_places.value(id, -1);
    return has(place, id) ? std::optional(place) : std::nullopt;
}

void EventHistory::append(QByteArrayView id, const Event& event)
{
    if (isBeyond(id))
        m_highest.assign(id.data(), id.size());
    else
        m_risen = false;
    m_events.push_back(event);
}

void EventHistory::truncate(qsizetype size)
{
    m_events.resize(size);
    m_indexed = std::min(m_indexed, size);
    if (size == 0) {
        m_events.shrink_to_fit();
        m_places.clear();
    }
}

void EventLogs::count()
{
    if (++m_events <= maxEvents)
        return;
    m_events = 0;
    for (auto& [conversation, log] : m_logs)
        log.truncate(0);
}

} // namespace drawbridge::lint
