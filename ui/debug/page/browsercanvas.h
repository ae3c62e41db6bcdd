#pragma once

#include "lib/client/browser/cdpinput.h"
#include "lib/client/browser/screencast.h"
#include "lib/client/browser/script.h"
#include "ui/debug/page/pagelook.h"

#include <QWidget>

namespace drawbridge::browser {
class World;
}

namespace drawbridge::ui {

/// Shows a browser's tab, gives it its size, and passes a person's input to it. The tab must outlive the canvas.
class BrowserCanvas : public QWidget
{
    Q_OBJECT

public:
    BrowserCanvas(browser::Tab& tab, browser::World& world, QWidget* parent);

    Zoom zoom() const { return m_zoom; }
    void setZoom(Zoom zoom);
    /// From the page's pixels to this widget's.
    QRect areaOf(const browser::script::Box& box) const { return m_zoom(box.rect().toRect()); }

    /// As a turn of the wheel in the middle of the page. A positive distance goes down.
    void scrollBy(int distance);

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    /// The page looks different.
    void pictured();
    /// A person has pressed a button or a key on the page.
    void usedByHand();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    /// Tab belongs to the page.
    bool focusNextPrevChild(bool) override { return false; }

private:
    void applyViewport();
    void showPicture(const QByteArray& jpeg, QSizeF size);
    void dropDown(const browser::script::DroppedDown& list, int frame);
    void sendButton(browser::cdp::MouseAction action, const QMouseEvent& event);
    void sendMotion(browser::cdp::MouseEvent motion);
    void flushMotion();
    /// Nothing is kept for a browser that is still starting.
    template <class Command>
    void send(const Command& command);

    browser::Tab& m_tab;
    browser::World& m_world;
    browser::Screencast m_screencast;
    Zoom m_zoom;
    QImage m_picture;
    /// What the picture covers, in the page's pixels.
    QSizeF m_pictureSize;
    browser::script::Box m_focusedBox;

    /// Moves and turns of the wheel are merged while the browser is busy with an earlier one.
    std::optional<browser::cdp::MouseEvent> m_unsentMotion;
    int m_motionsUnderWay = 0;
    int m_clickCount = 0;
    quint64 m_lastPressTime = 0;
    QPointF m_lastPressPoint;
    bool m_isComposing = false;
};

} // namespace drawbridge::ui
