#pragma once

#include "lib/base/core/ids.h"
#include "lib/base/sqlite/sqlite.h"

namespace drawbridge::store {

/// Consecutive events of one turn. Each is a line: its id, then its bytes, which hold no line break.
struct EventBlock {
    QString turnId;
    QByteArray lines;
    EventId lastId;

    /// The events after the one id, up to and including the other. It is quickest near the block's end.
    EventBlock between(EventId after, EventId through) const;
    /// The same for a caller that knows where the first of them begins.
    EventBlock fromByte(qsizetype start, EventId through) const;
};

/// Null when the column is.
EventId eventIdIn(Rows& row, int column);
void insertEventBlock(Database& database, const QString& conversationId, const EventBlock& block);
/// The id of the conversation's last event in a block, or else of the last that expired.
EventId lastFiledEvent(Database& database, const QString& conversationId);

} // namespace drawbridge::store
