#pragma once

#include "lib/protocol/widget/widget.h"
#include "lib/trace/lint/pagewatch.h"

#include <deque>

namespace drawbridge::lint {

/// The page bridge on one connection: requests, their replies and their deadlines.
class BridgeMachine
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    explicit BridgeMachine(Journal& journal) : m_journal(journal), m_page(journal) {}

    /// `message` is the one that the turn answers, when the trace shows which that is.
    void beginTurn(const widget::Message* message);
    /// `facts` already names the turn. `streamed` says whether that has sent any text.
    void requested(const Frame& frame, Facts& facts, bool streamed);
    /// The same without the rules of a turn, for a request that the composer or a fault sent.
    void awaitReply(const Frame& frame, Facts& facts);
    /// `mayBeUnseen` allows for a request from before the capture.
    void replied(const Frame& frame, Facts& facts, bool mayBeUnseen);

    /// Gives the requests that the server still waits for their whole time again, from `time`.
    void restartDeadlines(qint64 time);
    /// Reports the requests whose deadline is over.
    void advance(qint64 time);
    /// The server has sent a piece of its answer.
    void answerGoesOn(const Frame& token);
    /// The server has ended the turn. It is at fault for each request that still had time, and the page for the others.
    void turnEnded(const Frame& last);

private:
    struct OpenRequest {
        int exchange = none;
        Place place;
        Json json;
        /// Nobody waits for its reply any more.
        bool settled = false;
        bool reportedAsUnanswered = false;
        /// The token that came while it was waiting.
        qint64 earlyToken = none;
    };

    void checkBinding(const Frame& frame);
    void checkRepetition(const Frame& request);
    void settle(OpenRequest& open);
    void reportSilence(OpenRequest& open);
    bool isOfThisTurn(const OpenRequest& open) const;
    /// Whether the server, at `time`, should still be waiting for the reply.
    bool isAwaited(const OpenRequest& open, qint64 time);

    Journal& m_journal;
    PageWatch m_page;
    std::deque<OpenRequest> m_open;
    int m_unsettled = 0;
    int m_latest = none;

    // Of the running turn.
    bool m_offerKnown = false;
    std::optional<widget::PageOffer> m_offer;
    int m_exchanges = 0;
    qint64 m_firstEntry = none;
    bool m_silent = false;
};

} // namespace drawbridge::lint
