#pragma once

#include "base/codec.h"

namespace drawbridge {

/// Code points, so that an emoji counts once.
qsizetype characterCount(QStringView text);

/// The rule for the field `message` in both protocols: not blank, and not too long.
Mismatch checkMessageText(const QString& message);

} // namespace drawbridge
