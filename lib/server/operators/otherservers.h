#pragma once

#include "lib/protocol/operators/frames.h"

namespace drawbridge::operators {

/// What the desk needs to know about requests that wait here for a conversation on another server.
class OtherServers
{
public:
    virtual ~OtherServers() = default;

    /// Why a decision on that request could not be passed on now. Nothing for a request that is not relayed.
    virtual std::optional<ErrorFrame> obstacleTo(const QString& key) const = 0;
    /// Asks the other server to end the conversation's turn. Gives the reason when it cannot be asked.
    virtual std::optional<ErrorFrame> stop(const QString& conversationId) = 0;
    /// Nothing for a conversation that is not relayed.
    virtual std::optional<TranscriptTail> transcript(const QString& conversationId) const = 0;
};

} // namespace drawbridge::operators
