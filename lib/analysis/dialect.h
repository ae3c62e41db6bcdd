#pragma once

#include "analysis/frametype.h"
#include "base/json.h"

namespace drawbridge::workspace {
struct Dialect;
}

namespace drawbridge::analysis {

/// A bridge frame with its elements, steps and results in our words. What the dialect does not name stays as it is,
/// and so does the order of everything.
Json inOurWords(const Json& frame, FrameType type, const workspace::Dialect& dialect);

} // namespace drawbridge::analysis
