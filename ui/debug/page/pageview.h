#pragma once

#include "ui/debug/page/framedpage.h"

namespace drawbridge::page {
class Page;
}

namespace drawbridge::ui {

class PageCanvas;
class PageOverlay;

/// The simulated page, which must outlive the view.
class PageView : public FramedPage
{
    Q_OBJECT

public:
    explicit PageView(page::Page& page, QWidget* parent = nullptr);

    void setScale(qreal scale) override;
    void setIdsShown(bool shown) override;
    void setSpotlight(bool on) override;
    void outline(const QString& target, const QString& id = {}) override;
    QStringList outlined() const override;
    QRect elementRect(const QString& target) const override;
    void setPicking(bool picking) override;
    bool isPicking() const override;

private:
    void showBar();

    page::Page& m_page;
    PageCanvas* m_canvas;
    PageOverlay* m_overlay;
};

} // namespace drawbridge::ui
