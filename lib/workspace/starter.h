#pragma once

#include "base/result.h"

namespace drawbridge::workspace {

constexpr auto starterName = "workspace.yaml";

/// Writes a small, commented workspace to begin with. It never replaces a file.
[[nodiscard]] Failure writeStarter(const QString& path);

} // namespace drawbridge::workspace
