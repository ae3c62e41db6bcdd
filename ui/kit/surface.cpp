#include "ui/kit/surface.h"

#include "ui/kit/label.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace drawbridge::ui {

Surface::Surface(Color fill, std::optional<Color> border, int radius, QWidget* parent)
    : QWidget(parent), m_fill(fill), m_border(border), m_radius(radius)
{}

void Surface::setColors(Color fill, std::optional<Color> border)
{
    m_fill = fill;
    m_border = border;
    update();
}

void Surface::setDividers(Qt::Edges edges)
{
    m_dividers = edges;
    update();
}

void Surface::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_border || m_radius > 0)
        paintBox(painter, rect(), color(m_fill), m_border ? color(*m_border) : QColor(Qt::transparent), m_radius);
    else
        painter.fillRect(rect(), color(m_fill));
    const std::pair<Qt::Edge, QRect> lines[] = {{Qt::TopEdge, {0, 0, width(), 1}},
                                                {Qt::BottomEdge, {0, height() - 1, width(), 1}},
                                                {Qt::LeftEdge, {0, 0, 1, height()}},
                                                {Qt::RightEdge, {width() - 1, 0, 1, height()}}};
    for (const auto& [edge, line] : lines) {
        if (m_dividers.testFlag(edge))
            painter.fillRect(line, color(Color::Divider));
    }
}

QWidget* makeDivider(Qt::Orientation orientation)
{
    auto* line = new Surface(Color::Divider);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedSize(1, 16);
    return line;
}

PaneHeader::PaneHeader(const QString& title, int height, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_row(new QHBoxLayout(this))
{
    const bool tall = height >= metric::tallHeaderHeight;
    const int padding = tall ? metric::roomyPadding : metric::panePadding;
    setFixedHeight(height);
    setDividers(Qt::BottomEdge);
    m_row->setContentsMargins(padding, 0, padding - 4, 1);
    m_row->setSpacing(4);
    if (title.isEmpty())
        return;
    m_row->addWidget(
        new Label(title, Color::Text, textFont(tall ? textSize::reading : textSize::body, QFont::DemiBold)));
    m_row->addSpacing(4);
}

} // namespace drawbridge::ui
