#pragma once

#include "lib/protocol/widget/bridge.h"
#include "ui/kit/tokens.h"

class QPainter;
class QRect;

namespace drawbridge::ui {

/// Draws a manifest's element on one line: its label, its control with what that holds, and its id.
/// With `accent`, the control is outlined in that colour.
void sketchElement(QPainter& painter, const QRect& area, const widget::Element& element, std::optional<Color> accent);

} // namespace drawbridge::ui
