#pragma once

#include "lib/base/core/result.h"

namespace drawbridge::workspace {

constexpr auto starterName = "workspace.yaml";

/// Writes a small, commented workspace to begin with, and beside it the JSON Schema that it names for editors.
/// It never replaces a file.
Result<void> writeStarter(const QString& path);

} // namespace drawbridge::workspace
