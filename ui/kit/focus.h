#pragma once

class QWidget;

namespace drawbridge::ui {

/// Moves the focus to the next or previous control of `area` in reading order, and from the last one to the first.
/// From outside `area` it enters at one end. False when the area has no control.
/// Qt's own order is that of construction, and it circles for ever in a pane that has a focus proxy.
bool moveFocusWithin(QWidget& area, bool forward);

/// Outlines a frameless view while it has the focus from the keyboard.
void addFocusRing(QWidget& view);

} // namespace drawbridge::ui
