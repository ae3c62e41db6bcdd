#pragma once

namespace drawbridge::server {

class HttpCall;
class Sessions;

/// The session protocol's HTTP twin: every path under /v2/.
void answerSessionRequest(HttpCall* call, Sessions& sessions);

} // namespace drawbridge::server
