#pragma once

#include "lib/base/json/json.h"
#include "lib/base/transport/link.h"

namespace drawbridge::server {

/// What a client sent, as a frame or as a request's body, which must be a JSON object in UTF-8 text.
Result<Json> parseFrame(QByteArrayView bytes, transport::Payload payload = transport::Payload::Text);

} // namespace drawbridge::server
