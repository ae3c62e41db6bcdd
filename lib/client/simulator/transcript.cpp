#include "lib/client/simulator/transcript.h"

namespace drawbridge::client {

QList<ItemId> Transcript::ids() const
{
    return QList<ItemId>(m_settled.begin(), m_settled.end()) + QList<ItemId>(m_waiting.begin(), m_waiting.end());
}

const Item* Transcript::find(ItemId id) const
{
    const auto found = m_items.find(id);
    return found == m_items.end() ? nullptr : &found->second.item;
}

Item* Transcript::findMutable(ItemId id)
{
    return const_cast<Item*>(find(id));
}

ItemId Transcript::add(Item item)
{
    return store(std::move(item), m_settled);
}

ItemId Transcript::addWaiting(const Outgoing& message)
{
    m_hasMessages = true;
    return store(UserMessage{message}, m_waiting);
}

ItemId Transcript::store(Item item, std::deque<ItemId>& order)
{
    while (std::ssize(m_settled) >= maxItems)
        remove(m_settled.front());
    const ItemId id = ++m_lastId;
    m_items.emplace(id, Stored{std::move(item)});
    order.push_back(id);
    emit added(id);
    return id;
}

void Transcript::setState(ItemId message, UserMessage::State state)
{
    const bool settles = state == UserMessage::State::Taken || state == UserMessage::State::Failed;
    if (settles) {
        const bool wasWaiting = std::erase(m_waiting, message) > 0;
        if (wasWaiting)
            m_settled.push_back(message);
    }
    edit<UserMessage>(message, [state](UserMessage& item) { item.state = state; });
}

void Transcript::stream(ItemId id, const QString& text)
{
    const auto found = m_items.find(id);
    if (found == m_items.end() || found->second.streamed > maxTextCharacters)
        return;
    Stored& stored = found->second;
    auto* prose = std::get_if<Prose>(&stored.item);
    auto* tool = std::get_if<ToolCallItem>(&stored.item);
    if (!prose && !tool)
        return;
    QString& target = prose ? prose->text : tool->result;
    target += QStringView(text).left(maxTextCharacters - stored.streamed);
    // What is cut off counts as one character, or a single huge piece would push all else out.
    const qsizetype counted = std::min(text.size(), maxTextCharacters + 1 - stored.streamed);
    stored.streamed += counted;
    m_streamed += counted;
    if (stored.streamed > maxTextCharacters)
        target += "\n\n" + tr("[Cut here: the text is over %L1 characters.]").arg(maxTextCharacters);
    emit changed(id);
    while (m_streamed > maxStreamedCharacters)
        remove(m_settled.front());
}

void Transcript::remove(ItemId id)
{
    const auto found = m_items.find(id);
    if (found == m_items.end())
        return;
    m_streamed -= found->second.streamed;
    m_items.erase(found);
    // At a limit, the oldest item goes for each new one, so that case must need no search.
    if (!m_settled.empty() && m_settled.front() == id) {
        m_settled.pop_front();
    } else {
        const bool wasWaiting = std::erase(m_waiting, id) > 0;
        if (!wasWaiting)
            std::erase(m_settled, id);
    }
    emit removed(id);
}

void Transcript::clear()
{
    m_hasMessages = false;
    for (const ItemId id : ids())
        remove(id);
}

} // namespace drawbridge::client
