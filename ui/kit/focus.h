#pragma once

class QWidget;

namespace drawbridge::ui {

/// Moves the focus to the next or previous control of `area` in reading order, round its ends. Qt's own order is that
/// of construction, and it circles for ever in a pane that has a focus proxy. From outside `area` it enters at one end.
/// False when the area has no control.
bool moveFocusWithin(QWidget& area, bool forward);

/// Outlines a frameless view while it has the focus from the keyboard.
void addFocusRing(QWidget& view);

} // namespace drawbridge::ui
