#include "ui/shell/workbench.h"

#include "lib/base/transport/tls.h"
#include "lib/client/conformance/check.h"
#include "lib/runtime/sampleshop/signin.h"
#include "ui/approvals/approvalsscreen.h"
#include "ui/approvals/deskalerts.h"
#include "ui/approvals/deskkeys.h"
#include "ui/approvals/deskstatus.h"
#include "ui/debug/chat/chatpane.h"
#include "ui/debug/conformance/conformancedialog.h"
#include "ui/debug/diff/diffdialog.h"
#include "ui/debug/page/pagepane.h"
#include "ui/debug/proxy/connectdialog.h"
#include "ui/debug/trace/tracepane.h"
#include "ui/debug/trytool/trytooldialog.h"
#include "ui/kit/banner.h"
#include "ui/kit/toolbutton.h"
#include "ui/present/presentscreen.h"
#include "ui/shell/debugscreen.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/recentfiles.h"
#include "ui/shell/serverstatus.h"
#include "ui/shell/stationnotices.h"

namespace drawbridge::ui {
namespace {

constexpr Millis userTokenLifetime = std::chrono::hours(1);
/// It never leaves this process, and has to last as long as the window stays open.
constexpr Millis operatorTokenLifetime = std::chrono::days(365);

QString operatorName()
{
    return qEnvironmentVariable("USER", "operator-1");
}

void bringForward(QWidget& dialog)
{
    dialog.show();
    dialog.raise();
    dialog.activateWindow();
}

} // namespace

template <class Part>
Part* Workbench::own(Part* part)
{
    m_parts.append(part);
    return part;
}

Workbench::Workbench(MainWindow& window, std::unique_ptr<host::Station> station, trace::Secrets secrets)
    : m_window(window), m_station(std::move(station)), m_operator(m_station->untracedDialer(), m_clock),
      m_debug(own(new DebugScreen(*m_station, secrets))),
      m_debugMode(window.addMode("debug", tr("Debug"), m_debug, m_debug->trace().statusWidget())),
      m_serverStatus(own(new ServerStatus(tr("Listening")))), m_present(new PresentScreen)
{
    auto* notices = own(new StationNotices(*m_station));
    m_portNotice = notices->addBanner();
    m_originNotice = notices->addBanner();
    window.addNotice(notices);

    addApprovalsMode();
    addTraceMenu();
    addSimulatorMenu();
    addPresentMode();
    addToolsMenu();
    addLayoutMenu();
    window.addToToolbar(m_serverStatus);
    m_debug->setFocus();

    connect(m_station.get(), &host::Station::workspaceReloaded, this, &Workbench::followWorkspace);
    connect(m_station.get(), &host::Station::originRefused, this, &Workbench::offerOrigin);
}

Workbench::~Workbench()
{
    while (!m_parts.isEmpty())
        delete m_parts.takeLast();
}

QMenu* Workbench::addMenu(const QString& title)
{
    auto* menu = own(new QMenu(title, &m_window));
    m_window.addMenu(menu);
    return menu;
}

void Workbench::showPane(QWidget& pane)
{
    m_debugMode->setChecked(true);
    m_debug->unfold(pane);
}

void Workbench::addDebugAction(QMenu* menu, const QString& title, const QKeySequence& keys,
                               std::function<void()> action)
{
    menu->addAction(title, keys, this, [this, action = std::move(action)] {
        m_debugMode->setChecked(true);
        action();
    });
}

void Workbench::addApprovalsMode()
{
    auto* screen = own(new ApprovalsScreen(m_operator));
    ToolButton* mode = m_window.addMode("inbox", tr("Approvals"), screen, new DeskStatus(m_operator));
    m_approvalsMode = mode;
    auto* alerts = own(new DeskAlerts(m_operator, &m_window));
    const auto showCount = [this, mode, alerts] {
        mode->setCount(alerts->isMuted() ? 0 : int(m_operator.waiting().size()), true);
    };
    connect(screen, &ApprovalsScreen::waitingCountChanged, alerts, showCount);
    connect(m_present, &PresentScreen::presentingChanged, alerts, [alerts, showCount](bool presenting) {
        alerts->setMuted(presenting);
        showCount();
    });
}

void Workbench::addPresentMode()
{
    ToolButton* mode = m_window.addMode("present", tr("Present"), own(m_present));
    connect(m_present, &PresentScreen::presentingChanged, &m_window, &MainWindow::setNoticesHidden);
    connect(m_present, &PresentScreen::fullScreenChanged, &m_window, &MainWindow::setToolbarHidden);
    QMenu* menu = addMenu(tr("P&resent"));
    menu->addAction(tr("Play this &recording"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this, mode] {
        mode->setChecked(true);
        m_present->playRecording(m_debug->trace().shownRecording(), m_station->workspace()->dialect);
    });
    menu->addAction(tr("Open a &demo or a playlist…"), this, [this, mode] {
        mode->setChecked(true);
        m_present->chooseFile();
    });
}

void Workbench::addTraceMenu()
{
    QMenu* menu = addMenu(tr("&Trace"));
    const TracePane& trace = m_debug->trace();
    auto* recent = new RecentFiles("traces", tr("Recent traces"), menu);
    menu->addActions(trace.fileActions());
    menu->addMenu(recent);
    menu->addSeparator();
    menu->addActions(trace.viewActions());
    connect(recent, &RecentFiles::chosen, this, &Workbench::openTrace);
    connect(&trace, &TracePane::fileOpened, recent, &RecentFiles::remember);
    for (QAction* action : trace.fileActions() + trace.viewActions())
        connect(action, &QAction::triggered, m_debugMode, [this] { showPane(m_debug->trace()); });

    // While Approvals is on show, the key that finds is for its own search box.
    for (QAction* action : trace.viewActions()) {
        if (const QKeySequence keys = action->shortcut(); keys == keysOf(DeskKey::Search)) {
            connect(m_approvalsMode, &ToolButton::toggled, action,
                    [action, keys](bool shown) { action->setShortcut(shown ? QKeySequence() : keys); });
        }
    }
}

void Workbench::addSimulatorMenu()
{
    QMenu* menu = addMenu(tr("&Simulator"));
    const auto addPaneAction = [this, menu](const QString& title, const QKeySequence& keys, auto& pane, auto action) {
        menu->addAction(title, keys, this, [this, &pane, action] {
            showPane(pane);
            std::invoke(action, pane);
        });
    };
    ChatPane& chat = m_debug->chat();
    addPaneAction(tr("Write a &message"), Qt::CTRL | Qt::Key_M, chat, qOverload<>(&ChatPane::setFocus));
    addPaneAction(tr("&New conversation"), Qt::CTRL | Qt::Key_N, chat, &ChatPane::newConversation);
    addPaneAction(tr("Chat &settings…"), Qt::CTRL | Qt::Key_Comma, chat, &ChatPane::showSettings);
    menu->addSeparator();
    PagePane& page = m_debug->pagePane();
    addPaneAction(tr("&Open a page…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, page, &PagePane::chooseFile);
    addPaneAction(tr("&Reset the page"), Qt::Key_F5, page, &PagePane::reset);
}

void Workbench::addToolsMenu()
{
    QMenu* menu = addMenu(tr("T&ools"));
    addDebugAction(menu, tr("&Faults and composer"), Qt::Key_F9, [this] { m_debug->toggleFaults(); });
    menu->addAction(tr("&Try a tool…"), this, [this] { bringForward(tryToolDialog()); });
    menu->addSeparator();
    menu->addAction(tr("Connect your &widget…"), this, [this] { bringForward(connectDialog()); });
    menu->addAction(tr("&Proxy…"), this, [this] { connectDialog().showProxy(); });
    menu->addSeparator();
    menu->addAction(tr("&Check a server…"), this, [this] { conformanceDialog().showCheck(); });
    menu->addAction(tr("Chec&k a widget…"), this, [this] { conformanceDialog().showWidgetCheck(); });
    menu->addAction(tr("&Replay a recording…"), this, [this] { conformanceDialog().showReplay(); });
    menu->addAction(tr("Co&mpare traces…"), this, [this] { bringForward(diffDialog()); });

    auto* button = own(new ToolButton("tool", menu->menuAction()->iconText()));
    button->setMenu(menu);
    m_window.addToToolbar(button);
}

void Workbench::addLayoutMenu()
{
    QMenu* menu = addMenu(tr("&Panes"));
    addDebugAction(menu, tr("&Next pane"), Qt::Key_F6, [this] { m_debug->focusNextPane(); });
    addDebugAction(menu, tr("&Reset their sizes"), {}, [this] { m_debug->resetLayout(); });
}

void Workbench::openTrace(const QString& file)
{
    showPane(m_debug->trace());
    m_debug->trace().openFile(file);
}

void Workbench::openPage(const QString& file)
{
    showPane(m_debug->pagePane());
    m_debug->pagePane().open(file);
}

void Workbench::abandon()
{
    delete m_connect;
    m_station.reset();
}

void Workbench::listen(std::optional<quint16> port)
{
    m_port = port;
    m_listen = m_station->workspace()->listen;
    const Result<QUrl, transport::ListenError> url = m_station->listen({.port = port});
    if (url) {
        m_portNotice->hide();
        m_address = *url;
        signInOperator();
        emit listening(m_address);
    } else {
        m_portNotice->showMessage(Banner::Tone::Error, url.error().message);
        if (url.error().inUse)
            m_portNotice->addButton(tr("Use a free port"), [this] { listen(0); });
        m_portNotice->addButton(tr("Try again"), [this] { listen(m_port); });
        emit listenFailed(url.error().message);
    }
    announceServer();
}

void Workbench::followWorkspace()
{
    const workspace::Listen& wanted = m_station->workspace()->listen;
    const bool moved = wanted.host != m_listen.host || (!m_port && wanted.port != m_listen.port);
    if (moved || !m_portNotice->isHidden())
        listen(m_port);
    else
        announceServer();
}

QString Workbench::widgetKey() const
{
    return m_station->workspace()->sites.value(0).key;
}

QString Workbench::userToken(const QString& user) const
{
    return m_station->token(user, false, userTokenLifetime);
}

void Workbench::announceServer()
{
    const QString agent = m_station->workspace()->sites.value(0).widgets.value("default").agent;
    m_serverStatus->setAddress(m_address);
    EmbeddedServer server{m_address, widgetKey(), std::bind_front(&Workbench::userToken, this), agent};
    if (sampleshop::signsInTo(m_station->workspace()->sites.value(0)))
        server.customerToken = [](const QString& user) { return sampleshop::tokenFor(user, operatorTokenLifetime); };
    m_debug->chat().setEmbeddedServer(server);
    informDialogs();
}

void Workbench::informDialogs()
{
    if (m_connect)
        m_connect->setServer(m_address, widgetKey());
    if (m_conformance) {
        m_conformance->setOwnServer(m_address, widgetKey(), [this] { return userToken("conformance"); });
        m_conformance->setDialect(m_station->workspace()->dialect);
    }
    if (m_diff)
        m_diff->setDialect(m_station->workspace()->dialect);
}

void Workbench::signInOperator()
{
    operators::Invitation invitation{.server = m_address,
                                     .token = m_station->token(operatorName(), true, operatorTokenLifetime)};
    if (m_listen.tls) {
        const QString certificate = m_station->workspace()->resolve(m_listen.tls->certificate);
        if (const Result<QByteArray> fingerprint = transport::certificateFingerprint(certificate))
            invitation.fingerprint = *fingerprint;
    }
    m_operator.open(invitation);
}

void Workbench::offerOrigin(const QString& origin)
{
    // A check of this server sends that origin on purpose, to see it refused.
    if (origin == conformance::foreignOrigin)
        return;
    connectDialog().offerOrigin(origin);
    // A widget that keeps reconnecting must not bring back a notice that was dismissed.
    if (m_offeredOrigin == origin)
        return;
    m_offeredOrigin = origin;
    m_originNotice->showMessage(Banner::Tone::Info,
                                tr("A widget was refused, because the workspace does not list its origin."));
    m_originNotice->addButton(tr("Review…"), [this] {
        m_originNotice->hide();
        bringForward(connectDialog());
    });
    m_originNotice->addCloseButton();
}

void Workbench::showProxyAddress(const QUrl& address)
{
    delete m_proxyStatus;
    if (address.isEmpty())
        return;
    m_proxyStatus = own(new ServerStatus(tr("Proxy")));
    m_proxyStatus->setAddress(address);
    m_window.addToToolbar(m_proxyStatus);
}

ConnectDialog& Workbench::connectDialog()
{
    if (!m_connect) {
        m_connect = own(new ConnectDialog(m_station->tap(), &m_window));
        connect(m_connect, &ConnectDialog::originAllowed, m_station.get(), &host::Station::allowOrigin);
        connect(m_connect, &ConnectDialog::proxyChanged, this, &Workbench::showProxyAddress);
        informDialogs();
    }
    return *m_connect;
}

TryToolDialog& Workbench::tryToolDialog()
{
    if (!m_tryTool) {
        m_tryTool = own(new TryToolDialog(*m_station, operatorName(), &m_window));
        // The dialog would cover the request, so it steps aside until the call has ended.
        connect(m_tryTool, &TryToolDialog::approvalsWanted, this, [this] {
            m_tryTool->hide();
            m_approvalsMode->setChecked(true);
            connect(
                m_station.get(), &host::Station::trialEnded, m_tryTool, [this] { bringForward(*m_tryTool); },
                Qt::SingleShotConnection);
        });
    }
    return *m_tryTool;
}

ConformanceDialog& Workbench::conformanceDialog()
{
    if (!m_conformance) {
        m_conformance = own(new ConformanceDialog(m_station->dialer(), &m_window));
        connect(m_conformance, &ConformanceDialog::frameRequested, this, &Workbench::showFrame);
        informDialogs();
    }
    m_conformance->setRecording(m_debug->trace().shownRecording());
    m_conformance->followChat(m_debug->chat().profile());
    return *m_conformance;
}

DiffDialog& Workbench::diffDialog()
{
    if (!m_diff) {
        m_diff = own(new DiffDialog(&m_window));
        connect(m_diff, &DiffDialog::frameRequested, this, &Workbench::showFrame);
        informDialogs();
    }
    m_diff->setRecording(m_debug->trace().shownRecording());
    return *m_diff;
}

void Workbench::showFrame(const QString& recording, const QString& notice, qint64 frame)
{
    showPane(m_debug->trace());
    m_debug->trace().showFrame(recording, notice, frame);
}

} // namespace drawbridge::ui
