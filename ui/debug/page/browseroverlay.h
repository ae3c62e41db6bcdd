#pragma once

#include "lib/base/core/clock.h"
#include "lib/client/browser/script.h"
#include "lib/protocol/widget/bridge.h"

#include <QWidget>

namespace drawbridge::client {
class BrowserPage;
}

namespace drawbridge::ui {

class BrowserCanvas;

/// Lies over a real page's canvas, as its child, and draws id badges and outlines. In pick mode it takes the input.
class BrowserOverlay : public QWidget
{
    Q_OBJECT

public:
    BrowserOverlay(client::BrowserPage& page, BrowserCanvas& canvas);

    void setIdsShown(bool shown);
    void setSpotlight(bool on);
    void setPicking(bool picking);
    bool isPicking() const { return !testAttribute(Qt::WA_TransparentForMouseEvents); }

    /// Replaces every outline with one on this id or row address, or with none.
    void outlineOnly(const QString& target);
    /// Those that were found on the page.
    QStringList outlined() const;
    /// Empty unless the element has an outline or a badge.
    QRect areaOf(const QString& target) const;

signals:
    void picked(const QString& target, const drawbridge::widget::Element& element);
    void pickingCancelled();
    void elementsMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override {}
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent*) override {}

private:
    void outlineSteps(const Json& request, const Json& reply);
    /// Asks the page where its elements are, now or as soon as it has had a rest.
    void locate();
    void paintBadge(QPainter& painter, const QString& id, QList<QRect>& taken) const;
    /// The smallest control at a point of the overlay.
    QString controlAt(QPoint point) const;
    QStringList controlsInReadingOrder() const;
    void pick(const QString& id);

    client::BrowserPage& m_page;
    BrowserCanvas& m_canvas;
    browser::script::Locate::Reply m_boxes;
    /// By target: whether the step succeeded.
    QMap<QString, bool> m_outlines;
    /// The latest of them.
    QString m_current;
    bool m_idsShown = false;
    bool m_spotlight = false;
    Timer m_rest;
    bool m_isLocating = false;
    bool m_areBoxesStale = false;
};

} // namespace drawbridge::ui
