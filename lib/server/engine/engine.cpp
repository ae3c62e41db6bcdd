#include "lib/server/engine/engine.h"

#include "lib/base/core/ids.h"
#include "lib/server/engine/turn.h"
#include "lib/server/store/queries.h"

namespace drawbridge::engine {

Engine::Engine(Services services, workspace::WorkspacePtr workspace)
    : m_services(std::move(services)), m_workspace(std::move(workspace)),
      m_approvals(store(), m_services.scenarioClock, store::lastAuditId(store().reader()))
{
    connect(&store(), &store::Store::failed, this, [this](const QString& message) {
        for (Turn* turn : m_turns.findChildren<Turn*>(Qt::FindDirectChildrenOnly))
            turn->finish(Ending::Failed, message);
    });
}

Engine::~Engine() = default;

void Engine::setWorkspace(workspace::WorkspacePtr workspace)
{
    m_workspace = std::move(workspace);
    for (Turn* turn : m_turns.findChildren<Turn*>(Qt::FindDirectChildrenOnly))
        turn->reconsider();
    emit workspaceChanged();
}

void Engine::recover(const std::function<std::shared_ptr<TurnListener>(const ConversationPtr&)>& sessionListener)
{
    for (const store::TurnRecord& record : store::readOpenTurns(store().reader())) {
        const ConversationPtr conversation = find(record.conversationId);
        if (!conversation)
            continue;
        if (conversation->record.protocol == Protocol::Session) {
            enqueue(conversation, record, sessionListener(conversation));
            continue;
        }
        // A widget's turn died with its socket, so it only leaves its question in the history.
        Turn* turn = enqueue(conversation, record, std::make_shared<TurnListener>());
        turn->finish(Ending::Interrupted);
    }
}

ConversationPtr Engine::create(ConversationRecord record)
{
    record.id = randomUuid();
    record.createdAt = m_services.realClock.utc();
    auto conversation = std::make_shared<Conversation>(Conversation{std::move(record)});
    m_conversations.insert(conversation->record.id, conversation);
    save(conversation);
    return conversation;
}

ConversationPtr Engine::find(const QString& id)
{
    ConversationPtr conversation = m_conversations.find(id);
    if (conversation || m_forgotten.contains(id))
        return conversation;
    if (std::optional<ConversationRecord> record = store::findConversation(store().reader(), id)) {
        conversation = std::make_shared<Conversation>(Conversation{std::move(*record)});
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
    if (std::exchange(conversation->record.agent, record.agent) != record.agent)
        save(conversation);
    store().write(store::saveTurn(record));
    return enqueue(conversation, std::move(record), std::move(listener));
}

Turn* Engine::enqueue(const ConversationPtr& conversation, store::TurnRecord record,
                      std::shared_ptr<TurnListener> listener)
{
    // An older store does not say when a queued message was sent.
    if (!record.sentAt)
        record.sentAt = m_services.realClock.utc();
    if (conversation->isBusy())
        noteUnread(*conversation, UnreadMessage::of(record.message, *record.sentAt));
    m_backlog.add(conversation->record.owner, record);
    auto* turn = new Turn(*this, conversation, std::move(record), std::move(listener), &m_turns);
    conversation->turns.push_back(turn);
    if (conversation->turns.size() == 1)
        turn->begin();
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

bool Engine::stop(const QString& conversationId)
{
    const ConversationPtr conversation = m_conversations.find(conversationId);
    if (!conversation || !conversation->isBusy())
        return false;
    conversation->stop();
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
    QList<Turn*> turns = m_turns.findChildren<Turn*>(Qt::FindDirectChildrenOnly);
    turns.removeIf([](const Turn* turn) { return !turn->isWorking(); });
    return turns;
}

void Engine::forget(const QString& conversationId)
{
    while (stop(conversationId)) {
    }
    m_conversations.remove(conversationId);
    m_forgotten.insert(conversationId);
    emit forgotten(conversationId);
}

} // namespace drawbridge::engine
