#include "ui/shell/debugscreen.h"

#include "lib/base/core/worker.h"
#include "lib/client/browser/address.h"
#include "lib/runtime/browserwatch/browserwatch.h"
#include "lib/runtime/host/station.h"
#include "ui/debug/chat/chatpane.h"
#include "ui/debug/faults/faultspanel.h"
#include "ui/debug/page/framedpage.h"
#include "ui/debug/page/pagepane.h"
#include "ui/debug/trace/tracepane.h"
#include "ui/kit/focus.h"
#include "ui/kit/preferences.h"
#include "ui/kit/toolbutton.h"

#include <QEvent>
#include <QFileInfo>

namespace drawbridge::ui {
namespace {

constexpr auto columnsKey = "layout/debugColumns";
constexpr auto simulatorKey = "layout/debugSimulatorPanes";

/// The sizes at 1440 by 900. Other windows get the same proportions.
const QList<int> usualColumns{580, 859};
const QList<int> usualSimulatorPanes{514, 400, 321};

/// Whether the part of the splitter that holds `pane` has been dragged shut.
bool isShutIn(const QSplitter& splitter, const QWidget& pane)
{
    for (int index = 0; index < splitter.count(); ++index) {
        const QWidget* part = splitter.widget(index);
        if (part->isAncestorOf(&pane))
            return !part->isHidden() && splitter.sizes().at(index) == 0;
    }
    return false;
}

} // namespace

DebugScreen::DebugScreen(host::Station& station, trace::Secrets secrets, QWidget* parent)
    : QSplitter(Qt::Horizontal, parent), m_station(station), m_simulator(new QSplitter(Qt::Vertical)),
      m_pagePane(new PagePane(m_page)), m_chat(new ChatPane(station.dialer(), m_pagePane->page(), m_clock)),
      m_trace(new TracePane), m_faults(new FaultsPanel(station.tap(), m_simulator)),
      m_browserWatch(std::make_unique<witness::BrowserWatch>(m_pagePane->realPage(), station.tap(), secrets))
{
    m_simulator->addWidget(m_pagePane);
    m_simulator->addWidget(m_faults);
    m_simulator->addWidget(m_chat);
    addWidget(m_simulator);
    addWidget(m_trace);
    setFocusProxy(m_chat);
    resetLayout();
    restoreState(Preferences().value(columnsKey).toByteArray());
    m_simulator->restoreState(Preferences().value(simulatorKey).toByteArray());

    m_faults->installEventFilter(this);
    m_pagePane->setFaultsButton(m_faults->button());
    m_faults->setWorkspaceFile(station.workspace()->isDemo() ? QString() : station.workspace()->path);
    m_trace->setDataFolder(station.dataFolder(), secrets);
    m_trace->setLiveRecording(station.recordingPath());
    applyWorkspace();

    connect(&station, &host::Station::recorded, m_trace, &TracePane::refreshLive);
    connect(&station, &host::Station::recordingMoved, m_trace, &TracePane::setLiveRecording);
    connect(&station, &host::Station::recordingMoved, m_faults,
            [this](const QString& path) { m_faults->setRecording(path, m_station.workspace()->dialect); });
    connect(&station, &host::Station::workspaceReloaded, this, &DebugScreen::applyWorkspace);
    connect(m_chat, &ChatPane::pageRequested, this, &DebugScreen::openSuggestedPage);
    connect(m_pagePane, &PagePane::pageSwitched, this, [this] { m_chat->setPage(m_pagePane->page()); });

    connect(m_trace, &TracePane::targetSelected, this,
            [this](const QString& target, const QString& id) { m_pagePane->view().outline(target, id); });
    connect(m_trace, &TracePane::resendRequested, m_faults, &FaultsPanel::compose);
    connect(m_trace, &TracePane::breakpointRequested, m_faults, &FaultsPanel::addBreakpoint);
    connect(m_trace, &TracePane::resendRequested, this, [this] { unfold(*m_faults); });
    connect(m_trace, &TracePane::breakpointRequested, this, [this] { unfold(*m_faults); });
    connect(m_pagePane, &PagePane::picked, m_faults, &FaultsPanel::addStep);
    connect(m_pagePane, &PagePane::pickingChanged, m_faults, &FaultsPanel::setPicking);
    connect(m_faults, &FaultsPanel::pickingRequested, this,
            [this](bool picking) { m_pagePane->view().setPicking(picking); });
}

DebugScreen::~DebugScreen()
{
    if (testAttribute(Qt::WA_Resized)) {
        Preferences settings;
        settings.setValue(columnsKey, saveState());
        settings.setValue(simulatorKey, m_simulator->saveState());
    }
    // The chat uses the Page pane's pages, and the panes use the page and the clock, which would otherwise go first.
    m_pagePane->disconnect(this);
    m_browserWatch.reset();
    delete m_chat;
    delete m_simulator;
}

void DebugScreen::toggleFaults()
{
    // A panel that is open within a shut column looks closed, so the user wants to see it.
    if (m_faults->isHidden() || !isShut(*m_faults))
        m_faults->button()->click();
    unfold(*m_faults);
}

bool DebugScreen::isShut(QWidget& pane) const
{
    return isShutIn(*this, pane) || isShutIn(*m_simulator, pane);
}

void DebugScreen::unfold(QWidget& pane)
{
    if (pane.isHidden() || !isVisible())
        return;
    if (isShutIn(*this, pane))
        setSizes(usualColumns);
    if (isShutIn(*m_simulator, pane))
        m_simulator->setSizes(usualSimulatorPanes);
}

bool DebugScreen::eventFilter(QObject* watched, QEvent* event)
{
    // The panel also opens by itself, for a frame that a breakpoint holds. It has its size only after this event.
    if (watched == m_faults && event->type() == QEvent::ShowToParent)
        postTo(this, [this] { unfold(*m_faults); });
    return QSplitter::eventFilter(watched, event);
}

void DebugScreen::resetLayout()
{
    setSizes(usualColumns);
    m_simulator->setSizes(usualSimulatorPanes);
}

void DebugScreen::focusNextPane()
{
    QList<QWidget*> panes{m_pagePane, m_faults, m_chat, m_trace};
    panes.removeIf([this](QWidget* pane) { return pane->isHidden() || isShut(*pane); });
    if (panes.isEmpty())
        return;
    const auto current =
        std::ranges::find_if(panes, [this](QWidget* pane) { return pane->isAncestorOf(window()->focusWidget()); });
    // After the last pane, or from outside them all, comes the first.
    QWidget* next = panes.value(current - panes.begin() + 1, panes.first());
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    if (next->focusProxy())
        next->setFocus(Qt::TabFocusReason);
    else
        moveFocusWithin(*next, true);
}

void DebugScreen::applyWorkspace()
{
    m_browserWatch->setDialect(m_station.workspace()->dialect);
    m_trace->setDialect(m_station.workspace()->dialect);
    m_faults->setRecording(m_station.recordingPath(), m_station.workspace()->dialect);
    m_chat->setDialect(m_station.workspace()->dialect);
    m_chat->setSuggestions(m_station.workspace()->suggestions);
}

void DebugScreen::openSuggestedPage(const QString& nameOrPath)
{
    const QString builtIn = QString("%1/%2.yaml").arg(page::builtInFolder, nameOrPath);
    if (browser::isAddress(nameOrPath))
        m_pagePane->open(nameOrPath);
    else
        m_pagePane->open(QFileInfo::exists(builtIn) ? builtIn : m_station.workspace()->resolve(nameOrPath));
}

} // namespace drawbridge::ui
