#pragma once

#include "lib/base/json/json.h"

namespace drawbridge::agents {

/// A tool's schema as model APIs take it: a plain object with `properties` at the top, and `items` in every array.
/// It may allow more than `schema` does, which is safe because a call is still checked against the original.
Json schemaForModel(const Json& schema);

} // namespace drawbridge::agents
