#include "lib/server/engine/turnspans.h"

#include "lib/server/store/secrets.h"

namespace drawbridge::engine {
namespace {

QString cutForSpan(const QString& text)
{
    if (text.size() <= TurnSpans::maxCharacters)
        return text;
    const bool cutsACharacter = text[TurnSpans::maxCharacters].isLowSurrogate();
    return text.first(TurnSpans::maxCharacters - (cutsACharacter ? 1 : 0)) + "\n[cut: the rest is not recorded]";
}

span::Place placeEndingNow(const store::TurnRecord& turn, qint64 start)
{
    return {turn.conversationId, turn.id, turn.agent, start, std::max<qint64>(0, spanTimeNow() - start)};
}

span::Role spanRoleOf(store::Role role)
{
    switch (role) {
    case store::Role::Assistant:
        return span::Role::Assistant;
    case store::Role::Tool:
        return span::Role::Tool;
    case store::Role::User:
        break;
    }
    return span::Role::User;
}

} // namespace

/// The turn's messages, and the secrets that they have shown.
class TurnSpans::Masking
{
public:
    void add(const QList<store::MessageRecord>& newMessages, const QStringList& secretTargets)
    {
        qsizetype learnt = m_messages.size();
        m_messages += newMessages;
        if (secretTargets != m_secretTargets) {
            m_secretTargets = secretTargets;
            m_secrets = store::TurnSecrets(secretTargets);
            learnt = 0;
        }
        for (; learnt < m_messages.size(); ++learnt)
            m_secrets.learnFrom(m_messages.at(learnt));
    }

    const store::TurnSecrets& secrets() const { return m_secrets; }
    const QList<store::MessageRecord>& messages() const { return m_messages; }

private:
    QList<store::MessageRecord> m_messages;
    QStringList m_secretTargets;
    store::TurnSecrets m_secrets;
};

void TurnSpans::noteReplyPiece(const store::MessageRecord& piece)
{
    if (m_replyPieces.text.size() <= maxCharacters)
        m_replyPieces.text += piece.text;
    if (m_replyPieces.thinking.size() <= maxCharacters)
        m_replyPieces.thinking += piece.thinking;
}

void TurnSpans::endRequest(const TurnSoFar& turn, ModelWork work, const store::MessageRecord& rest)
{
    noteReplyPiece(rest);
    store::MessageRecord reply = std::exchange(m_replyPieces, {});
    reply.role = store::Role::Assistant;
    reply.calls = rest.calls;
    work.request.place = placeEndingNow(turn.record, work.request.place.start);

    report(turn, [work = std::move(work), reply](const Masking& masking) {
        store::TurnSecrets secrets = masking.secrets();
        secrets.learnFrom(reply);
        span::WholeRequest whole{.request = work.request};
        whole.request.error = secrets.maskedInWords(whole.request.error);
        for (span::Attempt& attempt : whole.request.attempts)
            attempt.error = secrets.maskedInWords(attempt.error);
        whole.request.reply = spanMessageOf(secrets.maskedIn(reply));
        whole.request.reply.text = cutForSpan(whole.request.reply.text);
        whole.request.reply.thinking = cutForSpan(whole.request.reply.thinking);

        QList<store::MessageRecord> messages = masking.messages();
        if (!secrets.isEmpty()) {
            for (store::MessageRecord& message : messages)
                message = secrets.maskedIn(message);
        }
        work.addPrompt(messages, whole);
        return whole;
    });
}

void TurnSpans::beginCall(const ToolCall& call, const std::optional<ApprovalRequest>& waiting)
{
    m_call = span::ToolRun{.place = {.start = spanTimeNow()}, .callId = call.id, .tool = call.name, .args = call.args};
    m_isWaiting = false;
    m_runningSince.reset();
    if (!waiting)
        return;
    m_call->place.start = std::min(m_call->place.start, waiting->askedAt * 1000);
    noteRuling(waiting->approver, waiting->rule);
}

void TurnSpans::noteRuling(Approval approver, const QString& rule)
{
    if (!m_call)
        return;
    m_call->approver = approver;
    m_call->rule = rule;
}

void TurnSpans::noteRequestForApproval()
{
    m_isWaiting = true;
}

void TurnSpans::noteDecision(const AuditRecord& record)
{
    if (!m_call)
        return;
    m_isWaiting = false;
    noteRuling(record.request.approver, record.request.rule);
    m_call->verdict = record.verdict;
    QStringList deciders;
    for (const Agreement& agreement : record.request.approvedBy)
        deciders.append(agreement.by);
    const bool isAgreed = record.verdict == Verdict::Approve || record.verdict == Verdict::Edit;
    m_call->decidedBy = isAgreed && deciders.size() > 1 ? deciders.join(", ") : record.decidedBy;
    m_call->waited = spanTimeNow() - m_call->place.start;
}

void TurnSpans::noteRun()
{
    m_runningSince = spanTimeNow();
    noteOutcome(Outcome::Unknown);
}

void TurnSpans::noteOutcome(Outcome outcome)
{
    if (m_call)
        m_call->outcome = outcome;
}

void TurnSpans::endCall(const TurnSoFar& turn, const ToolCall& call)
{
    if (!m_call)
        beginCall(call, std::nullopt);
    span::ToolRun run = *std::exchange(m_call, std::nullopt);
    run.place = placeEndingNow(turn.record, run.place.start);
    if (m_runningSince)
        run.ran = run.place.start + run.place.duration - *m_runningSince;
    if (m_isWaiting) {
        run.verdict = Verdict::Withdrawn;
        run.waited = run.place.duration;
    }

    report(turn, [run = std::move(run), call](const Masking& masking) {
        store::MessageRecord result = masking.messages().last();
        result.calls = {call};
        result = masking.secrets().maskedIn(result);
        span::ToolRun masked = run;
        masked.args = result.calls.first().args;
        masked.editedArgs = result.editedArgs;
        masked.result = cutForSpan(result.text);
        return masked;
    });
}

void TurnSpans::report(const TurnSoFar& turn, MakeReport make)
{
    if (!m_observer)
        return;
    if (!m_masking)
        m_masking = std::make_shared<Masking>();
    const QList<store::MessageRecord> newMessages = turn.messages.mid(m_messagesHandedOver);
    m_messagesHandedOver = turn.messages.size();
    m_observer([masking = m_masking, newMessages, targets = turn.secretTargets, make = std::move(make)] {
        masking->add(newMessages, targets);
        return make(*masking);
    });
}

qint64 spanTimeNow()
{
    const auto now = std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
    return now.time_since_epoch().count();
}

span::Message spanMessageOf(const store::MessageRecord& message)
{
    span::Message told{.role = spanRoleOf(message.role),
                       .text = message.text,
                       .thinking = message.thinking,
                       .calls = message.calls,
                       .callId = message.callId,
                       .tool = message.tool,
                       .isError = message.isError};
    for (const store::Attachment& file : message.attachments)
        told.files.append({file.name, file.mimeType, file.base64.size() / 4 * 3});
    return told;
}

} // namespace drawbridge::engine
