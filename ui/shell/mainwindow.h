#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QStackedWidget;

namespace drawbridge::ui {

class HelpWindow;
class SegmentedControl;
class ToolButton;

/// The frame around the console's modes: toolbar, main menu, notices and status bar. It remembers its size.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    /// It opens at `firstSize`, or as much of that as fits the screen, until it has a size to remember.
    explicit MainWindow(QWidget* parent = nullptr, QSize firstSize = {1440, 900});
    ~MainWindow() override;

    /// Takes over both widgets, and gives the mode's button. Deleting `body` removes the mode. The first mode is
    /// shown at once. A mode with no `status` has no status bar.
    ToolButton* addMode(const QString& iconName, const QString& title, QWidget* body, QWidget* status = nullptr);
    /// Adds a widget at the right of the toolbar, before the main menu, until it is deleted.
    void addToToolbar(QWidget* widget);
    /// Adds a Banner, or a column of them, under the toolbar.
    void addNotice(QWidget* notice);
    /// Adds a menu to the main menu, above Theme.
    void addMenu(QMenu* menu);
    void setNoticesHidden(bool hidden);
    /// The main menu and its shortcuts go with it.
    void setToolbarHidden(bool hidden);

protected:
    bool focusNextPrevChild(bool next) override;
    /// For the Help menu.
    virtual void showShortcuts();

private:
    QWidget* makeToolbar();
    void fillMainMenu();
    void fillHelpMenu(QMenu& menu);
    void showManual(const QString& link);
    void showAbout();

    SegmentedControl* m_switch;
    QBoxLayout* m_toolbarEnd;
    QWidget* m_notices;
    QStackedWidget* m_bodies;
    QStackedWidget* m_statuses;
    QWidget* m_statusBar;
    QMenu* m_menu;
    QWidget* m_toolbar;
    QAction* m_menusEnd = nullptr;
    HelpWindow* m_help = nullptr;
};

} // namespace drawbridge::ui
