#include "lib/runtime/demo/pagework.h"

#include "lib/runtime/demo/audience.h"
#include "lib/runtime/demo/narration.h"
#include "lib/runtime/demo/stage.h"

namespace drawbridge::demo {
namespace {

/// Long enough to see a request on the sequence strip before its reply.
constexpr Millis prefetchGlance{500};

Cue owed(std::function<Millis()> run, Cue::Opens opens = Cue::Opens::Nothing)
{
    return {std::move(run), opens, true};
}

} // namespace

void PageWork::take(const client::BridgeCall& call)
{
    if (call.request["type"].string() == widget::PageDo::type) {
        m_pacer.append(owed([this, call] {
            m_pacer.insert({nextStep(call, m_beginRun(call.request))});
            return Millis(0);
        }));
        return;
    }
    if (call.request["reason"].string() == nameOf(widget::ReadReason::Prefetch))
        m_pacer.append(owed([this, call] { return answerAfter(prefetchGlance, call); }));
    else
        m_pacer.append(owed([this, call] { return readOrScroll(call); }, Cue::Opens::Caption));
}

Millis PageWork::answerAfter(Millis wait, const client::BridgeCall& call)
{
    client::BridgeCall paced = call;
    paced.reply = [this, call](const Json& reply) {
        m_pacer.insert({owed([call, reply] {
            call.reply(reply);
            return Millis(0);
        })});
    };
    m_page.answer(paced);
    return wait;
}

Millis PageWork::readOrScroll(const client::BridgeCall& call)
{
    const QString& target = call.request["target"].string();
    const bool isReading = call.request["type"].string() == widget::PageElementsRequest::type;
    const QString caption =
        isReading ? Narration::ofReading() : forAudience(m_captions.value(target), Narration::ofScroll(m_page, target));
    const Millis wait = answerAfter(readingTime(caption), call);
    const std::optional<widget::Element> element = m_page.find(target);
    m_stage.setCaption(caption);
    m_stage.setPointer(element ? Pointer{Pointer::Hand::Agent, element->id} : Pointer());
    return wait;
}

QSet<QString> PageWork::elementIds() const
{
    QSet<QString> ids;
    for (const widget::Element& element : m_page.manifest())
        ids.insert(element.id);
    return ids;
}

void PageWork::showWhatAppeared(const QSet<QString>& idsBefore)
{
    const QList<widget::Element> elements = m_page.manifest();
    const auto isNew = [&](const widget::Element& element) { return !idsBefore.contains(element.id); };
    if (const auto first = std::ranges::find_if(elements, isNew); first != elements.end())
        emit m_stage.revealRequested(first->id);
}

Cue PageWork::nextStep(const client::BridgeCall& call, const std::shared_ptr<StepRun>& run)
{
    if (run->atEnd()) {
        return owed([call, run] {
            run->finish(call.reply);
            return Millis(0);
        });
    }
    const int index = run->position();
    const widget::Step step = run->steps().at(index);
    const auto apply = [this, call, run, step] {
        run->applyNext([this, call, run, step, idsBefore = elementIds()](const widget::StepResult& result) {
            if (result.reason)
                m_stage.setCaption(forAudience(m_captions.value(step.target), Narration::ofRefusal(*result.reason)));
            showWhatAppeared(idsBefore);
            m_pacer.insert({nextStep(call, run)});
        });
        return readingTime(m_stage.caption()) - Pointer::travelTime;
    };
    const auto approach = [this, call, run, step, index, apply] {
        const QString id = run->nextId();
        call.beginStep(index, id);
        m_stage.setCaption(forAudience(m_captions.value(step.target), Narration::ofStep(m_page, step, id)));
        m_stage.setPointer({id.isEmpty() ? Pointer::Hand::Nobody : Pointer::Hand::Agent, id});
        m_pacer.insert({owed(apply)});
        return Pointer::travelTime + Millis(150);
    };
    return owed(approach, Cue::Opens::Caption);
}

} // namespace drawbridge::demo
