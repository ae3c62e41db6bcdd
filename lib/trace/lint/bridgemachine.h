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
    /// `mayBeUnseen` allows for a request from before the capture.
    void replied(const Frame& frame, Facts& facts, bool mayBeUnseen);

    /// Gives the requests that the server still waits for their whole time again, from `time`.
    void restartDeadlines(qint64 time);
    /// Reports the requests whose deadline is over.
    void advance(qint64 time);
    /// Reports every open request: the server has given its answer without them.
    void giveUp();

private:
    struct OpenRequest {
        int exchange = none;
        Place place;
        Json json;
        bool reported = false;
    };

    void checkBinding(const Frame& frame);
    void reportSilence(OpenRequest& open);

    Journal& m_journal;
    PageWatch m_page;
    std::deque<OpenRequest> m_open;
    int m_unreported = 0;
    int m_latest = none;

    // Of the running turn.
    bool m_offerKnown = false;
    std::optional<widget::PageOffer> m_offer;
    int m_exchanges = 0;
    qint64 m_firstEntry = none;
    bool m_silent = false;
};

} // namespace drawbridge::lint
