#pragma once

#include "lib/base/json/json.h"

namespace drawbridge::tools {

/// The result of an MCP tool as text for the model. A part that is not text, such as an image, is only named.
QString textOfMcpResult(const Json& result);

} // namespace drawbridge::tools
