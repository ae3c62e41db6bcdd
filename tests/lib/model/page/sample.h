#pragma once

#include "tests/support/pages.h"

namespace drawbridge::testing {

/// Every kind of element, in three sections that are each taller than the viewport.
page::Description samplePage();

} // namespace drawbridge::testing
