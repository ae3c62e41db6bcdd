#pragma once

#include "ui/kit/tokens.h"

#include <QRect>

class QPainter;

namespace drawbridge::ui {

/// A flat rounded box whose border lies inside `area`. Either colour may be Qt::transparent.
void paintBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border = Qt::transparent,
              qreal radius = metric::controlRadius, qreal borderWidth = 1);

/// The pill that shows a count. A strong one asks for attention.
QSize countSize(int count);
void paintCount(QPainter& painter, const QRect& area, int count, bool strong = false);

} // namespace drawbridge::ui
