#pragma once

#include "lib/base/json/json.h"

#include <functional>

namespace drawbridge::page {
class Page;
}

namespace drawbridge::client {

/// One bridge request, to be answered now or later. Both functions may be called at any time in the client's thread,
/// and do nothing once the socket that asked, or the client, is gone.
struct BridgeCall {
    Json request;
    /// Shows that this step of a page_do is under way, on the element with this id, and that those before it are done.
    std::function<void(int step, const QString& elementId)> beginStep;
    /// Sends the whole reply frame.
    std::function<void(const Json& reply)> reply;
};

using Responder = std::function<void(const BridgeCall& call)>;

/// What a WidgetClient does unless it is given another Responder.
void answerAtOnce(page::Page& page, const BridgeCall& call);

} // namespace drawbridge::client
