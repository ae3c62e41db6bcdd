#pragma once

#include "lib/base/core/result.h"

namespace drawbridge::client {
class BrowserPage;
}

namespace drawbridge::ui {

/// Writes a page file with the elements and values that the page had at its last look().
Result<void> saveAsPageFile(const client::BrowserPage& real, const QString& path);

} // namespace drawbridge::ui
