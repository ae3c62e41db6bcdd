#pragma once

// A server under test may send anything, so its frames are read as JSON, of which any part may be missing.

#include "lib/base/json/json.h"

namespace drawbridge::conformance {

QString typeOf(const Json& frame);
/// Of a content_block_start; empty for any other frame.
QString blockTypeOf(const Json& frame);
bool isBridgeRequest(const Json& frame);
/// Whether a frame of the widget protocol is the last of an answer.
bool endsWidgetAnswer(const Json& frame);

} // namespace drawbridge::conformance
