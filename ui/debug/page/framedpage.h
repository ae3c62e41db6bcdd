#pragma once

#include "lib/protocol/widget/bridge.h"

#include <QWidget>

class QGridLayout;

namespace drawbridge::ui {

class BrowserBar;

/// A page in a browser's frame, usable by hand: the simulated one, or a real one. While it is visible, its size is
/// the page's viewport. What a step touches is outlined without being asked.
class FramedPage : public QWidget
{
    Q_OBJECT

public:
    /// Draws everything this many times larger; the viewport shrinks to match.
    virtual void setScale(qreal scale) = 0;
    virtual void setIdsShown(bool shown) = 0;
    /// For an audience: one outline at a time, with a wide ring, and no remark in the bar.
    virtual void setSpotlight(bool on) = 0;

    /// Outlines an element, in place of any others, and scrolls it into view. `id`, when known, is what `target` led to
    /// and takes its place. Nothing is outlined when the page has no such element within reach.
    virtual void outline(const QString& target, const QString& id = {}) = 0;
    /// The elements that are outlined.
    virtual QStringList outlined() const = 0;
    /// Of an outlined element's control, in this widget's coordinates: the part in sight, so empty when none is.
    virtual QRect elementRect(const QString& target) const = 0;

    /// While picking, a click or Enter emits picked() and leaves the page as it is. Escape ends it.
    virtual void setPicking(bool picking) = 0;
    virtual bool isPicking() const = 0;

    BrowserBar& bar() const { return *m_bar; }

signals:
    /// `target` is the id, or `list[n].field` in a row.
    void picked(const QString& target, const drawbridge::widget::Element& element);
    void pickingChanged(bool picking);
    /// elementRect() may give something else.
    void elementsMoved();

protected:
    explicit FramedPage(QWidget* parent);

    /// Puts a widget under the bar, over any that is there.
    void addLayer(QWidget* layer);
    void paintEvent(QPaintEvent* event) override;

private:
    BrowserBar* m_bar;
    QGridLayout* m_grid;
};

} // namespace drawbridge::ui
