#pragma once

#include "lib/server/engine/agent.h"

namespace drawbridge::engine {

/// Notes the model request or the tool call that a turn is at, and reports it as a span when it ends. The wire thread
/// only collects here. The observer's thread masks and writes.
class TurnSpans
{
public:
    /// A longer reply or result is cut in its span.
    static constexpr qsizetype maxCharacters = 200'000;

    /// How the turn stands when a span ends.
    struct TurnSoFar {
        const store::TurnRecord& record;
        const QList<store::MessageRecord>& messages;
        /// Where its page steps type secrets, for all that is known by now.
        QStringList secretTargets;
    };

    /// The observer may be empty, and must outlive this.
    explicit TurnSpans(const SpanObserver& observer) : m_observer(observer) {}

    /// A long reply leaves the turn in pieces.
    void noteReplyPiece(const store::MessageRecord& piece);
    void forgetReplyPieces() { m_replyPieces = {}; }
    /// `rest` has the text and the reasoning that came after the last piece, and the calls.
    void endRequest(const TurnSoFar& turn, ModelWork work, const store::MessageRecord& rest);

    /// With a request, the call has waited since before a restart.
    void beginCall(const ToolCall& call, const std::optional<ApprovalRequest>& waiting);
    void noteRuling(Approval approver, const QString& rule);
    void noteRequestForApproval();
    void noteDecision(const AuditRecord& record);
    void noteRun();
    void noteOutcome(Outcome outcome);
    /// Once its result is among the turn's messages. It begins the call if nothing has.
    void endCall(const TurnSoFar& turn, const ToolCall& call);

private:
    class Masking;
    using MakeReport = std::function<span::Report(const Masking&)>;

    void report(const TurnSoFar& turn, MakeReport make);

    const SpanObserver& m_observer;
    /// Only the observer's thread uses it.
    std::shared_ptr<Masking> m_masking;
    qsizetype m_messagesHandedOver = 0;

    store::MessageRecord m_replyPieces;
    std::optional<span::ToolRun> m_call;
    bool m_isWaiting = false;
    std::optional<qint64> m_runningSince;
};

/// Unix microseconds, by the clock that frames are recorded by.
qint64 spanTimeNow();
span::Message spanMessageOf(const store::MessageRecord& message);

} // namespace drawbridge::engine
