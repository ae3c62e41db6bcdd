#pragma once

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::page {

struct Node;

/// A field's value as an agent may see it: none for what is sensitive, or holds no value.
std::optional<widget::FieldValue> readableValue(const Node& node);

widget::Element manifestEntry(const Node& node);

} // namespace drawbridge::page
