#include "lib/runtime/demo/pagework.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/notices.h"
#include "lib/model/page/batch.h"
#include "lib/model/page/bridge.h"
#include "lib/runtime/demo/stage.h"

namespace drawbridge::demo {
namespace {

/// Long enough to see a request on the sequence strip before its reply.
constexpr Millis prefetchGlance{500};

QString narration(const page::Page& page, const widget::Step& step, const page::Node* node)
{
    const QString label = client::labelOf(page, node ? node->id : step.target);
    const std::optional<page::Op> op = page.description().opNamed(step.op);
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
            m_pacer.insert({nextStep(call, std::make_shared<page::Batch>(m_page, call.request))});
            return Millis(0);
        }});
        return;
    }
    if (call.request["reason"].string() == u"prefetch")
        m_pacer.append({[this, call] { return answerAfter(prefetchGlance, call); }});
    else
        m_pacer.append({[this, call] { return readOrScroll(call); }, Cue::Opens::Caption});
}

Millis PageWork::answerAfter(Millis wait, const client::BridgeCall& call)
{
    m_pacer.insert({{[call, reply = *page::answer(m_page, call.request)] {
        call.reply(reply);
        return Millis(0);
    }}});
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
    const page::Node* node = m_page.find(target);
    m_stage.setCaption({tr("On the page"), text});
    m_stage.setPointer(node ? Pointer{Pointer::Hand::Agent, node->id} : Pointer());
    return wait;
}

Cue PageWork::nextStep(const client::BridgeCall& call, const std::shared_ptr<page::Batch>& batch)
{
    if (batch->atEnd()) {
        return {[call, batch] {
            call.reply(batch->finish());
            return Millis(0);
        }};
    }
    const auto index = int(batch->results().size());
    const widget::Step step = batch->steps().at(index);
    const QString badge = tr("Step %1 of %2").arg(index + 1).arg(batch->steps().size());
    const auto apply = [this, call, batch, step, badge] {
        const widget::StepResult result = batch->applyNext();
        if (result.reason && !m_captions.contains(step.target))
            m_stage.setCaption({badge, tr("The page **refuses**: %1").arg(client::notices::forReason(*result.reason))});
        m_pacer.insert({nextStep(call, batch)});
        return readingTime(m_stage.caption().text) - Pointer::travelTime;
    };
    const auto approach = [this, call, batch, step, badge, index, apply] {
        const page::Node* node = batch->resolve(step.target);
        const QString id = node ? node->id : QString();
        call.beginStep(index, id);
        m_stage.setCaption({badge, m_captions.value(step.target, narration(m_page, step, node))});
        m_stage.setPointer({node ? Pointer::Hand::Agent : Pointer::Hand::Nobody, id});
        m_pacer.insert({{apply}});
        return Pointer::travelTime + Millis(150);
    };
    return {approach, Cue::Opens::Caption};
}

} // namespace drawbridge::demo
