#pragma once

// Compares JSON values by what they mean, however they are spelled.

#include "lib/base/json/json.h"

namespace drawbridge {

/// Negative, zero or positive. Exact for every 64-bit integer.
int compareNumbers(const Json& a, const Json& b);
bool isWholeNumber(const Json& value);

/// 1.0 is the same as 1, and the order of keys does not count.
bool sameValue(const Json& a, const Json& b);
bool hasRepeatedValue(const Json::Array& items);

} // namespace drawbridge
