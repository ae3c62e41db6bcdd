#pragma once

#include <QString>

namespace drawbridge {

/// The status that refuses an HTTP request with that error code, of either protocol.
int httpStatusOf(const QString& errorCode);

} // namespace drawbridge
