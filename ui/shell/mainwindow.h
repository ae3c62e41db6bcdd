#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QStackedWidget;

namespace drawbridge::ui {

class Banner;
class SegmentedControl;
class ToolButton;

/// The frame around the console's modes: toolbar, main menu, notices and status bar. It remembers its size.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    /// Takes over both widgets, and gives the mode's button. Deleting `body` removes the mode. The first mode is
    /// shown at once. A mode with no `status` has no status bar.
    ToolButton* addMode(const QString& iconName, const QString& title, QWidget* body, QWidget* status = nullptr);
    /// Adds a widget at the right of the toolbar, before the main menu.
    void addToToolbar(QWidget* widget);
    /// A place for one message at a time, under the toolbar.
    Banner* addNotice();
    /// Adds a menu to the main menu, above Theme.
    QMenu* addMenu(const QString& title);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeToolbar();
    void fillMainMenu();
    void showAbout();

    SegmentedControl* m_switch;
    QBoxLayout* m_toolbarEnd;
    QBoxLayout* m_notices;
    QStackedWidget* m_bodies;
    QStackedWidget* m_statuses;
    QWidget* m_statusBar;
    QMenu* m_menu;
    QAction* m_menusEnd = nullptr;
};

} // namespace drawbridge::ui
