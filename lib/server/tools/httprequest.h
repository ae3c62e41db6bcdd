#pragma once

#include "lib/base/http/request.h"
#include "lib/model/workspace/httptemplate.h"
#include "lib/server/engine/tool.h"

namespace drawbridge::tools {

/// The request for one call of an HTTP tool, in which each argument and each claim stays one value. `schema` says
/// which arguments may be absent. The error is for the agent.
Result<http::Request> httpRequestFor(const workspace::HttpSpec& spec, const workspace::HttpTemplate& parsed,
                                     const Schema& schema, const Json& args, const engine::CallContext& context);

} // namespace drawbridge::tools
