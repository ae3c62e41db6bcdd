#pragma once

#include "ui/debug/page/pagelook.h"

#include <QWidget>
#include <optional>

class QAction;
class QLabel;
class QLineEdit;

namespace drawbridge::ui {

class ToolButton;

/// Back, forward, reload, the address, and a remark about the page.
class BrowserBar : public QWidget
{
    Q_OBJECT

public:
    struct Shown {
        QString url;
        bool canGoBack = false;
        /// Absent for a page that keeps no way forward, which then has no such button.
        std::optional<bool> canGoForward;
        QString remark;
        QString remarkHelp;
    };

    explicit BrowserBar(QWidget* parent = nullptr);

    void display(const Shown& shown);
    void setZoom(Zoom zoom);
    void setRemarkShown(bool shown);
    /// Gives the keyboard to the address, with all of it selected.
    void editAddress();

signals:
    void backRequested();
    void forwardRequested();
    void reloadRequested();
    void addressEntered(const QString& typed);

private:
    void showAddress();

    QString m_url;
    ToolButton* m_back;
    ToolButton* m_forward;
    ToolButton* m_reload;
    QLineEdit* m_address;
    QAction* m_lock;
    QLabel* m_remark;
};

} // namespace drawbridge::ui
