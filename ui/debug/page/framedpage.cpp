#include "ui/debug/page/framedpage.h"

#include "ui/debug/page/browserbar.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QGridLayout>
#include <QPainter>

namespace drawbridge::ui {

FramedPage::FramedPage(QWidget* parent) : QWidget(parent), m_bar(new BrowserBar(this)), m_grid(new QGridLayout(this))
{
    setMinimumSize(280, 140);
    m_grid->setContentsMargins(1, 1, 1, 2);
    m_grid->setSpacing(0);
    m_grid->addWidget(m_bar, 0, 0);
    m_grid->setRowStretch(1, 1);
}

void FramedPage::addLayer(QWidget* layer)
{
    m_grid->addWidget(layer, 1, 0);
}

void FramedPage::paintEvent(QPaintEvent*)
{
    const int barBottom = m_bar->y() + m_bar->height();
    QPainter painter(this);
    paintBox(painter, rect(), lightColor(Color::Base), Qt::transparent, metric::cardRadius);
    painter.setClipRect(0, 0, width(), barBottom);
    paintBox(painter, rect(), lightColor(Color::Raised), Qt::transparent, metric::cardRadius);
    painter.fillRect(0, barBottom - 1, width(), 1, lightColor(Color::Divider));
    painter.setClipping(false);
    paintBox(painter, rect(), Qt::transparent, color(Color::Divider), metric::cardRadius);
}

} // namespace drawbridge::ui
