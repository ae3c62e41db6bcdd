#pragma once

#include "lib/server/engine/shorthistory.h"
#include "lib/server/engine/stopcause.h"
#include "lib/server/store/records.h"

#include <deque>

namespace drawbridge::engine {

class Turn;

/// A conversation that is in use. Its turns run one at a time, in order.
struct Conversation {
    ConversationRecord record;
    /// The first is running. The engine owns them.
    std::deque<Turn*> turns;
    /// Messages whose turns have not started, oldest first. One whose sender has gone stays, as it still counts.
    QList<UnreadMessage> unread;
    /// Open sockets that have spoken in it or followed it.
    int sockets = 0;
    ShortHistory shortHistory;

    bool isBusy() const { return !turns.empty(); }
    /// The key of its latest request, which is the only one that can be waiting.
    QString latestRequestKey() const { return record.id + '_' + QString::number(record.approvalCount); }
    /// Has the running turn look again at whether its listener is congested.
    void wake();
    /// Ends the running turn, if there is one, and withdraws its request. Queued turns still run.
    void stop(const StopCause& cause = {});
};

using ConversationPtr = std::shared_ptr<Conversation>;

} // namespace drawbridge::engine
