#include "lib/runtime/demo/pagework.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/notices.h"
#include "lib/runtime/demo/stage.h"

namespace drawbridge::demo {
namespace {

/// Long enough to see a request on the sequence strip before its reply.
constexpr Millis prefetchGlance{500};

QString narration(const client::BridgedPage& page, const widget::Step& step, const QString& id)
{
    const QString label = client::labelOf(page, id.isEmpty() ? step.target : id);
    const std::optional<page::Op> op = page.opNamed(step.op);
    if (op == page::Op::Click)
        return PageWork::tr("The agent presses **%1**.").arg(label);
    if (op == page::Op::Check && step.checked.value_or(true))
        return PageWork::tr("The agent ticks **%1**.").arg(label);
    if (op == page::Op::Check)
        return PageWork::tr("The agent unticks **%1**.").arg(label);
    if (op == page::Op::Select)
        return PageWork::tr("The agent makes a choice under **%1**.").arg(label);
    return PageWork::tr("The agent fills in **%1**.").arg(label);
}

} // namespace

void PageWork::take(const client::BridgeCall& call)
{
    if (call.request["type"].string() == widget::PageDo::type) {
        m_pacer.append({[this, call] {
            m_pacer.insert({nextStep(call, m_beginRun(call.request))});
            return Millis(0);
        }});
        return;
    }
    if (call.request["reason"].string() == nameOf(widget::ReadReason::Prefetch))
        m_pacer.append({[this, call] { return answerAfter(prefetchGlance, call); }});
    else
        m_pacer.append({[this, call] { return readOrScroll(call); }, Cue::Opens::Caption});
}

Millis PageWork::answerAfter(Millis wait, const client::BridgeCall& call)
{
    client::BridgeCall paced = call;
    paced.reply = [this, call](const Json& reply) {
        m_pacer.insert({{[call, reply] {
            call.reply(reply);
            return Millis(0);
        }}});
    };
    m_page.answer(paced);
    return wait;
}

Millis PageWork::readOrScroll(const client::BridgeCall& call)
{
    const QString& target = call.request["target"].string();
    QString text = tr("The agent **scrolls** the page.");
    if (call.request["type"].string() == widget::PageElementsRequest::type)
        text = tr("The agent **reads the page**, as a list of its elements and their values.");
    else if (!target.isEmpty())
        text = m_captions.value(target, tr("The agent scrolls to **%1**.").arg(client::labelOf(m_page, target)));
    const Millis wait = answerAfter(readingTime(text), call);
    const std::optional<widget::Element> element = m_page.find(target);
    m_stage.setCaption({tr("On the page"), text});
    m_stage.setPointer(element ? Pointer{Pointer::Hand::Agent, element->id} : Pointer());
    return wait;
}

Cue PageWork::nextStep(const client::BridgeCall& call, const std::shared_ptr<StepRun>& run)
{
    if (run->atEnd()) {
        return {[call, run] {
            run->finish(call.reply);
            return Millis(0);
        }};
    }
    const int index = run->position();
    const widget::Step step = run->steps().at(index);
    const QString badge = tr("Step %1 of %2").arg(index + 1).arg(run->steps().size());
    const auto showResult = [this, call, run, step, badge](const widget::StepResult& result) {
        if (result.reason && !m_captions.contains(step.target))
            m_stage.setCaption({badge, tr("The page **refuses**: %1").arg(client::notices::forReason(*result.reason))});
        m_pacer.insert({nextStep(call, run)});
    };
    const auto apply = [this, run, showResult] {
        run->applyNext(showResult);
        return readingTime(m_stage.caption().text) - Pointer::travelTime;
    };
    const auto approach = [this, call, run, step, badge, index, apply] {
        const QString id = run->nextId();
        call.beginStep(index, id);
        m_stage.setCaption({badge, m_captions.value(step.target, narration(m_page, step, id))});
        m_stage.setPointer({id.isEmpty() ? Pointer::Hand::Nobody : Pointer::Hand::Agent, id});
        m_pacer.insert({{apply}});
        return Pointer::travelTime + Millis(150);
    };
    return {approach, Cue::Opens::Caption};
}

} // namespace drawbridge::demo
