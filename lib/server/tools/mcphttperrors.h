#pragma once

#include "lib/server/tools/jsonrpcexchange.h"
#include "lib/server/tools/jsonrpcpeer.h"

namespace drawbridge::tools {

/// Whether a legacy server has refused a request because it does not know the request's session.
bool saysSessionIsGone(const http::Answer& answer);

/// Why a request has no result, when its POST has ended without one.
RpcError errorOfEnding(const JsonRpcExchange::Ending& ending, const workspace::ExpandedValues& secrets);

} // namespace drawbridge::tools
