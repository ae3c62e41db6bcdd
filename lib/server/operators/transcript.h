#pragma once

#include "lib/protocol/operators/frames.h"

namespace drawbridge {
class Database;
}

namespace drawbridge::operators {

/// The end of a stored conversation, with each of the visitor's messages where it was sent. `unread` and `notes` are
/// those that the store does not hold yet.
TranscriptTail readTranscript(Database& database, const QString& conversationId, QList<UnreadMessage> unread,
                              const QList<VisitorNote>& notes);

} // namespace drawbridge::operators
