#pragma once

#include "lib/base/transport/dialer.h"

namespace drawbridge::transport {

/// A request whose answer has been silent for this long, with not even a comment, counts as lost.
constexpr std::chrono::seconds longestRequestSilence{90};

/// Connects for one POST to an http(s) address, and gives it as a link, as Dialer::dial() does for a WebSocket. The
/// first message that is sent is the request's JSON body. Each event's data is received as a message, and so is the
/// whole body of any other answer. The link closes when the answer ends.
void dialPost(const DialRequest& request, QObject* context, Dialer::Callback done);

/// Finds out whether the server of an http(s) address takes connections, and sends it nothing. `done` is called once,
/// from the event loop, unless `context` is destroyed first.
void knock(const DialRequest& request, QObject* context, std::function<void(const Result<void>&)> done);

} // namespace drawbridge::transport
