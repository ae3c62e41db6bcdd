#include "lib/runtime/demo/handwatch.h"

#include "lib/base/core/worker.h"

#include <QScopedValueRollback>

namespace drawbridge::demo {

HandWatch::HandWatch(const client::Transcript& transcript) : m_transcript(transcript)
{
    connect(&transcript, &client::Transcript::added, this, &HandWatch::noteAdded);
    connect(&transcript, &client::Transcript::changed, this, &HandWatch::noteChanged);
}

void HandWatch::sayUnnoticed(const std::function<void()>& say)
{
    const QScopedValueRollback speaking(m_isScriptSpeaking, true);
    say();
}

void HandWatch::noteAdded(client::ItemId id)
{
    if (m_transcript.get<client::UserMessage>(id) && !m_isScriptSpeaking)
        emit said();
    if (m_transcript.get<client::ApprovalCard>(id))
        m_undecided.insert(id);
    if (!m_transcript.get<client::HeldAction>(id))
        return;
    // A navigation that needs no consent is added as held, and then accepted at once by the client itself.
    postTo(this, [this, id] {
        const auto* held = m_transcript.get<client::HeldAction>(id);
        if (held && held->state == client::HeldAction::State::Held)
            m_undecided.insert(id);
    });
}

void HandWatch::noteChanged(client::ItemId id)
{
    if (!m_undecided.contains(id))
        return;
    if (const auto* held = m_transcript.get<client::HeldAction>(id)) {
        using enum client::HeldAction::State;
        m_undecided.remove(id);
        if (held->state != Lapsed)
            emit confirmed(held->state != Declined);
        return;
    }
    const client::ApprovalCard& card = *m_transcript.get<client::ApprovalCard>(id);
    if (card.state == client::ApprovalCard::State::Open)
        return;
    m_undecided.remove(id);
    if (card.state == client::ApprovalCard::State::Sending)
        emit decided(card.decisions.first().value_or(Decision()), card.request.actions.first().args);
}

} // namespace drawbridge::demo
