#include "ui/debug/page/pageview.h"

#include "lib/model/page/manifest.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/browserbar.h"
#include "ui/debug/page/pagecanvas.h"
#include "ui/debug/page/pageoverlay.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QGridLayout>
#include <QPainter>

namespace drawbridge::ui {

PageView::PageView(page::Page& page, QWidget* parent)
    : QWidget(parent), m_page(page), m_bar(new BrowserBar(page, this)), m_canvas(new PageCanvas(page, this)),
      m_overlay(new PageOverlay(*m_canvas, this))
{
    setPalette(paletteOf(Scheme::Light));
    setMinimumSize(280, 140);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(1, 1, 1, 2);
    grid->setSpacing(0);
    grid->addWidget(m_bar, 0, 0);
    grid->addWidget(m_canvas, 1, 0);
    grid->addWidget(m_overlay, 1, 0);
    grid->setRowStretch(1, 1);

    connect(m_overlay, &PageOverlay::pickingCancelled, this, [this] { setPicking(false); });
    connect(m_overlay, &PageOverlay::picked, this, [this](const QString& id) {
        const page::Node& node = *m_page.find(id);
        emit picked(node.address(), page::manifestEntry(node));
    });
}

void PageView::setScale(qreal scale)
{
    if (qFuzzyCompare(scale, m_canvas->zoom().factor))
        return;
    m_bar->setZoom({scale});
    m_canvas->setZoom({scale});
    update();
}

void PageView::setIdsShown(bool shown)
{
    m_overlay->setIdsShown(shown);
}

void PageView::setSpotlight(bool on)
{
    m_overlay->setSpotlight(on);
    m_bar->setPolicyShown(!on);
}

bool PageView::outline(const QString& target, const QString& id)
{
    const page::Node* node = m_page.find(id.isEmpty() ? target : id);
    if (node && !node->isWithin(m_page.scope()))
        node = nullptr;
    if (node)
        m_page.reveal(*node);
    m_overlay->outlineOnly(node);
    return node;
}

QStringList PageView::outlined() const
{
    return m_overlay->outlined();
}

QRect PageView::elementRect(const QString& target) const
{
    const page::Node* node = m_page.find(target);
    const QRect part = node ? node->inSight(node->geometry.control) : QRect();
    return part.isEmpty() ? QRect() : m_canvas->zoom()(part).translated(m_canvas->pos());
}

void PageView::setPicking(bool picking)
{
    if (picking == isPicking())
        return;
    m_overlay->setPicking(picking);
    emit pickingChanged(picking);
}

bool PageView::isPicking() const
{
    return m_overlay->isPicking();
}

void PageView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), lightColor(Color::Base), Qt::transparent, metric::cardRadius);
    painter.setClipRect(0, 0, width(), m_canvas->y());
    paintBox(painter, rect(), lightColor(Color::Raised), Qt::transparent, metric::cardRadius);
    painter.fillRect(0, m_canvas->y() - 1, width(), 1, lightColor(Color::Divider));
    painter.setClipping(false);
    paintBox(painter, rect(), Qt::transparent, color(Color::Divider), metric::cardRadius);
}

} // namespace drawbridge::ui
