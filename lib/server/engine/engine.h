#pragma once

#include "lib/base/core/weakcache.h"
#include "lib/server/engine/approvals.h"
#include "lib/server/engine/conversation.h"
#include "lib/server/engine/figures.h"
#include "lib/server/engine/turnbudget.h"
#include "lib/server/engine/turnlistener.h"

namespace drawbridge::engine {

/// What the engine works with. All of it outlives the engine.
struct Services {
    store::Store& store;
    /// For script delays and for bridge and approval deadlines. A demo may hold it.
    Clock& scenarioClock;
    /// For heartbeats, tokens, rate limits and expiry.
    Clock& realClock;
    Toolbox& toolbox;
    Agent agent;
    /// It may be left empty.
    SpanObserver spanObserver;
};

/// Runs the turns of every conversation, whichever protocol brought them. It belongs to the wire thread.
class Engine : public QObject
{
    Q_OBJECT
public:
    using ListenerFor = std::function<Result<std::shared_ptr<TurnListener>>(const ConversationPtr&)>;

    Engine(Services services, workspace::WorkspacePtr workspace, qint64 lastAuditId);
    ~Engine() override;

    const Services& services() const { return m_services; }
    store::Store& store() const { return m_services.store; }
    Approvals& approvals() { return m_approvals; }
    TurnBudget& turnBudget() { return m_turnBudget; }
    const workspace::WorkspacePtr& workspace() const { return m_workspace; }
    /// Turns that have begun keep the one they began with, but whatever is stricter in this one applies at once.
    void setWorkspace(workspace::WorkspacePtr workspace);

    /// Takes up the turns that were open when the server last stopped.
    Result<void> recover(const ListenerFor& listenerFor);

    /// `record` needs no id and no time.
    ConversationPtr create(ConversationRecord record);
    /// Null when there is none.
    Result<ConversationPtr> find(const QString& id);
    /// Queues the conversation's record for the next commit.
    void save(const ConversationPtr& conversation);

    /// The turn belongs to the engine, and is deleted after it has ended. `record` needs no ids.
    Turn* submit(const ConversationPtr& conversation, store::TurnRecord record, std::shared_ptr<TurnListener> listener);

    /// Shows approvers a message that must wait for its turn. Does nothing the second time.
    void noteUnread(Conversation& conversation, const UnreadMessage& message);

    /// Ends the conversation's running turn. False when it has none.
    bool stop(const QString& conversationId, const StopCause& cause = {Withdrawal::OperatorStopped});
    /// Ends all its turns, and has everyone let go of it. A change that is queued after this call can erase it for
    /// good.
    void forget(const QString& conversationId);
    /// Queues a change that may delete the conversation, and lets nobody take it up until that is committed. Gives
    /// false, and does nothing, while a turn or a client has it.
    bool changeIfUnused(const QString& conversationId, store::Store::Change change);

    /// For a server that is about to end: no turn begins any more. Queued turns that outlive their
    /// connections stay in the store.
    void windDown() { m_windingDown = true; }
    /// After windDown(), this gives the reason for refusing a new message.
    Result<void> checkOpen() const;
    /// Those that have begun, and do not wait for a decision.
    QList<Turn*> workingTurns() const;

signals:
    void workspaceChanged();
    void forgotten(const QString& conversationId);
    void turnEnded(const drawbridge::engine::TurnFigures& turn);
    void tokensUsed(const QString& agent, const drawbridge::TokenUsage& usage);
    void toolRan(const drawbridge::engine::RunFigures& run);

private:
    QList<Turn*> allTurns() const;
    Result<void> recoverTurn(const store::TurnRecord& record, const ListenerFor& listenerFor);
    Turn* enqueue(const ConversationPtr& conversation, store::TurnRecord record,
                  std::shared_ptr<TurnListener> listener);

    Services m_services;
    workspace::WorkspacePtr m_workspace;
    Approvals m_approvals;
    transport::Allowance m_shortHistories{16 << 20};
    TurnBudget m_turnBudget;
    WeakCache<Conversation> m_conversations;
    /// Forgotten, and perhaps still on disk.
    QSet<QString> m_forgotten;
    bool m_windingDown = false;
    /// The parent of every turn.
    QObject m_turns;
};

} // namespace drawbridge::engine
