#include "ui/kit/painting.h"

#include "ui/kit/theme.h"

#include <QLocale>
#include <QPainter>

namespace drawbridge::ui {
namespace {

constexpr int countHeight = 16;

QFont countFont()
{
    return textFont(textSize::badge, QFont::DemiBold);
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border, qreal radius,
              qreal borderWidth)
{
    const bool bordered = border.alpha() > 0;
    const qreal inset = bordered ? borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(bordered ? QPen(border, borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

QSize countSize(int count)
{
    return {qMax(countHeight, QFontMetrics(countFont()).horizontalAdvance(QLocale().toString(count)) + 9), countHeight};
}

void paintCount(QPainter& painter, const QRect& area, int count, bool strong)
{
    QRect pill(QPoint(), countSize(count));
    pill.moveCenter(area.center());
    paintBox(painter, pill, color(strong ? Color::Accent : Color::Raised), Qt::transparent, countHeight / 2.0);
    painter.save();
    painter.setFont(countFont());
    painter.setPen(color(strong ? Color::OnAccent : Color::Text));
    painter.drawText(pill, Qt::AlignCenter, QLocale().toString(count));
    painter.restore();
}

} // namespace drawbridge::ui
