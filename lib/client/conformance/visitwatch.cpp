#include "lib/client/conformance/visitwatch.h"

namespace drawbridge::conformance {
namespace {

constexpr auto turnsRule = "turns-end";
constexpr auto stepsRule = "steps-succeed";
constexpr auto errorsRule = "no-errors";
constexpr auto timeOutsRule = "no-time-outs";

} // namespace

VisitWatch::VisitWatch(client::Client& client)
    : m_transcript(client.transcript()), m_steps{stepsRule, tr("Every step on the page succeeds.")},
      m_errors{errorsRule, tr("No error is shown, and no tool fails."), Grade::Passed},
      m_timeOuts{timeOutsRule, tr("No request for approval times out."), Grade::Passed}
{
    connect(&m_transcript, &client::Transcript::added, this, &VisitWatch::inspect);
    connect(&m_transcript, &client::Transcript::changed, this, &VisitWatch::inspect);
    connect(&client, &client::Client::turnEnded, this, [this](const client::TurnOutcome& outcome) {
        m_answers.append(outcome.answer);
        m_rejectedTools.clear();
    });
}

QStringList VisitWatch::ruleNames()
{
    return {turnsRule, stepsRule, errorsRule, timeOutsRule};
}

CheckResult VisitWatch::turnsOutcome(bool succeeded)
{
    return {turnsRule, tr("Every message is answered in time."), succeeded ? Grade::Passed : Grade::Failed};
}

QList<CheckResult> VisitWatch::troubleOutcomes() const
{
    QList<CheckResult> outcomes{m_steps, m_errors, m_timeOuts};
    for (CheckResult& outcome : outcomes) {
        if (!outcome.details.isEmpty())
            outcome.verdict = Grade::Failed;
    }
    return outcomes;
}

void VisitWatch::inspect(client::ItemId id)
{
    if (const auto* activity = m_transcript.get<client::Activity>(id)) {
        inspectActivity(*activity);
    } else if (const auto* card = m_transcript.get<client::ApprovalCard>(id)) {
        inspectCard(*card);
    } else if (const auto* notice = m_transcript.get<client::Notice>(id)) {
        if (notice->level == client::Notice::Level::Error)
            m_errors.note(notice->line());
    } else if (const auto* held = m_transcript.get<client::HeldAction>(id)) {
        if (held->state == client::HeldAction::State::Failed)
            m_steps.note(held->question() + ' ' + held->status());
    } else if (const auto* call = m_transcript.get<client::ToolCallItem>(id)) {
        if (call->progress == client::WorkState::Failed && !m_rejectedTools.contains(call->name))
            m_errors.note(tr("The tool %1 failed.").arg(call->name));
    }
}

void VisitWatch::inspectActivity(const client::Activity& activity)
{
    CheckResult& outcome = activity.kind == client::Activity::Kind::Page ? m_steps : m_errors;
    outcome.verdict = Grade::Passed;
    for (const client::Task& task : activity.tasks) {
        if (task.progress == client::WorkState::Failed)
            outcome.note(task.caption + ": " + task.problem);
    }
}

void VisitWatch::inspectCard(const client::ApprovalCard& card)
{
    if (card.state == client::ApprovalCard::State::TimedOut)
        m_timeOuts.note(tr("Nobody decided %1.").arg(card.request.approvalKey));
    for (qsizetype index = 0; index < card.request.actions.size(); ++index) {
        const std::optional<Decision> decision = card.decisions.value(index);
        if (decision && decision->kind == DecisionKind::Reject)
            m_rejectedTools.insert(card.request.actions[index].name);
    }
}

} // namespace drawbridge::conformance
