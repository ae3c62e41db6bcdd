#pragma once

#include "store/records.h"

#include <deque>

namespace drawbridge::engine {

class Turn;

/// A conversation that is in use. Its turns run one at a time, in order.
struct Conversation {
    store::ConversationRecord record;
    /// The first is running. The engine owns them.
    std::deque<Turn*> turns;

    bool isBusy() const { return !turns.empty(); }
    /// Has the running turn look again at whether its listener is congested.
    void wake();
    /// Ends the running turn, if there is one, and withdraws its request. Queued turns still run.
    void stop();
};

using ConversationPtr = std::shared_ptr<Conversation>;

} // namespace drawbridge::engine
