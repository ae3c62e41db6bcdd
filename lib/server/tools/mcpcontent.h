#pragma once

#include "lib/server/engine/tool.h"

namespace drawbridge::tools {

/// The result of an MCP tool as a model is given it: images and PDFs as files, and the rest as text. The text names
/// every part, also one that is left out.
engine::ToolResult resultOfMcpCall(const Json& result);

} // namespace drawbridge::tools
