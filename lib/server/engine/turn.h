#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/server/engine/conversation.h"
#include "lib/server/engine/turnlistener.h"
#include "lib/server/engine/turnmessages.h"
#include "lib/server/engine/turnspans.h"

namespace drawbridge::engine {

class Engine;
class Call;

/// One user message and all that the agent does about it: read the files and the screen, then reply and call tools in
/// turn until a reply has no call.
class Turn : public QObject
{
    Q_OBJECT
public:
    /// More text and reasoning than this cuts a turn short.
    static constexpr qint64 maxBytes = 128 << 20;

    Turn(Engine& engine, ConversationPtr conversation, store::TurnRecord record, std::shared_ptr<TurnListener> listener,
         QObject* parent);
    ~Turn() override;

    /// When its place in the conversation comes.
    void begin();
    /// In place of begin(), for a turn that had begun before a restart. It goes on only if it waits for a decision.
    Result<void> resume();
    /// It has begun, has not ended, and does not wait for a decision.
    bool isWorking() const { return m_workspace && !m_ended && !m_record.waiting; }
    /// Pulls the agent again, from the event loop.
    void wake();
    /// Holds its waiting request, if it has one, to the engine's workspace.
    void reconsider();
    /// Ends it now, cancelling whatever runs. Does nothing the second time.
    void finish(Ending ending, const QString& error = {});
    void stop(const StopCause& cause);
    /// Nobody listens any more. It ends now, unless a tool has started, which runs to its end first.
    void abandon(Withdrawal why);
    /// In place of abandon(), for a widget's turn that has waited with `keep_waiting`, or is queued behind one. Gives
    /// false, and does nothing, for any other.
    bool goOnAlone();
    const store::TurnRecord& record() const { return m_record; }

private:
    /// A call is a step of its turn, and works on the turn's record.
    friend class Call;

    bool outlivesItsConnection() const { return m_record.goesOnAlone || m_listener->outlivesItsConnection(); }
    StopCause causeOf(Ending ending) const;
    void takeWorkspace();
    void start();
    void readFile(qsizetype index);
    void readScreen();
    void generate();
    void askAgent(const QList<Tool>& workspaceTools);
    void pump();
    void saveReplyPiece();
    /// Since its message reached the server.
    Millis age() const;
    void noteOutput();
    void completeReply();
    /// Reports the request to a model, if the reply made one, and destroys the reply.
    void dropReply(const QList<ToolCall>& calls);
    void callNext();
    void callEnded(const ToolResult& result);
    std::unique_ptr<Call> makeCall();

    /// Gives a callback that continues with `step` from the event loop, unless the turn has ended by then.
    auto later(auto step);
    void addVisitorsMessage();
    void addResult(const ToolCall& call, const ToolResult& result);
    store::MessageRecord takeStreamed();
    void completeMessages(Ending ending, bool firstCallMayHaveRun);
    QStringList secretTargetsIn(const QString& tool, const Json& args) const;
    QStringList secretTargetsOfMessages() const;
    void noteSecretTargets();
    /// Or gives the conversation's copy up, when this turn cannot be part of it.
    void addToShortHistory();
    void save();

    Engine& m_engine;
    ConversationPtr m_conversation;
    store::TurnRecord m_record;
    std::shared_ptr<TurnListener> m_listener;
    workspace::WorkspacePtr m_workspace;
    const workspace::AgentSpec* m_agent = nullptr;

    TurnMessages m_messages{m_engine, m_record};
    std::optional<ToolResult> m_screen;

    /// Whatever is under way hangs on this, and is cancelled with it.
    std::unique_ptr<QObject> m_work = std::make_unique<QObject>();
    std::unique_ptr<Reply> m_reply;
    QString m_replyId;
    QByteArray m_text;
    QByteArray m_thinking;
    qint64 m_streamedBytes = 0;
    std::optional<Millis> m_firstOutput;
    /// Those of the latest reply that have no result yet. m_call is the first of them.
    QList<ToolCall> m_calls;
    std::unique_ptr<Call> m_call;
    TurnSpans m_spans;

    PostedCall m_pumpSoon{this, [this] { pump(); }};
    bool m_wasResumed = false;
    StopCause m_stopCause;
    bool m_abandoned = false;
    bool m_ended = false;
};

} // namespace drawbridge::engine
