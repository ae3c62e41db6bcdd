#include "lib/runtime/demo/steprun.h"

#include "lib/model/page/batch.h"
#include "lib/model/page/bridge.h"
#include "lib/protocol/dialect/targets.h"

namespace drawbridge::demo {
namespace {

class SimulatedStepRun : public StepRun
{
public:
    SimulatedStepRun(page::Page& page, const Json& request) : m_batch(page, request) {}

    QList<widget::Step> steps() const override { return m_batch.steps(); }
    int position() const override { return int(m_batch.results().size()); }
    bool atEnd() const override { return m_batch.atEnd(); }
    QString nextId() const override
    {
        const page::Node* node = m_batch.resolve(m_batch.steps().at(position()).target);
        return node ? node->id : QString();
    }
    void applyNext(std::function<void(const widget::StepResult&)> then) override { then(m_batch.applyNext()); }
    void finish(std::function<void(const Json&)> then) override { then(m_batch.finish()); }

private:
    page::Batch m_batch;
};

/// A real page's bridge cannot pause within a request, so it gets the steps as several, and their replies are joined.
class RealStepRun : public StepRun
{
public:
    RealStepRun(client::BridgedPage& page, Json request) : m_page(page), m_request(std::move(request))
    {
        const auto batch = decode<widget::PageDo>(m_request);
        if (batch && batch->steps.size() <= widget::maxStepsPerBatch)
            m_steps = batch->steps;
        m_done.plannedSteps = int(m_steps.size());
    }

    QList<widget::Step> steps() const override { return m_steps; }
    int position() const override { return m_position; }
    bool atEnd() const override
    {
        return m_position == m_steps.size() || (m_done.stoppedAt && m_position > *m_done.stoppedAt);
    }
    QString nextId() const override { return m_page.find(m_steps[m_position].target).value_or(widget::Element()).id; }

    void applyNext(std::function<void(const widget::StepResult&)> then) override
    {
        const auto report = [this, then = std::move(then)] {
            const widget::StepResult result = m_done.results.value(m_position);
            ++m_position;
            then(result);
        };
        // The step was sent together with an earlier one, so its result is here already.
        if (m_position < m_done.results.size()) {
            report();
            return;
        }
        Json part = m_request;
        part.set("steps", m_request["steps"].items().mid(m_position, stepsToSendTogether()));
        const auto take = [this, report](const Json& reply) {
            const auto done = decode<widget::PageDone>(reply, Keys::Forgiving);
            join(done ? *done : widget::PageDone());
            report();
        };
        m_page.answer({.request = part, .reply = take, .fail = [take](const QString&) { take({}); }});
    }

    void finish(std::function<void(const Json&)> then) override
    {
        // A request with no step that can be shown is the page's to refuse.
        if (m_steps.isEmpty())
            m_page.answer({.request = m_request, .reply = then});
        else
            then(page::replyTo(m_request, m_done));
    }

private:
    /// `$new` has a meaning only in the request whose step brought the element, which a fill seldom does.
    qsizetype stepsToSendTogether() const
    {
        qsizetype count = 1;
        for (qsizetype later = m_position + 1; later < m_steps.size(); ++later) {
            if (widget::newIndexOf(m_steps[later].target))
                count = later - m_position + 1;
        }
        const bool bringsNothing = m_page.opNamed(m_steps[m_position].op) == page::Op::Fill;
        const bool isNextNew = count > 1 && widget::newIndexOf(m_steps[m_position + 1].target);
        return bringsNothing && !isNextNew ? 1 : count;
    }

    void join(widget::PageDone part)
    {
        if (part.results.isEmpty())
            part.results.append({false, m_steps[m_position].target, widget::Reason::NotFound});
        m_done.results += part.results;
        if (!m_done.results.last().ok)
            m_done.stoppedAt = int(m_done.results.size()) - 1;
        m_done.pressed += part.pressed;
        m_done.rows = part.rows;

        // What one part added and another removed is no change.
        const int undone = cancelOut(m_done.added, part.removed) + cancelOut(m_done.removed, part.added);
        m_done.added = (m_done.added + part.added).mid(0, widget::maxListedChanges);
        m_done.removed = (m_done.removed + part.removed).mid(0, widget::maxListedChanges);
        m_done.addedTotal += part.addedTotal - undone;
        m_done.removedTotal += part.removedTotal - undone;
    }

    /// Takes the elements that are in both lists out of both, and gives their number.
    static int cancelOut(QList<widget::Element>& earlier, QList<widget::Element>& later)
    {
        return int(earlier.removeIf([&](const widget::Element& element) {
            return later.removeIf([&](const widget::Element& other) { return other.id == element.id; }) > 0;
        }));
    }

    client::BridgedPage& m_page;
    Json m_request;
    QList<widget::Step> m_steps;
    int m_position = 0;
    widget::PageDone m_done;
};

} // namespace

std::shared_ptr<StepRun> StepRun::on(page::Page& simulated, const Json& request)
{
    return std::make_shared<SimulatedStepRun>(simulated, request);
}

std::shared_ptr<StepRun> StepRun::on(client::BridgedPage& real, const Json& request)
{
    return std::make_shared<RealStepRun>(real, request);
}

} // namespace drawbridge::demo
