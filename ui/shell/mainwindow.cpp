#include "ui/shell/mainwindow.h"

#include "ui/kit/focus.h"
#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"
#include "ui/kit/segmentedcontrol.h"
#include "ui/kit/theme.h"
#include "ui/kit/toolbutton.h"
#include "ui/shell/helpwindow.h"
#include "ui/shell/languagemenu.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>

namespace drawbridge::ui {
namespace {

constexpr auto geometryKey = "layout/window";
/// The title bar is not part of a window's size, and is not known before the window is shown.
constexpr QSize roomForTitleBar(0, 40);

void addThemeChoices(QMenu& menu)
{
    const std::pair<Theme::Choice, QString> choices[] = {{Theme::Choice::System, MainWindow::tr("As the &system")},
                                                         {Theme::Choice::Light, MainWindow::tr("&Light")},
                                                         {Theme::Choice::Dark, MainWindow::tr("&Dark")}};
    auto* group = new QActionGroup(&menu);
    for (const auto& [choice, title] : choices) {
        QAction* action = menu.addAction(title, &menu, [chosen = choice] { Theme::instance().choose(chosen); });
        action->setCheckable(true);
        action->setChecked(choice == Theme::instance().choice());
        group->addAction(action);
    }
}

} // namespace

MainWindow::MainWindow(QWidget* parent, QSize firstSize)
    : QWidget(parent), m_switch(new SegmentedControl), m_toolbarEnd(new QHBoxLayout), m_notices(new QWidget),
      m_bodies(new QStackedWidget), m_statuses(new QStackedWidget), m_menu(new QMenu(this)), m_toolbar(makeToolbar())
{
    auto* statusBar = new Surface(Color::Window);
    statusBar->setDividers(Qt::TopEdge);
    statusBar->setFixedHeight(metric::statusHeight);
    auto* statusRow = new QHBoxLayout(statusBar);
    statusRow->setContentsMargins(0, 1, 0, 0);
    statusRow->addWidget(m_statuses);
    m_statusBar = statusBar;

    columnOf(m_notices, 0);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_toolbar);
    column->addWidget(m_notices);
    column->addWidget(m_bodies, 1);
    column->addWidget(m_statusBar);

    fillMainMenu();
    if (!restoreGeometry(Preferences().value(geometryKey).toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize() - roomForTitleBar));
}

MainWindow::~MainWindow()
{
    if (windowHandle())
        Preferences().setValue(geometryKey, saveGeometry());
}

QWidget* MainWindow::makeToolbar()
{
    auto* menuButton = new ToolButton("menu", tr("Main menu"), ToolButton::Look::IconOnly);
    menuButton->setMenu(m_menu);
    menuButton->setShortcut(Qt::Key_F10);
    m_switch->setAccessibleName(tr("Mode"));
    m_toolbarEnd->setSpacing(8);

    auto* toolbar = new PaneHeader({}, metric::toolbarHeight);
    QHBoxLayout* row = toolbar->row();
    row->setSpacing(8);
    row->addWidget(new IconLabel("logo", Color::Accent, 18));
    row->addWidget(new Label("Drawbridge", Color::Text, textFont(textSize::body, QFont::DemiBold)));
    row->addSpacing(16);
    row->addWidget(m_switch);
    row->addStretch();
    row->addLayout(m_toolbarEnd);
    row->addWidget(menuButton);
    return toolbar;
}

void MainWindow::fillMainMenu()
{
    m_menusEnd = m_menu->addSeparator();
    addThemeChoices(*m_menu->addMenu(tr("T&heme")));
    m_menu->addMenu(new LanguageMenu(*this));
    m_menu->addAction(tr("&Full screen"), Qt::Key_F11, this,
                      [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_menu->addSeparator();
    fillHelpMenu(*m_menu->addMenu(tr("H&elp")));
    m_menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::fillHelpMenu(QMenu& menu)
{
    menu.addAction(tr("&Manual"), Qt::Key_F1, this, [this] { showManual("console.md"); });
    menu.addAction(tr("&Keyboard shortcuts"), this, &MainWindow::showShortcuts);
    menu.addSeparator();
    menu.addAction(tr("Debugging a &widget"), this, [this] { showManual("debugging-a-widget.md"); });
    menu.addAction(tr("Debugging a &server"), this, [this] { showManual("debugging-a-server.md"); });
    menu.addAction(tr("Approving &calls"), this, [this] { showManual("approving.md"); });
    menu.addSeparator();
    menu.addAction(tr("&About Drawbridge"), this, &MainWindow::showAbout);
}

void MainWindow::showShortcuts()
{
    showManual("console.md#menus-and-shortcuts");
}

void MainWindow::showManual(const QString& link)
{
    if (!m_help)
        m_help = new HelpWindow(this);
    m_help->showPage(link);
}

ToolButton* MainWindow::addMode(const QString& iconName, const QString& title, QWidget* body, QWidget* status)
{
    ToolButton* button = m_switch->addSegment(iconName, title);
    const int number = m_bodies->addWidget(body) + 1;
    button->setShortcut(QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_0 + number)));
    button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    connect(body, &QObject::destroyed, button, [button] { delete button; });
    if (status) {
        m_statuses->addWidget(status);
        connect(body, &QObject::destroyed, status, [status] { delete status; });
    }
    connect(button, &ToolButton::toggled, body, [this, body, status](bool shown) {
        if (!shown)
            return;
        m_bodies->setCurrentWidget(body);
        m_statusBar->setVisible(status != nullptr);
        if (status)
            m_statuses->setCurrentWidget(status);
    });
    button->setChecked(number == 1);
    return button;
}

void MainWindow::addToToolbar(QWidget* widget)
{
    QWidget* divider = makeDivider(Qt::Vertical);
    m_toolbarEnd->addWidget(widget);
    m_toolbarEnd->addWidget(divider);
    connect(widget, &QObject::destroyed, divider, [divider] { delete divider; });
}

void MainWindow::addNotice(QWidget* notice)
{
    m_notices->layout()->addWidget(notice);
}

void MainWindow::setNoticesHidden(bool hidden)
{
    m_notices->setHidden(hidden);
}

void MainWindow::setToolbarHidden(bool hidden)
{
    m_toolbar->setHidden(hidden);
}

void MainWindow::addMenu(QMenu* menu)
{
    m_menu->insertMenu(m_menusEnd, menu);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusWithin(*this, next);
}

void MainWindow::showAbout()
{
    auto* box = new QMessageBox(this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Drawbridge"));
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->setText("Drawbridge " + QApplication::applicationVersion());
    box->setInformativeText(tr("A console for AI agents that talk over WebSocket and act on web pages.\n\n"
                               "MIT licence. Running on Qt %1.")
                                .arg(qVersion()));
    box->open();
}

} // namespace drawbridge::ui
