#pragma once

#include "lib/client/simulator/transcript.h"
#include "lib/protocol/session/session.h"

#include <map>

namespace drawbridge::client {

/// Keeps a transcript's approval cards true to what the server has said of them, and to their deadlines.
class ApprovalCards
{
public:
    /// A request with more actions cannot be shown whole, and so is not offered for a decision.
    static constexpr qsizetype maxActions = 50;

    ApprovalCards(Transcript& transcript, Clock& clock) : m_transcript(transcript), m_clock(clock) {}

    ItemId add(const session::ApprovalRequestBlock& request);
    /// Gives the card that ended, or 0 when no card has the key. An empty key, as some servers send, means the newest.
    ItemId end(const QString& key, ApprovalCard::State state, const QString& decidedBy = {});
    void endAll(ApprovalCard::State state);
    /// Shows what the server says was decided.
    void setDecisions(ItemId card, const QList<Decision>& decisions);

    /// Notes the user's decision on one action. True when that completes an open card, which is then Sending.
    bool decide(ItemId card, qsizetype action, const Decision& decision);
    /// The cards whose decisions the server has not answered, oldest first.
    QList<ItemId> sending() const;
    session::ApprovalFrame frameFor(ItemId card, const QString& sessionId) const;
    /// Applies an error frame to the oldest card that is Sending. False when there is none.
    bool refuse(const session::ErrorFrame& error);

private:
    void close(ItemId card, ApprovalCard::State state);

    Transcript& m_transcript;
    Clock& m_clock;
    /// This turn's cards, each with the timer of its deadline.
    std::map<ItemId, Timer> m_cards;
};

} // namespace drawbridge::client
