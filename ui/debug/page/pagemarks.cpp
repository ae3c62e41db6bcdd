#include "ui/debug/page/pagemarks.h"

#include "ui/kit/icons.h"
#include "ui/kit/painting.h"

#include <QPainter>

namespace drawbridge::ui {
namespace {

constexpr int idBadgePadding = 4;

QColor tintOf(Touch mark)
{
    return lightColor(mark.ok ? Color::Accent : Color::Error);
}

} // namespace

void paintStepOutline(QPainter& painter, const QRect& control, Touch mark, bool spotlight)
{
    const auto ring = [&](int reach, const QColor& tint, int thickness) {
        paintBox(painter, control.adjusted(-reach, -reach, reach, reach), Qt::transparent, tint,
                 metric::controlRadius + reach - thickness / 2.0, thickness);
    };
    if (spotlight)
        ring(7, pageColor::spotlight, 7);
    // Earlier steps of the batch keep a thinner line.
    const int thickness = mark.current ? 2 : 1;
    ring(spotlight ? 1 : 2 + thickness, tintOf(mark), thickness);
    if (!mark.ok) {
        const QRect cross(control.topLeft() - QPoint(10, 10), QSize(16, 16));
        paintBox(painter, cross, tintOf(mark), Qt::transparent, 8);
        paintIcon(painter, cross, "close", Qt::white, 10);
    }
}

int prepareIdBadge(QPainter& painter, const QString& text, Zoom zoom)
{
    painter.setFont(monoFont(zoom(textSize::badge)));
    return int(painter.fontMetrics().horizontalAdvance(text) / zoom.factor) + 2 * idBadgePadding;
}

void paintIdBadge(QPainter& painter, const QRect& badge, const QString& text, Touch mark)
{
    const QColor fill = mark.current ? tintOf(mark) : QColor(pageColor::badgeFill);
    paintBox(painter, badge, fill, Qt::transparent, metric::badgeRadius);
    painter.setPen(mark.current ? QColor(Qt::white) : QColor(pageColor::badgeText));
    painter.drawText(badge, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace drawbridge::ui
