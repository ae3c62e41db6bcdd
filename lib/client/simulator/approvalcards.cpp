#include "lib/client/simulator/approvalcards.h"

#include "lib/client/simulator/notices.h"

namespace drawbridge::client {
namespace {

/// The longest that a request can still be open, whatever the two machines' clocks say.
std::optional<Millis> lifetimeOf(const session::ApprovalRequestBlock& request)
{
    constexpr double secondsInAYear = 365.0 * 24 * 3600;
    double seconds = 0;
    for (const session::ReviewConfig& config : request.reviewConfigs)
        seconds = std::max(seconds, config.timeout);
    if (seconds <= 0)
        return std::nullopt;
    return Millis(qint64(std::min(seconds, secondsInAYear) * 1000));
}

} // namespace

ItemId ApprovalCards::add(const session::ApprovalRequestBlock& request)
{
    if (request.actions.size() > maxActions)
        return m_transcript.add(notices::undecidable(request.actions.size(), maxActions));
    ApprovalCard card{request};
    card.decisions.resize(request.actions.size());
    const std::optional<Millis> lifetime = lifetimeOf(request);
    if (lifetime) {
        // A replayed request has less time left than it started with.
        const Millis left(parseIsoTime(request.expiresAt).value_or(0) - m_clock.utc());
        const bool isPlausible = left > Millis(0) && left < *lifetime;
        card.deadline = m_clock.now() + (isPlausible ? left : *lifetime);
    }
    const ItemId id = m_transcript.add(std::move(card));
    Timer& expiry = m_cards.try_emplace(id, m_clock).first->second;
    if (lifetime)
        expiry.start(*lifetime, [this, id] { close(id, ApprovalCard::State::TimedOut); });
    return id;
}

ItemId ApprovalCards::end(const QString& key, ApprovalCard::State state, const QString& decidedBy)
{
    const auto found = std::find_if(m_cards.rbegin(), m_cards.rend(), [&](const auto& entry) {
        const auto* card = m_transcript.get<ApprovalCard>(entry.first);
        return card && (key.isEmpty() || card->request.approvalKey == key);
    });
    if (found == m_cards.rend())
        return 0;
    const ItemId id = found->first;
    m_cards.erase(id);
    m_transcript.edit<ApprovalCard>(id, [&](ApprovalCard& card) {
        card.state = state;
        card.decidedBy = decidedBy;
        // Someone else may have decided first, so our own decisions no longer count.
        card.decisions.fill(std::nullopt);
    });
    return id;
}

void ApprovalCards::close(ItemId id, ApprovalCard::State state)
{
    m_transcript.edit<ApprovalCard>(id, [state](ApprovalCard& card) {
        if (!card.isLive())
            return;
        card.state = state;
        card.decisions.fill(std::nullopt);
    });
}

void ApprovalCards::endAll(ApprovalCard::State state)
{
    const std::map<ItemId, Timer> ended = std::exchange(m_cards, {});
    for (const auto& [id, expiry] : ended)
        close(id, state);
}

void ApprovalCards::setDecisions(ItemId id, const QList<Decision>& decisions)
{
    m_transcript.edit<ApprovalCard>(id, [&](ApprovalCard& card) {
        // A decision of an unknown shape is left out, and then nothing tells which action the others belong to.
        if (card.state == ApprovalCard::State::Decided && decisions.size() == card.decisions.size())
            std::ranges::copy(decisions, card.decisions.begin());
    });
}

bool ApprovalCards::decide(ItemId id, qsizetype action, const Decision& decision)
{
    bool complete = false;
    m_transcript.edit<ApprovalCard>(id, [&](ApprovalCard& card) {
        if (card.state != ApprovalCard::State::Open || action < 0 || action >= card.decisions.size())
            return;
        card.decisions[action] = decision;
        card.refusal.clear();
        complete = std::ranges::all_of(card.decisions, [](const auto& each) { return each.has_value(); });
        if (complete)
            card.state = ApprovalCard::State::Sending;
    });
    return complete;
}

QList<ItemId> ApprovalCards::sending() const
{
    QList<ItemId> ids;
    for (const auto& [id, expiry] : m_cards) {
        const auto* card = m_transcript.get<ApprovalCard>(id);
        if (card && card->state == ApprovalCard::State::Sending)
            ids.append(id);
    }
    return ids;
}

session::ApprovalFrame ApprovalCards::frameFor(ItemId id, const QString& sessionId) const
{
    const ApprovalCard& card = *m_transcript.get<ApprovalCard>(id);
    session::ApprovalFrame frame{sessionId, card.request.approvalKey};
    for (const std::optional<Decision>& decision : card.decisions)
        frame.decisions.append(*decision);
    return frame;
}

bool ApprovalCards::refuse(const session::ErrorFrame& error)
{
    const ItemId id = sending().value(0);
    const auto code = enumFromName<session::ErrorCode>(error.code);
    m_transcript.edit<ApprovalCard>(id, [&](ApprovalCard& card) {
        card.decisions.fill(std::nullopt);
        if (code == session::ErrorCode::AlreadyDecided) {
            card.state = ApprovalCard::State::Decided;
            return;
        }
        card.state = ApprovalCard::State::Open;
        // A server that names no approver shows only now that the decision is not the user's to make.
        if (code == session::ErrorCode::Forbidden)
            card.request.approver = Approval::Operator;
        else
            card.refusal = error.message.isEmpty() ? error.code : error.message;
    });
    return id != 0;
}

} // namespace drawbridge::client
