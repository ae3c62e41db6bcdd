#pragma once

#include "lib/server/engine/tool.h"

namespace drawbridge::tools {

/// As base64, this is the 5 MiB that Anthropic takes of one image.
constexpr qsizetype maxResultFileBytes = (5 << 20) / 4 * 3;
constexpr qsizetype maxResultFilesBytes = 2 * maxResultFileBytes;
constexpr qsizetype maxResultFiles = 8;

/// Adds an image or a PDF to what a model is given of a result. The error says in a few words why it is left out.
Result<void> addResultFile(engine::ToolResult& result, const QByteArray& content);

} // namespace drawbridge::tools
