#pragma once

#include "base/json.h"

#include <functional>

namespace drawbridge::client {

/// One bridge request, to be answered now or later. Both functions may be called at any time in the client's thread,
/// and do nothing once the socket that asked, or the client, is gone.
struct BridgeCall {
    Json request;
    /// Shows, in the transcript, that the step of that index is under way and those before it are done.
    std::function<void(int step)> beginStep;
    /// Sends the whole reply frame.
    std::function<void(const Json& reply)> reply;
};

using Responder = std::function<void(const BridgeCall& call)>;

} // namespace drawbridge::client
