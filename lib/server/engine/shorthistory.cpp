#include "lib/server/engine/shorthistory.h"

#include "lib/server/engine/earlierturns.h"

namespace drawbridge::engine {

void ShortHistory::begin(const transport::Allowance& allowance)
{
    m_messages.emplace();
    m_share.emplace(allowance);
}

void ShortHistory::add(const Messages& turn)
{
    if (!m_messages || !m_share)
        return;
    // A message with no text still has its ids and its other members.
    constexpr qsizetype charactersOfARecord = 200;
    for (const store::MessageRecord& message : turn)
        m_characters += charactersOfARecord + message.text.size() + message.thinking.size();
    const bool isShort = m_characters <= EarlierTurns::shortBytes;
    if (isShort && m_share->hold(m_characters * qsizetype(sizeof(QChar))))
        *m_messages += turn;
    else
        giveUp();
}

void ShortHistory::giveUp()
{
    m_messages.reset();
    m_share.reset();
}

} // namespace drawbridge::engine
