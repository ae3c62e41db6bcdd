#pragma once

// Bridge requests in words.

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::client {

class BridgedPage;

/// The label of the element that `target` names now, or else the target itself.
QString labelOf(const BridgedPage& page, const QString& target);

/// As in "Set Delivery to “Express”". A sensitive field's value is left out.
QString captionOf(const BridgedPage& page, const widget::Step& step);
QString captionOf(const BridgedPage& page, const widget::PageScroll& scroll);
QString captionOf(const widget::PageScrollBy& scroll);

} // namespace drawbridge::client
