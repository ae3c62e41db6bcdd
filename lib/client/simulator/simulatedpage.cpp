#include "lib/client/simulator/simulatedpage.h"

#include "lib/client/simulator/notices.h"
#include "lib/model/page/batch.h"
#include "lib/model/page/bridge.h"
#include "lib/model/page/manifest.h"

namespace drawbridge::client {

SimulatedPage::SimulatedPage(page::Page& page) : m_page(page)
{
    connect(&page, &page::Page::changed, this, &BridgedPage::changed);
    connect(&page, &page::Page::rebuilt, this, &BridgedPage::replaced);
}

QString SimulatedPage::url() const
{
    return m_page.url();
}

widget::SubmitPolicy SimulatedPage::submitPolicy() const
{
    return m_page.submitPolicy();
}

std::optional<page::Op> SimulatedPage::opNamed(const QString& name) const
{
    return m_page.description().opNamed(name);
}

QStringList SimulatedPage::pressed() const
{
    return m_page.pressed();
}

QString SimulatedPage::language() const
{
    return m_page.language();
}

widget::KindCounts SimulatedPage::counts() const
{
    return m_page.counts();
}

QList<widget::Element> SimulatedPage::manifest() const
{
    return m_page.manifest();
}

std::optional<widget::Element> SimulatedPage::find(const QString& target) const
{
    const page::Node* node = m_page.find(target);
    return node ? std::optional(page::manifestEntry(*node)) : std::nullopt;
}

void SimulatedPage::answer(const BridgeCall& call)
{
    if (call.request["type"].string() != widget::PageDo::type)
        return call.reply(*page::answer(m_page, call.request));
    page::Batch batch(m_page, call.request);
    while (!batch.atEnd()) {
        const int step = int(batch.results().size());
        const page::Node* node = batch.resolve(batch.steps().at(step).target);
        call.beginStep(step, node ? node->id : QString());
        batch.applyNext();
    }
    call.reply(batch.finish());
}

void SimulatedPage::pressHeld(const QString& target, widget::SubmitPolicy policy, QObject*,
                              std::function<void(const QString& problem)> then)
{
    const page::Node* button = m_page.find(target);
    const bool barred = policy == widget::SubmitPolicy::Never && button && button->element->submit;
    if (barred)
        return then(notices::forReason(widget::Reason::SubmitBlocked));
    const page::StepRefusal refusal = m_page.pressHeld(target).reason;
    then(refusal ? notices::forReason(*refusal) : QString());
}

void SimulatedPage::navigate(const QUrl& url)
{
    m_page.navigate(url.toString());
}

} // namespace drawbridge::client
