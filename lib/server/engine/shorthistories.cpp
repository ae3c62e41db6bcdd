#include "lib/server/engine/shorthistories.h"

#include "lib/server/engine/earlierturns.h"

namespace drawbridge::engine {

void ShortHistories::begin(const QString& conversationId)
{
    keep(conversationId, {});
}

void ShortHistories::add(const QString& conversationId, const Messages& turn)
{
    if (const std::optional<Messages> earlier = find(conversationId))
        keep(conversationId, *earlier + turn);
}

void ShortHistories::forget(const QString& conversationId)
{
    m_histories.remove(conversationId);
}

std::optional<ShortHistories::Messages> ShortHistories::find(const QString& conversationId) const
{
    const Messages* messages = m_histories.object(conversationId);
    return messages ? std::optional(*messages) : std::nullopt;
}

void ShortHistories::keep(const QString& conversationId, const Messages& messages)
{
    // A message with no text still has its ids and its other members.
    constexpr qsizetype charactersOfARecord = 200;
    qsizetype characters = charactersOfARecord;
    for (const store::MessageRecord& message : messages)
        characters += charactersOfARecord + message.text.size() + message.thinking.size();
    if (characters > EarlierTurns::shortBytes)
        return forget(conversationId);
    m_histories.insert(conversationId, new Messages(messages), characters * qsizetype(sizeof(QChar)));
}

} // namespace drawbridge::engine
