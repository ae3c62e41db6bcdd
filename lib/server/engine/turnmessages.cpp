#include "lib/server/engine/turnmessages.h"

#include "lib/base/core/ids.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/queries.h"

namespace drawbridge::engine {

Result<void> TurnMessages::readBack()
{
    const Result<QList<store::MessageRecord>> stored = m_engine.store().read(store::readMessagesOfTurn, m_turn.id);
    if (!stored)
        return stored.error();
    m_messages = *stored;
    m_savedCount = m_messages.size();
    return {};
}

QList<ToolCall> TurnMessages::openCalls() const
{
    QList<ToolCall> calls;
    for (const store::MessageRecord& message : m_messages) {
        calls += message.calls;
        if (message.role == store::Role::Tool && !calls.isEmpty())
            calls.removeFirst();
    }
    return calls;
}

store::MessageRecord& TurnMessages::add(store::Role role)
{
    return m_messages.emplaceBack(store::MessageRecord{.id = randomUuid(),
                                                       .turnId = m_turn.id,
                                                       .role = role,
                                                       .time = m_engine.services().realClock.utc(),
                                                       .turnGoesOnAlone = m_turn.goesOnAlone});
}

void TurnMessages::save()
{
    for (; m_savedCount < m_messages.size(); ++m_savedCount)
        m_engine.store().write(store::addMessage(m_turn.conversationId, m_messages.at(m_savedCount)));
}

void TurnMessages::savePiece(const store::MessageRecord& piece, QObject* context, std::function<void()> kept)
{
    m_hasPieces = true;
    ++m_unkeptPieces;
    m_engine.store().write(store::addMessage(m_turn.conversationId, piece));
    m_engine.store().confirm(context, [this, kept = std::move(kept)](const Result<void>&) {
        --m_unkeptPieces;
        kept();
    });
}

void TurnMessages::drop()
{
    m_engine.store().write(store::dropMessagesOfTurn(m_turn.id));
}

void TurnMessages::saveForGood(const QStringList& secretTargets)
{
    save();
    if (mayHoldSecrets())
        m_engine.store().write(store::maskMessagesOfTurn(m_turn.id, store::TurnSecrets(secretTargets)));
}

bool TurnMessages::mayHoldSecrets() const
{
    return std::ranges::any_of(m_messages, [](const store::MessageRecord& message) {
        return !message.calls.isEmpty() || !message.attachments.isEmpty();
    });
}

} // namespace drawbridge::engine
