#pragma once

#include "lib/server/engine/tool.h"

namespace drawbridge::tools {

constexpr qint64 maxHttpAnswerBytes = 1 << 20;

/// A tool that sends the request under its `http` key, once, and gives the answer with the request's keys hidden.
engine::Tool httpTool(const QString& name, const workspace::ToolSpec& spec, const QString& workspaceFolder);

} // namespace drawbridge::tools
