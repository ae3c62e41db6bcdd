#pragma once

#include "lib/server/engine/tool.h"

namespace drawbridge::tools {

/// A tool that gives the result written in the workspace, after its delay on `clock`.
engine::Tool cannedTool(const QString& name, const workspace::ToolSpec& spec, Clock& clock);

} // namespace drawbridge::tools
