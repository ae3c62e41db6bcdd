#include "ui/debug/trace/tracecolumnheader.h"

#include "ui/debug/trace/tracedelegate.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {

TraceColumnHeader::TraceColumnHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setFont(textFont(textSize::small));
    setSectionResizeMode(Fixed);
}

void TraceColumnHeader::paintSection(QPainter* painter, const QRect& area, int section) const
{
    painter->fillRect(area, color(Color::Window));
    painter->fillRect(QRect(area.bottomLeft(), area.bottomRight()), color(Color::Divider));
    const bool atRight = section == TraceModel::Number || section == TraceModel::Latency;
    const int indent = section == TraceModel::Type ? traceCell::gutterWidth : traceCell::padding;
    painter->setFont(font());
    painter->setPen(color(Color::Secondary));
    painter->drawText(area.adjusted(indent, 0, atRight ? -traceCell::padding : 0, -1),
                      int(Qt::AlignVCenter | (atRight ? Qt::AlignRight : Qt::AlignLeft)),
                      model()->headerData(section, Qt::Horizontal).toString());
}

QSize TraceColumnHeader::sectionSizeFromContents(int section) const
{
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    return {fontMetrics().horizontalAdvance(title) + 2 * traceCell::padding, metric::buttonHeight};
}

} // namespace drawbridge::ui
