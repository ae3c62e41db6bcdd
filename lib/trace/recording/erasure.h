#pragma once

#include "lib/base/core/result.h"

namespace drawbridge::trace {

/// Which conversation to erase.
struct ConversationName {
    /// As the frames carry it.
    QString id;
    /// The host and port of its server; empty for any.
    QString server;
};

/// Overwrites the conversation's frames, and what its connections told of the visitor, also in a recording that is
/// being written. Times and counts stay. Gives the number of frames overwritten.
Result<qint64> eraseConversation(const QString& path, const ConversationName& conversation);

} // namespace drawbridge::trace
