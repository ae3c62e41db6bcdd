#pragma once

#include "lib/protocol/operators/frames.h"

namespace drawbridge::operators {

/// What the desk needs to know about requests that wait here for a conversation on another server.
class OtherServers
{
public:
    virtual ~OtherServers() = default;

    /// Whether a decision on that request could be passed on now. It succeeds for a request that is not relayed.
    virtual Result<void, ErrorFrame> checkCanDecide(const QString& key) const = 0;
    /// Asks the other server to end the conversation's turn.
    virtual Result<void, ErrorFrame> stop(const QString& conversationId) = 0;
    /// Nothing for a conversation that is not relayed.
    virtual std::optional<TranscriptTail> transcript(const QString& conversationId) const = 0;
};

} // namespace drawbridge::operators
