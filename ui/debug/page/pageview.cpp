#include "ui/debug/page/pageview.h"

#include "lib/model/page/manifest.h"
#include "lib/model/page/page.h"
#include "ui/debug/page/browserbar.h"
#include "ui/debug/page/pagecanvas.h"
#include "ui/debug/page/pageoverlay.h"
#include "ui/kit/theme.h"

namespace drawbridge::ui {

PageView::PageView(page::Page& page, QWidget* parent)
    : FramedPage(parent), m_page(page), m_canvas(new PageCanvas(page, this)),
      m_overlay(new PageOverlay(*m_canvas, this))
{
    setPalette(paletteOf(Scheme::Light));
    addLayer(m_canvas);
    addLayer(m_overlay);
    showBar();

    connect(&bar(), &BrowserBar::backRequested, &page, &page::Page::goBack);
    connect(&bar(), &BrowserBar::reloadRequested, &page, &page::Page::reset);
    connect(&page, &page::Page::changed, this, &PageView::showBar);
    connect(&page, &page::Page::changed, this, &FramedPage::elementsMoved);
    connect(m_overlay, &PageOverlay::pickingCancelled, this, [this] { setPicking(false); });
    connect(m_overlay, &PageOverlay::picked, this, [this](const QString& id) {
        const page::Node& node = *m_page.find(id);
        emit picked(node.address(), page::manifestEntry(node));
    });
}

void PageView::showBar()
{
    bar().display({.url = m_page.url(),
                   .canGoBack = m_page.canGoBack(),
                   .remark = tr("submit: %1").arg(nameOf(m_page.submitPolicy())),
                   .remarkHelp = tr("The page's submit_policy: whether an agent may press a submit button itself.")});
}

void PageView::setScale(qreal scale)
{
    if (qFuzzyCompare(scale, m_canvas->zoom().factor))
        return;
    bar().setZoom({scale});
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
    bar().setRemarkShown(!on);
}

void PageView::outline(const QString& target, const QString& id)
{
    const page::Node* node = m_page.find(id.isEmpty() ? target : id);
    if (node && !node->isWithin(m_page.scope()))
        node = nullptr;
    if (node)
        m_page.reveal(*node);
    m_overlay->outlineOnly(node);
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

} // namespace drawbridge::ui
