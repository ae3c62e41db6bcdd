#pragma once

#include <QMap>
#include <QWidget>

namespace drawbridge::page {
class Page;
struct Node;
} // namespace drawbridge::page

namespace drawbridge::ui {

class PageCanvas;

/// Lies over the canvas and draws what is not part of the page: id badges and outlines. In pick mode it takes the
/// input.
class PageOverlay : public QWidget
{
    Q_OBJECT

public:
    PageOverlay(PageCanvas& canvas, QWidget* parent);

    void setIdsShown(bool shown);
    void setSpotlight(bool on);
    void setPicking(bool picking);
    bool isPicking() const { return !testAttribute(Qt::WA_TransparentForMouseEvents); }

    /// Replaces every outline with one on this element, or with none.
    void outlineOnly(const page::Node* node);
    QStringList outlined() const { return m_outlines.keys(); }

signals:
    void picked(const QString& id);
    void pickingCancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The innermost element at a point of the overlay.
    const page::Node* nodeAt(QPointF point) const;
    void paintOutline(QPainter& painter, const page::Node& node, bool ok) const;
    void paintBadge(QPainter& painter, const page::Node& node, QList<QRect>& taken) const;
    /// Keeps a decoration inside the scroll areas around its element.
    void clipAround(QPainter& painter, const page::Node& node) const;

    PageCanvas& m_canvas;
    page::Page& m_page;
    /// By id: whether the step succeeded.
    QMap<QString, bool> m_outlines;
    /// The latest of them.
    QString m_current;
    bool m_idsShown = false;
    bool m_spotlight = false;
};

} // namespace drawbridge::ui
