#include "lib/client/simulator/heldactions.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/notices.h"
#include "lib/model/page/page.h"

namespace drawbridge::client {

HeldActions::HeldActions(page::Page& page, Transcript& transcript) : m_page(page), m_transcript(transcript)
{
    connect(&page, &page::Page::rebuilt, this, &HeldActions::lapse);
}

void HeldActions::offer(const widget::Done& done, const QString& language)
{
    if (done.actions.isEmpty())
        return;
    lapse();
    const widget::ConfirmStrings ours = widget::ConfirmStrings::inLanguage(language);
    const widget::ConfirmStrings theirs = done.confirmStrings.value_or(ours);
    const auto wording = [&](QString widget::ConfirmStrings::*string) {
        return (theirs.*string).trimmed().isEmpty() ? ours.*string : theirs.*string;
    };
    for (widget::Action action : done.actions.mid(0, maxPerAnswer)) {
        if (!action.kind)
            continue;
        const bool press = action.kind == widget::ActionKind::Press;
        // The visitor must read the name of what would be pressed, whatever the server calls it.
        if (press && (action.label.isEmpty() || m_page.find(action.target)))
            action.label = labelOf(m_page, action.target);
        const ItemId id = m_transcript.add(
            HeldAction{action, wording(press ? &widget::ConfirmStrings::press : &widget::ConfirmStrings::accept),
                       wording(press ? &widget::ConfirmStrings::dontPress : &widget::ConfirmStrings::decline)});
        m_held.append(id);
        if (!press && !action.confirm)
            resolve(id, true, {});
    }
}

void HeldActions::resolve(ItemId id, bool accept, std::optional<widget::SubmitPolicy> policy)
{
    const auto* held = m_transcript.get<HeldAction>(id);
    if (!held || !m_held.removeOne(id))
        return;
    const Result<void> done = accept ? carryOut(widget::Action(held->action), policy) : Result<void>();
    m_transcript.edit<HeldAction>(id, [&](HeldAction& action) {
        using enum HeldAction::State;
        action.state = !done ? Failed : accept ? Done : Declined;
        action.problem = done ? QString() : done.error().message;
    });
}

Result<void> HeldActions::carryOut(const widget::Action& action, std::optional<widget::SubmitPolicy> policy)
{
    if (action.kind == widget::ActionKind::Navigate)
        return navigate(action.url) ? Result<void>() : Error{tr("It is not an http or https address.")};
    const page::Node* button = m_page.find(action.target);
    const bool barred = policy == widget::SubmitPolicy::Never && button && button->element->submit;
    const page::StepRefusal refusal = barred ? widget::Reason::SubmitBlocked : m_page.pressHeld(action.target).reason;
    return refusal ? Error{notices::forReason(*refusal)} : Result<void>();
}

bool HeldActions::navigate(const QString& url)
{
    const QUrl target = QUrl(m_page.url()).resolved(QUrl(url));
    if (url.isEmpty() || !isWebUrl(target))
        return false;
    m_page.navigate(target.toString());
    return true;
}

void HeldActions::lapse()
{
    for (const ItemId id : std::exchange(m_held, {}))
        m_transcript.edit<HeldAction>(id, [](HeldAction& action) { action.state = HeldAction::State::Lapsed; });
}

} // namespace drawbridge::client
