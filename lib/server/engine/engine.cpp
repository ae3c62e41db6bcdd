#include "lib/server/engine/engine.h"

#include "lib/base/core/ids.h"
#include "lib/server/engine/turn.h"
#include "lib/server/store/eventjournal.h"
#include "lib/server/store/queries.h"

namespace drawbridge::engine {

Engine::Engine(Services services, workspace::WorkspacePtr workspace, qint64 lastAuditId)
    : m_services(std::move(services)), m_workspace(std::move(workspace)),
      m_approvals(store(), m_services.scenarioClock, lastAuditId)
{
    connect(&store(), &store::Store::failed, this, [this](const QString& message) {
        for (Turn* turn : allTurns())
            turn->finish(Ending::Failed, message);
    });
}

Engine::~Engine() = default;

void Engine::setWorkspace(workspace::WorkspacePtr workspace)
{
    m_workspace = std::move(workspace);
    for (Turn* turn : allTurns())
        turn->reconsider();
    emit workspaceChanged();
}

QList<Turn*> Engine::allTurns() const
{
    return m_turns.findChildren<Turn*>(Qt::FindDirectChildrenOnly);
}

Result<void> Engine::recover(const ListenerFor& listenerFor)
{
    if (const Result<void> settled = m_approvals.settleCutOffCalls(); !settled)
        return settled;
    const Result<QList<store::TurnRecord>> records = store().read(store::readOpenTurns);
    if (!records)
        return records.error();
    for (const store::TurnRecord& record : *records) {
        if (const Result<void> recovered = recoverTurn(record, listenerFor); !recovered)
            return recovered;
    }
    return {};
}

Result<void> Engine::recoverTurn(const store::TurnRecord& record, const ListenerFor& listenerFor)
{
    const Result<ConversationPtr> found = find(record.conversationId);
    if (!found)
        return found.error();
    const ConversationPtr& conversation = *found;
    if (!conversation)
        return {};
    const Result<std::shared_ptr<TurnListener>> listener = listenerFor(conversation);
    if (!listener)
        return listener.error();

    Turn* turn = enqueue(conversation, record, *listener);
    if (record.startedAt)
        return turn->resume();
    // A turn that died with its connection only leaves its question in the history.
    if (!(*listener)->outlivesItsConnection() && !turn->goOnAlone())
        turn->finish(Ending::Interrupted);
    else if (conversation->turns.front() == turn)
        turn->begin();
    return {};
}

ConversationPtr Engine::create(ConversationRecord record)
{
    record.id = randomUuid();
    record.createdAt = m_services.realClock.utc();
    auto conversation = std::make_shared<Conversation>();
    conversation->record = std::move(record);
    conversation->shortHistory.begin(m_shortHistories);
    m_conversations.insert(conversation->record.id, conversation);
    save(conversation);
    return conversation;
}

Result<ConversationPtr> Engine::find(const QString& id)
{
    ConversationPtr conversation = m_conversations.find(id);
    if (conversation || m_forgotten.contains(id))
        return conversation;
    const Result<std::optional<ConversationRecord>> stored = store().read(store::findConversation, id);
    if (!stored)
        return stored.error();
    if (const std::optional<ConversationRecord>& record = *stored) {
        conversation = std::make_shared<Conversation>();
        conversation->record = *record;
        m_conversations.insert(id, conversation);
    }
    return conversation;
}

void Engine::save(const ConversationPtr& conversation)
{
    store().write(store::saveConversation(conversation->record));
    store().hold(conversation);
}

Turn* Engine::submit(const ConversationPtr& conversation, store::TurnRecord record,
                     std::shared_ptr<TurnListener> listener)
{
    record.id = randomUuid();
    record.conversationId = conversation->record.id;
    if (!record.sentAt)
        record.sentAt = m_services.realClock.utc();
    if (conversation->record.agent != record.agent) {
        conversation->record.agent = record.agent;
        save(conversation);
    }
    store().write(store::saveTurn(record));
    Turn* turn = enqueue(conversation, std::move(record), std::move(listener));
    if (conversation->turns.front() == turn)
        turn->begin();
    return turn;
}

Turn* Engine::enqueue(const ConversationPtr& conversation, store::TurnRecord record,
                      std::shared_ptr<TurnListener> listener)
{
    // An older store does not say when a queued message was sent.
    if (!record.sentAt)
        record.sentAt = m_services.realClock.utc();
    if (conversation->isBusy())
        noteUnread(*conversation, UnreadMessage::of(record.message, *record.sentAt));
    m_turnBudget.add(conversation->record.owner, record);
    auto* turn = new Turn(*this, conversation, std::move(record), std::move(listener), &m_turns);
    conversation->turns.push_back(turn);
    return turn;
}

void Engine::noteUnread(Conversation& conversation, const UnreadMessage& message)
{
    constexpr qsizetype mostUnread = 100;
    if (conversation.unread.contains(message))
        return;
    conversation.unread.append(message);
    if (conversation.unread.size() > mostUnread)
        conversation.unread.removeFirst();
    m_approvals.addUnread(conversation.latestRequestKey(), message);
}

bool Engine::stop(const QString& conversationId, const StopCause& cause)
{
    const ConversationPtr conversation = m_conversations.find(conversationId);
    if (!conversation || !conversation->isBusy())
        return false;
    conversation->stop(cause);
    return true;
}

Result<void> Engine::checkOpen() const
{
    if (!m_windingDown)
        return {};
    return Error{tr("The server is stopping, so this message was not run. Connect again and send it then.")};
}

QList<Turn*> Engine::workingTurns() const
{
    QList<Turn*> turns = allTurns();
    turns.removeIf([](const Turn* turn) { return !turn->isWorking(); });
    return turns;
}

void Engine::forget(const QString& conversationId)
{
    const ConversationPtr conversation = m_conversations.find(conversationId);
    while (conversation && conversation->isBusy())
        conversation->stop({Withdrawal::Erased});
    if (conversation)
        conversation->shortHistory.giveUp();
    store().journal().fileAllTails();
    m_conversations.remove(conversationId);
    m_forgotten.insert(conversationId);
    emit forgotten(conversationId);
}

bool Engine::changeIfUnused(const QString& conversationId, store::Store::Change change)
{
    if (m_conversations.find(conversationId) || m_forgotten.contains(conversationId))
        return false;
    m_forgotten.insert(conversationId);
    store().write(std::move(change));
    store().whenKept([this, conversationId] { m_forgotten.remove(conversationId); });
    return true;
}

} // namespace drawbridge::engine
