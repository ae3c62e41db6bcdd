#include "ui/kit/flowlayout.h"

#include <QWidget>

namespace drawbridge::ui {

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout(parent)
{
    setContentsMargins({});
    QLayout::setSpacing(gap);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

FlowLayout::Arrangement FlowLayout::arrange(int width) const
{
    const QMargins margins = contentsMargins();
    const int room = width - margins.left() - margins.right();
    Arrangement result;
    QSize used(0, 0);
    QPoint next;
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        QSize size = item->sizeHint().boundedTo({room, QWIDGETSIZE_MAX});
        if (item->hasHeightForWidth())
            size.setHeight(item->heightForWidth(size.width()));
        const bool needsNewLine = next.x() > 0 && next.x() + size.width() > room;
        if (needsNewLine)
            next = {0, used.height() + spacing()};
        result.places.append({item, QRect(next + QPoint(margins.left(), margins.top()), size)});
        used = used.expandedTo(size + QSize(next.x(), next.y()));
        next.rx() += size.width() + spacing();
    }
    result.size = used.grownBy(margins);
    return result;
}

int FlowLayout::heightForWidth(int width) const
{
    return arrange(width).size.height();
}

QSize FlowLayout::sizeHint() const
{
    return arrange(QWIDGETSIZE_MAX).size;
}

QSize FlowLayout::minimumSize() const
{
    return {0, sizeHint().height()};
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    for (const auto& [item, place] : arrange(area.width()).places)
        item->setGeometry(place.translated(area.topLeft()));
}

} // namespace drawbridge::ui
