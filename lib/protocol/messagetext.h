#pragma once

#include "lib/base/json/codec.h"

namespace drawbridge {

/// The rule for the field `message` in both protocols: not blank, and not too long.
Mismatch checkMessageText(const QString& message);

} // namespace drawbridge
