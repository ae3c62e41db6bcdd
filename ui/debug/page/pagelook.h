#pragma once

#include "ui/kit/tokens.h"

#include <QRect>

class QWidget;

namespace drawbridge::ui {

/// From the page's logical pixels to the widgets'.
struct Zoom {
    qreal factor = 1;

    int operator()(int length) const { return qRound(length * factor); }
    QPoint operator()(QPoint point) const { return point * factor; }
    /// Rectangles that touch still touch.
    QRect operator()(const QRect& area) const;
    /// Rounded down, so that text fits the room which the layout gave it.
    QFont font(int pixels = textSize::body, QFont::Weight weight = QFont::Normal) const;
};

/// The page is light in either theme.
QColor lightColor(Color role);

/// Makes a stock field, list box, check box or radio button look like a web page's, at the size of its font.
void applyPageStyle(QWidget* control);

} // namespace drawbridge::ui
