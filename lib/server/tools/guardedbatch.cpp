#include "lib/server/tools/guardedbatch.h"

// The notes here go to the agent, so they are not translated.

namespace drawbridge::tools {
namespace {

using Handling = SubmitGuard::Handling;

bool aimsAtNew(const widget::Step& step)
{
    return widget::newIndexOf(step.target).has_value();
}

bool hasDialog(const QList<widget::PageItem>& elements)
{
    return std::ranges::any_of(
        elements, [](const widget::PageItem& element) { return element.kind == widget::ElementKind::Dialog; });
}

} // namespace

bool stoppedEarly(const Json& reply, const widget::PageFrame& read)
{
    return !reply["stoppedAt"].isNull() || std::ranges::any_of(read.results, &widget::PageItem::failed);
}

GuardedBatch::GuardedBatch(QList<widget::Step> steps, bool pageIsReadable, SubmitGuard& guard,
                           const widget::PageReader& reader)
    : m_steps(std::move(steps)), m_pageIsReadable(pageIsReadable), m_guard(guard), m_reader(reader), m_reply(reader)
{
    m_lastNew = lastNewToResolve();
}

qsizetype GuardedBatch::lastNewToResolve() const
{
    qsizetype lastNew = m_steps.size() - 1;
    while (lastNew >= 0 && !aimsAtNew(m_steps[lastNew]))
        --lastNew;
    bool rowsMayChange = false;
    for (qsizetype index = 0; index <= lastNew; ++index) {
        const SubmitGuard::Judgement judgement = m_guard.judge(m_steps[index], rowsMayChange);
        if (judgement.isProvisional)
            return lastNew;
        if (judgement.handling != Handling::Send)
            break;
        rowsMayChange |= m_guard.mayPress(m_steps[index]);
    }
    return -1;
}

bool GuardedBatch::mustStartPart(qsizetype index) const
{
    if (index > m_lastNew)
        return false;
    // `$new` counts what the latest step added, and a reply tells only what its whole part did. So steps go one by
    // one. Fills seldom add anything, and share a part unless `$new` follows at once.
    const bool followsFill = m_steps[index - 1].op == u"fill" && m_steps[index].op == u"fill";
    return !followsFill || aimsAtNew(m_steps[index]) || aimsAtNew(m_steps[index + 1]);
}

GuardedBatch::Move GuardedBatch::nextMove()
{
    m_sent.clear();
    bool rowsMayChange = false;
    for (qsizetype index = m_next; index < m_steps.size() && !m_failed; ++index) {
        const bool isFirst = index == m_next;
        if (!isFirst && mustStartPart(index))
            break;
        widget::Step step = m_steps[index];
        const bool mustResolveNew = index <= m_lastNew && aimsAtNew(step);
        if (mustResolveNew)
            step.target = m_newControlIds.value(widget::newIndexOf(step.target).value_or(0));
        if (mustResolveNew && step.target.isEmpty()) {
            m_failed = true;
            m_newIsUnknown = true;
            m_reply.stopAt(index, widget::StepResult{false, m_steps[index].target, widget::Reason::NotFound});
            break;
        }

        const SubmitGuard::Judgement judgement = m_guard.judge(step, rowsMayChange);
        if (judgement.handling == Handling::Send) {
            rowsMayChange |= m_guard.mayPress(step);
            step.target = judgement.target;
            m_sent.append(step);
            continue;
        }
        // The steps before it go first, and it is judged again by what they did.
        if (!isFirst)
            break;
        const bool readingMayTellMore = judgement.isProvisional && m_guard.isOutdated();
        const bool mayRead = m_pageIsReadable && m_pageWasReadFor != index;
        if (readingMayTellMore && mayRead) {
            m_pageWasReadFor = index;
            return {Move::Kind::ReadPage};
        }
        m_stop = judgement;
        break;
    }
    return {m_sent.isEmpty() ? Move::Kind::End : Move::Kind::SendSteps, m_sent};
}

void GuardedBatch::takeReply(const Json& reply)
{
    const widget::PageFrame read = m_reader.read(reply);
    m_guard.sawChanges(read);
    noteNewControls(read);
    m_reply.add(reply, m_sent, m_steps.mid(m_next, m_sent.size()), m_next);
    m_next += m_sent.size();
    m_failed = stoppedEarly(reply, read);
}

void GuardedBatch::noteNewControls(const widget::PageFrame& reply)
{
    // What a closed dialog uncovers is listed as added, and cannot be told from what is new.
    if (hasDialog(reply.removed) && !hasDialog(reply.added)) {
        m_newControlIds.clear();
        return;
    }
    QStringList controls;
    bool mayBeMore = reply.hasUnlistedChanges;
    for (const widget::PageItem& element : reply.added) {
        // Past an element that may or may not be a control, the count is lost.
        if (!element.kind && !element.isSubmit()) {
            mayBeMore = true;
            break;
        }
        if (!element.kind || widget::isControl(*element.kind))
            controls.append(element.id);
    }
    if (!controls.isEmpty() || mayBeMore)
        m_newControlIds = controls;
}

Json GuardedBatch::merged() const
{
    Json reply = m_reply.json();
    if (reply.find("plannedSteps"))
        reply.set("plannedSteps", m_steps.size());
    return reply;
}

std::optional<widget::Action> GuardedBatch::heldPress(widget::SubmitPolicy policy) const
{
    const bool stoppedAtAPress = m_stop && m_stop->handling == Handling::Hold;
    if (!stoppedAtAPress || policy != widget::SubmitPolicy::Confirm)
        return std::nullopt;
    return widget::Action{widget::ActionKind::Press, {}, m_stop->target, m_stop->label, true};
}

engine::ToolResult GuardedBatch::result(widget::SubmitPolicy policy) const
{
    Json result = merged();
    if (m_newIsUnknown)
        result.set("note", "What $new stands for could not be told from what the page added. Aim at an element's id.");
    if (!m_stop)
        return {!m_failed, result.text()};

    const bool held = heldPress(policy).has_value();
    if (!held)
        result.set("reason", nameOf(widget::Reason::SubmitBlocked));
    result.set(held ? "held" : "blocked", Json::Object{{"target", m_stop->target}, {"label", m_stop->label}});
    if (m_stop->handling == Handling::Refuse)
        result.set("note", "This step could submit the form, as Enter or a line break does outside a textarea.");
    else if (m_stop->isProvisional)
        result.set("note", "No element that the page has shown is known to be this target, so it may be a submit.");
    if (const qsizetype stepsNotRun = m_steps.size() - m_next - 1; stepsNotRun > 0)
        result.set("stepsNotRunAfterIt", stepsNotRun);
    return {held, result.text()};
}

engine::ToolResult GuardedBatch::resultAfter(const engine::ToolResult& failure)
{
    if (m_next == 0)
        return failure;
    // The agent must still learn which steps were taken.
    m_reply.stopAt(m_next, std::nullopt);
    Json result = merged();
    result.set("error", failure.content);
    return {false, result.text(), failure.outcomeUnknown};
}

} // namespace drawbridge::tools
