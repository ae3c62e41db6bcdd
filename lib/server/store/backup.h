#pragma once

#include "lib/base/core/result.h"

namespace drawbridge::store {

/// Copies a data folder's store as it is at one moment, also while a server writes to it, into a new file that only
/// its owner can read. It never overwrites a file, and leaves none behind when it fails.
/// In the copy, waiting requests are withdrawn with an unknown outcome, and queued messages are left out.
Result<void> backUp(const QString& dataFolder, const QString& target);

} // namespace drawbridge::store
