#pragma once

#include "base/result.h"

namespace drawbridge::trace {

/// Overwrites the frames of each connection that carried the conversation, but for those that are plainly another
/// session's, and that connection's address and headers, also in a recording that is being written. Times and counts
/// stay. Gives the number of frames overwritten.
Result<qint64> eraseConversation(const QString& path, const QString& conversationId);

} // namespace drawbridge::trace
