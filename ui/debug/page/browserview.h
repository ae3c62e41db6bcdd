#pragma once

#include "ui/debug/page/framedpage.h"

class QPushButton;

namespace drawbridge::client {
class BrowserPage;
}

namespace drawbridge::ui {

class BrowserCanvas;
class BrowserOverlay;
class EmptyState;

/// A real page, live. When there is none to show, it says why and offers to try again. The page must outlive the view.
class BrowserView : public FramedPage
{
    Q_OBJECT

public:
    explicit BrowserView(client::BrowserPage& page, QWidget* parent = nullptr);

    void setScale(qreal scale) override;
    void setIdsShown(bool shown) override;
    void setSpotlight(bool on) override;
    void outline(const QString& target, const QString& id = {}) override;
    QStringList outlined() const override;
    QRect elementRect(const QString& target) const override;
    void setPicking(bool picking) override;
    bool isPicking() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void mirror();
    void showBar();
    void chooseProgram();

    client::BrowserPage& m_page;
    BrowserCanvas* m_canvas;
    BrowserOverlay* m_overlay;
    QWidget* m_cover;
    EmptyState* m_message;
    QPushButton* m_retry;
    QPushButton* m_choose;
};

} // namespace drawbridge::ui
