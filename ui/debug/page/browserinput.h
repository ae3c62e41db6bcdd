#pragma once

// Qt's input events as a browser takes them, and a page's cursors as Qt shows them.

#include "lib/client/browser/cdpinput.h"

class QKeyEvent;
class QSinglePointEvent;

namespace drawbridge::ui {

browser::cdp::KeyEvent browserKey(const QKeyEvent& event);

/// `scale` is how many of the widget's pixels stand for one of the page's.
browser::cdp::MouseEvent browserMouse(browser::cdp::MouseAction action, const QSinglePointEvent& event, qreal scale);

/// For a value of the CSS property `cursor`.
Qt::CursorShape cursorNamed(const QString& css);

} // namespace drawbridge::ui
