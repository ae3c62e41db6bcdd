#pragma once

#include "lib/protocol/widget/bridge.h"

#include <QWidget>

namespace drawbridge::page {
class Page;
}

namespace drawbridge::ui {

class BrowserBar;
class PageCanvas;
class PageOverlay;

/// A page::Page in a browser's frame, usable by hand. While it is visible, its size is the page's viewport.
/// What a step touches is outlined without being asked. The page must outlive the view.
class PageView : public QWidget
{
    Q_OBJECT

public:
    explicit PageView(page::Page& page, QWidget* parent = nullptr);

    /// Draws everything this many times larger; the viewport shrinks to match.
    void setScale(qreal scale);
    void setIdsShown(bool shown);
    /// For an audience: one outline at a time, with a wide ring, and no submit policy in the bar.
    void setSpotlight(bool on);

    /// Outlines an element, in place of any others, and scrolls it into view. `id`, when known, is what `target` led to
    /// and takes its place. Gives false, and outlines nothing, when the page has no such element within reach.
    bool outline(const QString& target, const QString& id = {});
    /// The ids that are outlined.
    QStringList outlined() const;
    /// Of the element's control, in this widget's coordinates: the part in sight, so empty when none is.
    QRect elementRect(const QString& target) const;

    /// While picking, a click or Enter emits picked() and leaves the page as it is. Escape ends it.
    void setPicking(bool picking);
    bool isPicking() const;

signals:
    /// `target` is the id, or `list[n].field` in a row.
    void picked(const QString& target, const drawbridge::widget::Element& element);
    void pickingChanged(bool picking);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    page::Page& m_page;
    BrowserBar* m_bar;
    PageCanvas* m_canvas;
    PageOverlay* m_overlay;
};

} // namespace drawbridge::ui
