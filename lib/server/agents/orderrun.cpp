#include "lib/server/agents/orderrun.h"

#include "lib/server/agents/orderreport.h"
#include "lib/server/agents/pagesummary.h"
#include "lib/server/agents/pagewords.h"

namespace drawbridge::agents {
namespace {

widget::Step stepFor(const OrderPlan& plan)
{
    const QString& id = plan.target.element.id;
    if (plan.verb == Verb::Fill)
        return {"fill", id, plan.value};
    if (plan.verb == Verb::Choose)
        return {"select", id, plan.value};
    if (plan.verb == Verb::Press)
        return {"click", id};
    return {"check", id, {}, plan.verb == Verb::Check};
}

} // namespace

std::optional<OrderRun> OrderRun::of(const QString& message, bool mayAct)
{
    OrderRun run;
    run.m_orders = ordersIn(message);
    run.m_mayAct = mayAct;
    if (run.m_orders.isEmpty())
        return std::nullopt;
    if (message.size() > maxOrderCharacters || run.m_orders.size() > maxOrders) {
        run.m_orders.clear();
        run.stop(QString("That is too much for one message, so I did none of it. I take up to %1 orders and %2 "
                         "characters.")
                     .arg(maxOrders)
                     .arg(maxOrderCharacters));
    }
    return run;
}

std::optional<PlannedCall> OrderRun::nextCall(SeenPage& seen)
{
    while (m_plans.isEmpty() && !m_orders.isEmpty()) {
        if (seen.isOutdated())
            return PlannedCall{widget::readPageTool};
        const Result<const LabelledPage*> page = seen.page();
        if (!page) {
            m_orders.removeFirst();
            stop(page.error().message);
        } else if (m_orders.first().verb() == Verb::Look) {
            m_orders.removeFirst();
            m_paragraphs.append(summaryOf(**page));
        } else {
            planNextCall(**page);
        }
    }
    if (m_plans.isEmpty())
        return std::nullopt;
    return callForPlans();
}

/// Fills share a call with the order after them. Anything else may change the page, which is then read again.
void OrderRun::planNextCall(const LabelledPage& page)
{
    while (!m_orders.isEmpty() && m_plans.size() < widget::maxStepsPerBatch) {
        const Verb verb = m_orders.first().verb();
        const bool isStep = verb != Verb::Scroll && verb != Verb::Look;
        if (!isStep && !m_plans.isEmpty())
            return;
        regroupFirstOrder(m_orders, page);
        const Result<OrderPlan> plan = planOrder(m_orders.first(), page);
        // The fills before it may bring its target onto the page, so they go first.
        if (!plan && !m_plans.isEmpty())
            return;

        m_orders.removeFirst();
        if (isStep && !m_mayAct)
            return stop("This widget lets me read its page, but not act on it.");
        if (!plan)
            return stop(plan.error().message);
        m_plans.append(*plan);
        if (plan->verb != Verb::Fill)
            return;
    }
}

PlannedCall OrderRun::callForPlans() const
{
    const OrderPlan& first = m_plans.first();
    Json args;
    if (first.verb == Verb::Scroll) {
        if (first.direction)
            args.set("direction", nameOf(*first.direction));
        else
            args.set("target", first.target.element.id);
        return {widget::scrollPageTool, args};
    }
    QList<widget::Step> steps;
    for (const OrderPlan& plan : m_plans)
        steps.append(stepFor(plan));
    args.set("steps", encode(steps));
    return {widget::actOnPageTool, args};
}

void OrderRun::take(const engine::ToolResult& result)
{
    const QList<OrderPlan> plans = std::exchange(m_plans, {});
    if (plans.isEmpty())
        return;
    const Json content = contentOf(result);
    if (content.isNull())
        stop("I did not hear back from the page. I was told: " + inQuotes(result.content));
    else if (plans.first().verb == Verb::Scroll)
        takeScrollResult(plans.first(), content);
    else
        takeStepResults(plans, content);
}

void OrderRun::takeScrollResult(const OrderPlan& plan, const Json& content)
{
    const auto scrolled = decode<widget::PageScrolled>(content, Keys::Forgiving);
    if (!scrolled->ok)
        stop(describeFailure(plan, {.reason = scrolled->reason}));
    else if (scrolled->handledByHost)
        m_paragraphs.append("The site scrolls to " + inQuotes(plan.target.name) + " by itself, so I left that to it.");
    else
        m_paragraphs.append(describeSuccess(plan, {}));
}

void OrderRun::takeStepResults(const QList<OrderPlan>& plans, const Json& content)
{
    const auto done = decode<widget::PageDone>(content, Keys::Forgiving);
    for (qsizetype index = 0; index < plans.size(); ++index) {
        const OrderPlan& plan = plans[index];
        widget::StepResult result = done->results.value(index);
        if (result.ok) {
            m_paragraphs.append(describeSuccess(plan, result));
            continue;
        }
        if (planSecondTry(plan, result))
            return;

        // A step that has no result was kept back by the server's guard, or the page fell silent before it.
        const qsizetype ordersDropped = plans.size() - index - 1;
        const bool wasTried = index < done->results.size();
        if (!wasTried && content.find("held"))
            return stop(describeHeldPress(plan), ordersDropped);
        if (!wasTried && content.find("error"))
            return stop("I did not hear back from the page. I was told: " + inQuotes(content["error"].text()));
        if (!wasTried && content.find("blocked"))
            result.reason = widget::Reason::SubmitBlocked;
        return stop(describeFailure(plan, result), ordersDropped);
    }
    const QString changes = describeChanges(*done);
    if (!changes.isEmpty())
        m_paragraphs.last() += ' ' + changes;
}

/// A dropdown may show its options only once it is open, so the first try cannot know how they are spelt.
bool OrderRun::planSecondTry(const OrderPlan& plan, const widget::StepResult& result)
{
    if (plan.verb != Verb::Choose || plan.isSecondTry || result.reason != widget::Reason::NoSuchOption)
        return false;
    const QList<widget::Option> meant = optionsMeantBy(plan.value, result.options);
    if (meant.size() != 1 || meant.first().label == plan.value)
        return false;
    m_plans.append({.verb = Verb::Choose, .target = plan.target, .value = meant.first().label, .isSecondTry = true});
    return true;
}

void OrderRun::stop(const QString& why, qsizetype ordersDropped)
{
    m_paragraphs.append(why);
    const qsizetype ordersLeft = m_orders.size() + ordersDropped;
    m_orders.clear();
    if (ordersLeft == 1)
        m_paragraphs.append("I stopped there, and did not follow the order after it.");
    else if (ordersLeft > 1)
        m_paragraphs.append(QString("I stopped there, and did not follow the %1 orders after it.").arg(ordersLeft));
}

} // namespace drawbridge::agents
