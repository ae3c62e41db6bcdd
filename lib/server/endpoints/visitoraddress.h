#pragma once

#include "lib/base/transport/headers.h"

#include <QHostAddress>

namespace drawbridge::server {

/// Whom the rate limits count, in one spelling for each address. Behind a proxy, that is the last address in
/// X-Forwarded-For, which the proxy itself added. Whatever is no address counts as the proxy's own.
QString visitorAddress(const QHostAddress& peer, const transport::Headers& headers, bool isBehindProxy);

} // namespace drawbridge::server
