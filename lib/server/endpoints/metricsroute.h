#pragma once

#include "lib/server/endpoints/tokens.h"

#include <functional>

namespace drawbridge::engine {
class Engine;
}

namespace drawbridge::server {

class HttpCall;

/// Gives the server's figures in Prometheus's text format.
using MetricsSource = std::function<QByteArray()>;

/// GET /metrics, which only a token with the role `metrics` may read.
void answerMetricsRequest(HttpCall* call, const Tokens& tokens, engine::Engine& engine, const MetricsSource& source);

} // namespace drawbridge::server
