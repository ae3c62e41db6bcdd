#pragma once

#include "lib/server/engine/agent.h"

namespace drawbridge::engine {

/// A reply's words so far, in UTF-8.
struct Streamed {
    QByteArray text;
    QByteArray thinking;
};

struct TurnEnd {
    Ending ending = Ending::Finished;
    /// For Failed and Interrupted.
    QString error;
};

/// What happens in a turn, in terms that belong to neither protocol. A listener translates what its protocol can say.
/// It must not stop or submit a turn from inside these calls.
class TurnListener
{
public:
    virtual ~TurnListener() = default;

    /// Whether the client can come back for the answer. Such a turn is stored from its start, and waits out a restart.
    virtual bool outlivesItsConnection() const { return false; }
    /// Whose conversation it is, if they have proved that. They may decide the requests that need only a user.
    virtual QString verifiedUser() const { return {}; }
    /// Whether it has a use for languageChanged().
    virtual bool wantsLanguage() const { return false; }

    virtual void started(const store::TurnRecord&) {}
    /// In place of started(), for a turn that had begun before the server was last stopped.
    virtual Result<void> resumed(const store::TurnRecord&) { return {}; }
    /// After resumed(): what it had been told since the last tool result.
    virtual Result<Streamed> unfinishedReply() { return Streamed(); }
    virtual void fileStarted(const QString& /*url*/) {}
    virtual void fileEnded(const Result<void>&) {}
    virtual void languageChanged(const QString& /*language*/) {}
    virtual void thought(QByteArrayView /*utf8*/) {}
    virtual void said(QByteArrayView /*utf8*/) {}
    virtual void attached(const workspace::AnswerExtras&) {}
    virtual void toolCalled(const ToolCall&, const QString& /*title*/) {}
    virtual void approvalRequested(const ApprovalRequest&) {}
    /// A note for the visitor, while the request waits.
    virtual void operatorWrote(const QString& /*text*/) {}
    /// Not for a withdrawal, which ends the turn.
    virtual void approvalEnded(const AuditRecord&) {}
    virtual void toolEnded(const ToolCall&, const ToolResult&) {}
    /// Always the last call. It is the only one for a turn that ends before it starts.
    virtual void ended(const store::TurnRecord&, const TurnEnd&) {}

    /// While true the agent is not pulled. Call Conversation::wake() when it may have changed.
    virtual bool isCongested() const { return false; }
    virtual PageBridge* page() { return nullptr; }
};

} // namespace drawbridge::engine
