#pragma once

#include "lib/base/core/weakcache.h"
#include "lib/server/engine/approvals.h"
#include "lib/server/engine/conversation.h"
#include "lib/server/engine/turnbudget.h"
#include "lib/server/engine/turnlistener.h"

namespace drawbridge::engine {

struct Services {
    store::Store& store;
    /// For script delays and for bridge and approval deadlines. A demo may hold it.
    Clock& scenarioClock;
    /// For heartbeats, tokens, rate limits and expiry.
    Clock& realClock;
    Toolbox& toolbox;
    Agent agent;
};

/// Runs the turns of every conversation, whichever protocol brought them. It belongs to the wire thread.
class Engine : public QObject
{
    Q_OBJECT
public:
    /// Throws SqlError.
    Engine(Services services, workspace::WorkspacePtr workspace);
    ~Engine() override;

    const Services& services() const { return m_services; }
    store::Store& store() const { return m_services.store; }
    Approvals& approvals() { return m_approvals; }
    TurnBudget& backlog() { return m_backlog; }
    const workspace::WorkspacePtr& workspace() const { return m_workspace; }
    /// Turns that have begun keep the one they began with, but whatever is stricter in this one applies at once.
    void setWorkspace(workspace::WorkspacePtr workspace);

    /// Takes up the turns that were open when the server last stopped. Throws SqlError.
    void recover(const std::function<std::shared_ptr<TurnListener>(const ConversationPtr&)>& sessionListener);

    /// `record` needs no id and no time.
    ConversationPtr create(ConversationRecord record);
    /// Null when there is none. Throws SqlError.
    ConversationPtr find(const QString& id);
    /// Queues the conversation's record for the next commit.
    void save(const ConversationPtr& conversation);

    /// The turn belongs to the engine, and is deleted after it has ended. `record` needs no ids.
    Turn* submit(const ConversationPtr& conversation, store::TurnRecord record, std::shared_ptr<TurnListener> listener);

    /// Shows approvers a message that must wait for its turn. Does nothing the second time.
    void noteUnread(Conversation& conversation, const UnreadMessage& message);

    /// Ends the conversation's running turn. False when it has none.
    bool stop(const QString& conversationId);
    /// Ends all its turns, and has everyone let go of it. A change that is queued after this call can erase it for
    /// good.
    void forget(const QString& conversationId);

    /// For a server that is about to end: no turn begins any more. A session's queued turns stay in the store.
    void windDown() { m_windingDown = true; }
    /// Why a new message is refused; empty until windDown().
    Result<void> checkOpen() const;
    /// Those that have begun, and do not wait for a decision.
    QList<Turn*> workingTurns() const;

signals:
    void workspaceChanged();
    void forgotten(const QString& conversationId);

private:
    Turn* enqueue(const ConversationPtr& conversation, store::TurnRecord record,
                  std::shared_ptr<TurnListener> listener);

    Services m_services;
    workspace::WorkspacePtr m_workspace;
    Approvals m_approvals;
    TurnBudget m_backlog;
    WeakCache<Conversation> m_conversations;
    /// Forgotten, and perhaps still on disk.
    QSet<QString> m_forgotten;
    bool m_windingDown = false;
    QObject m_turns;
};

} // namespace drawbridge::engine
