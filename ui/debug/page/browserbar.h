#pragma once

#include "ui/debug/page/pagelook.h"

#include <QWidget>

class QAction;
class QLabel;
class QLineEdit;

namespace drawbridge::page {
class Page;
}

namespace drawbridge::ui {

class ToolButton;

/// Back, reload, the address and the page's submit policy. The address can be edited, to try a teaser's `when`.
class BrowserBar : public QWidget
{
    Q_OBJECT

public:
    explicit BrowserBar(page::Page& page, QWidget* parent = nullptr);

    void setZoom(Zoom zoom);
    void setPolicyShown(bool shown);

private:
    void mirror();

    page::Page& m_page;
    ToolButton* m_back;
    ToolButton* m_reload;
    QLineEdit* m_address;
    QAction* m_lock;
    QLabel* m_policy;
};

} // namespace drawbridge::ui
