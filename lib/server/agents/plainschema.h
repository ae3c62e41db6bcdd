#pragma once

#include "lib/base/json/json.h"

namespace drawbridge::agents {

/// A result of schemaForModel() in the few keywords that every provider takes: one `type`, `description`, `properties`,
/// `required`, `items`, and an `enum` of strings. References are written out, and descriptions tell of the rest.
Json plainSchema(const Json& schema);

} // namespace drawbridge::agents
