#include "lib/runtime/demo/narration.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/notices.h"
#include "lib/runtime/demo/audience.h"

namespace drawbridge::demo {
namespace {

/// `naming` with the element's label for its %1, where the audience can read that label, and otherwise `nameless`.
QString aboutElement(const client::BridgedPage& page, const QString& target, const QString& naming,
                     const QString& nameless)
{
    const QString language = page.language().section('-', 0, 0).toLower();
    const bool isReadable = language.isEmpty() || language == audienceLanguage();
    return isReadable ? naming.arg(client::labelOf(page, target)) : nameless;
}

} // namespace

QString Narration::ofReading()
{
    return tr("The agent **reads the page**, as a list of its elements and their values.");
}

QString Narration::ofScroll(const client::BridgedPage& page, const QString& target)
{
    const QString nameless = tr("The agent **scrolls** the page.");
    return target.isEmpty() ? nameless : aboutElement(page, target, tr("The agent scrolls to **%1**."), nameless);
}

QString Narration::ofStep(const client::BridgedPage& page, const widget::Step& step, const QString& id)
{
    const auto words = [&](const QString& naming, const QString& nameless) {
        return aboutElement(page, id.isEmpty() ? step.target : id, naming, nameless);
    };
    const std::optional<page::Op> op = page.opNamed(step.op);
    if (op == page::Op::Click)
        return words(tr("The agent presses **%1**."), tr("The agent presses **a button**."));
    if (op == page::Op::Check && step.checked.value_or(true))
        return words(tr("The agent ticks **%1**."), tr("The agent ticks **a box**."));
    if (op == page::Op::Check)
        return words(tr("The agent unticks **%1**."), tr("The agent unticks **a box**."));
    if (op == page::Op::Select)
        return words(tr("The agent makes a choice under **%1**."), tr("The agent makes **a choice**."));
    return words(tr("The agent fills in **%1**."), tr("The agent fills in **a field**."));
}

QString Narration::ofRefusal(widget::Reason reason)
{
    return tr("The page **refuses**: %1").arg(client::notices::forReason(reason));
}

} // namespace drawbridge::demo
