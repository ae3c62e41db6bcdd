#pragma once

#include "lib/base/schema/schema.h"

namespace drawbridge {

/// What a form needs to know about one value, gathered into one schema from references, `allOf` and the branch of a
/// union that the value takes. It is for showing a value, not for checking one. `value` is empty for an unused field.
Schema flattened(const Schema& schema, const std::optional<Json>& value);

} // namespace drawbridge
