#include "lib/client/simulator/heldactions.h"

#include "lib/client/simulator/captions.h"
#include "lib/client/simulator/foreignframes.h"

namespace drawbridge::client {
namespace {

QString unlessBlank(const QString& text, const QString& fallback)
{
    return text.trimmed().isEmpty() ? fallback : text;
}

} // namespace

HeldActions::HeldActions(BridgedPage& page, Transcript& transcript) : m_page(&page), m_transcript(transcript)
{
    setPage(page);
}

void HeldActions::setPage(BridgedPage& page)
{
    lapse();
    m_page->disconnect(this);
    m_page = &page;
    connect(m_page, &BridgedPage::replaced, this, &HeldActions::lapse);
}

void HeldActions::offer(const widget::Done& done, const QString& language)
{
    if (done.actions.isEmpty())
        return;
    ++m_pageCalls;
    // A button may have changed its label since the agent read the page.
    m_page->look(this, [this, done, language, asked = m_page] {
        if (asked == m_page)
            show(done, language);
        endPageCall();
    });
}

void HeldActions::show(const widget::Done& done, const QString& language)
{
    lapse();
    const widget::ConfirmStrings ours = widget::ConfirmStrings::inLanguage(language);
    const widget::ConfirmStrings theirs = done.confirmStrings.value_or(ours);
    for (const widget::Action& action : done.actions.mid(0, maxPerAnswer)) {
        if (!canCarryOut(action))
            continue;
        if (action.kind == widget::ActionKind::Press) {
            hold({namedByPage(action), unlessBlank(theirs.press, ours.press),
                  unlessBlank(theirs.dontPress, ours.dontPress)});
        } else {
            const ItemId id =
                hold({action, unlessBlank(theirs.accept, ours.accept), unlessBlank(theirs.decline, ours.decline)});
            if (!needsConsent(action))
                resolve(id, true, {});
        }
    }
}

ItemId HeldActions::hold(const HeldAction& action)
{
    const ItemId id = m_transcript.add(action);
    m_held.append(id);
    return id;
}

widget::Action HeldActions::namedByPage(widget::Action press) const
{
    // The visitor must read the name of what would be pressed, whatever the server calls it.
    if (press.label.isEmpty() || m_page->find(press.target))
        press.label = labelOf(*m_page, press.target);
    return press;
}

bool HeldActions::needsConsent(const widget::Action& navigation) const
{
    if (navigation.confirm)
        return true;
    // An address that is refused in any case is not worth a question.
    const QUrl target = addressFrom(navigation.url);
    return isWebUrl(target) && !m_page->mayNavigateUnasked(target);
}

QUrl HeldActions::addressFrom(const QString& url) const
{
    return QUrl(m_page->url()).resolved(QUrl(url));
}

void HeldActions::resolve(ItemId id, bool accept, std::optional<widget::SubmitPolicy> policy)
{
    const auto* held = m_transcript.get<HeldAction>(id);
    if (!held || !m_held.contains(id))
        return;
    const widget::Action action = held->action;
    if (accept && action.kind == widget::ActionKind::Press) {
        // It stays held during this look, so that it lapses if another document comes in the meantime.
        ++m_pageCalls;
        m_page->look(this, [this, id, policy] {
            press(id, policy);
            endPageCall();
        });
        return;
    }

    using enum HeldAction::State;
    m_held.removeOne(id);
    if (!accept)
        conclude(id, Declined);
    else if (navigate(action.url))
        conclude(id, Done);
    else
        conclude(id, Failed, tr("It is not an http or https address."));
}

void HeldActions::press(ItemId id, std::optional<widget::SubmitPolicy> policy)
{
    const bool wasStillHeld = m_held.removeOne(id);
    const auto* held = m_transcript.get<HeldAction>(id);
    if (!wasStillHeld || !held)
        return;
    using enum HeldAction::State;
    if (!m_page->problem().isEmpty())
        return conclude(id, Failed, m_page->problem());

    // The visitor agreed to a name. The element may have been renamed since, or may have been absent then.
    const widget::Action action = held->action;
    const bool hasAnotherName = m_page->find(action.target) && labelOf(*m_page, action.target) != action.label;
    if (hasAnotherName)
        return conclude(id, Failed, tr("The page now gives it another name."));

    ++m_pageCalls;
    m_page->pressHeld(action.target, policy.value_or(m_page->submitPolicy()), this, [this, id](const QString& problem) {
        conclude(id, problem.isEmpty() ? Done : Failed, problem);
        endPageCall();
    });
}

void HeldActions::conclude(ItemId id, HeldAction::State state, const QString& problem)
{
    m_transcript.edit<HeldAction>(id, [&](HeldAction& action) {
        action.state = state;
        action.problem = problem;
    });
}

void HeldActions::endPageCall()
{
    --m_pageCalls;
    emit pageAnswered();
}

bool HeldActions::navigate(const QString& url)
{
    const QUrl target = addressFrom(url);
    if (url.isEmpty() || !isWebUrl(target))
        return false;
    m_page->navigate(target);
    return true;
}

void HeldActions::lapse()
{
    const QList<ItemId> lapsed = std::exchange(m_held, {});
    for (const ItemId id : lapsed)
        conclude(id, HeldAction::State::Lapsed);
}

} // namespace drawbridge::client
