#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::workspace {

/// The address at which operators reach a server that listens like this. Nothing when that cannot be told.
std::optional<QString> publicAddressOf(const Listen& listen);

} // namespace drawbridge::workspace
