#include "lib/server/agents/labelledbatch.h"

#include "lib/server/agents/pagewords.h"

namespace drawbridge::agents {
namespace {

/// Whether the page itself knows what the target means. An id wins over a label.
bool isPlainTarget(const QString& target, const LabelledPage& page)
{
    return widget::newIndexOf(target) || widget::RowAddress::parse(target) || page.withTarget(target);
}

/// The elements with the step's label that its op suits, so that a field is not mistaken for its heading.
LabelledPage::Entries candidatesForStep(const Json& step, const LabelledPage& page)
{
    const QString& op = step["op"].string();
    const auto suits = [&](widget::ElementKind kind) {
        if (widget::setsValue(op))
            return widget::takesText(kind) || widget::takesChoice(kind);
        if (op == u"check")
            return kind == widget::ElementKind::Checkbox;
        if (op == u"click")
            return widget::takesPress(kind) || kind == widget::ElementKind::Checkbox;
        return widget::isControl(kind);
    };
    return page.withLabel(step["target"].string(), suits);
}

bool mayNameLabel(const Json& step, const LabelledPage& page)
{
    const QString& target = step["target"].string();
    if (target.isEmpty() || isPlainTarget(target, page))
        return false;
    // What is not on the page yet may as well be the id of something hidden, so its spelling decides.
    const bool readsLikeLabel = target.contains(' ') || target.front().isUpper();
    return readsLikeLabel || !candidatesForStep(step, page).isEmpty();
}

/// The steps that can be sent now, which are those before the first whose label is missing or shared.
Result<Json::Array> leadingStepsWithIds(const Json::Array& steps, const LabelledPage& page)
{
    Json::Array ready;
    for (Json step : steps) {
        if (!mayNameLabel(step, page)) {
            ready.append(step);
            continue;
        }
        const LabelledPage::Entries candidates = candidatesForStep(step, page);
        if (candidates.size() == 1) {
            step.set("target", candidates.first()->element.id);
        } else if (!ready.isEmpty()) {
            break;
        } else if (!candidates.isEmpty()) {
            const QString label = inQuotes(step["target"].string());
            return Error{"The label " + label + " could be " + page.describeCandidates(candidates) + '.'};
        }
        // A label that no element has goes as it was written, for the guard and the page to answer.
        ready.append(step);
    }
    return ready;
}

} // namespace

Result<PlannedCall> LabelledBatch::nextCall(SeenPage& seen)
{
    const Json::Array allSteps = m_args["steps"].items();
    Json::Array steps = allSteps.mid(m_sent);
    const Result<const LabelledPage*> page = seen.page();
    // A batch that is too long goes whole, for the tool to refuse.
    const bool canResolve = page && allSteps.size() <= widget::maxStepsPerBatch;
    const auto namesLabel = [&](const Json& step) { return mayNameLabel(step, **page); };

    if (canResolve && std::ranges::any_of(steps, namesLabel)) {
        m_isReading = seen.isOutdated();
        if (m_isReading)
            return PlannedCall{widget::readPageTool};
        const Result<Json::Array> ready = leadingStepsWithIds(steps, **page);
        if (!ready)
            return ready.error();
        steps = *ready;
    }
    m_sent += steps.size();
    Json args = m_args;
    if (!steps.isEmpty())
        args.set("steps", steps);
    return PlannedCall{widget::actOnPageTool, args};
}

void LabelledBatch::take(const engine::ToolResult& result)
{
    if (m_isReading) {
        m_isReading = false;
        return;
    }
    if (!result.ok || m_sent == m_args["steps"].items().size()) {
        m_isFinished = true;
        return;
    }
    // Later steps must not run after a held press, nor after an operator has answered in the page's place.
    const Json content = contentOf(result);
    m_isFinished = content.find("held") || !content.find("results");
}

} // namespace drawbridge::agents
