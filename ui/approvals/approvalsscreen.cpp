#include "ui/approvals/approvalsscreen.h"

#include "lib/protocol/operators/erasedrecord.h"
#include "ui/approvals/conversationpane.h"
#include "ui/approvals/deskkeys.h"
#include "ui/approvals/historymodel.h"
#include "ui/approvals/historypane.h"
#include "ui/approvals/listspane.h"
#include "ui/approvals/queuelist.h"
#include "ui/approvals/reportpane.h"
#include "ui/approvals/requestpane.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"

#include <QShortcut>
#include <QSplitter>

namespace drawbridge::ui {
namespace {

using ClientState = operators::OperatorClient::State;

} // namespace

ApprovalsScreen::ApprovalsScreen(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Base, {}, 0, parent), m_client(client), m_lists(new ListsPane(client)),
      m_request(new RequestPane(client)), m_report(new ReportPane(client)),
      m_conversation(new ConversationPane(client)), m_empty(new EmptyState({}, {}, {})), m_connection(new Banner),
      m_ticker(client.clock())
{
    auto* middle = new QWidget;
    QVBoxLayout* either = columnOf(middle, 0);
    either->addWidget(m_request);
    either->addWidget(m_report);
    either->addWidget(m_empty);
    m_report->hide();
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->addWidget(m_lists);
    panes->addWidget(middle);
    panes->addWidget(m_conversation);
    panes->setStretchFactor(1, 1);
    panes->setSizes({327, 744, 367});
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_connection);
    column->addWidget(panes, 1);
    setFocusProxy(&m_lists->queue());
    new QShortcut(keysOf(DeskKey::Shortcuts), this, [this] { showDeskKeys(*window()); });

    connect(m_lists, &ListsPane::currentChanged, this, &ApprovalsScreen::showCurrent);
    connect(&m_lists->history(), &HistoryPane::reportChanged, this, [this] {
        if (wantsReport() && !m_report->isHidden())
            showReport();
        showCurrent();
    });
    connect(m_report, &ReportPane::closeRequested, &m_lists->history(), &HistoryPane::closeReport);
    connect(m_request, &RequestPane::finished, this, [this] {
        m_lists->queue().showNext();
        m_lists->focusList();
    });
    connect(m_request, &RequestPane::focusReleased, m_lists, &ListsPane::focusList);
    connect(m_conversation, &ConversationPane::focusReleased, m_lists, &ListsPane::focusList);
    connect(m_conversation, &ConversationPane::stopRequested, m_request, &RequestPane::offerToStopTurn);
    connect(&client, &operators::OperatorClient::requestAdded, this, &ApprovalsScreen::showCount);
    connect(&client, &operators::OperatorClient::requestEnded, this, &ApprovalsScreen::showCount);
    connect(&client, &operators::OperatorClient::erased, this, [this](const QString& id) {
        const ShownRequest* shown = m_lists->queue().current();
        if (shown && operators::isNamedBy(shown->request.conversation, id))
            m_lists->queue().showNext();
    });
    connect(&client, &operators::OperatorClient::stateChanged, this, &ApprovalsScreen::showConnection);
    showCount();
    showConnection();
}

bool ApprovalsScreen::wantsReport() const
{
    return m_lists->tab() == ListsPane::History && m_lists->history().wantsReport();
}

void ApprovalsScreen::showCurrent()
{
    const std::optional<ShownRequest> shown = wantsReport() ? std::nullopt : m_lists->current();
    if (shown) {
        const bool inQueue = m_lists->tab() == ListsPane::Waiting;
        m_request->present(*shown, inQueue ? RequestPane::Place::Queue : RequestPane::Place::History);
    } else {
        releaseFocus(*m_request);
        explainEmptiness();
    }
    m_request->setVisible(shown.has_value());
    m_empty->setVisible(!shown && !wantsReport());
    m_conversation->present(shown ? &*shown : nullptr);
    m_conversation->setVisible(!wantsReport());
    if (!wantsReport()) {
        releaseFocus(*m_report);
        m_report->hide();
    } else if (m_report->isHidden()) {
        showReport();
    }
    announceViewing();
    if (shown && !m_ticker.isActive())
        tick();
}

void ApprovalsScreen::showReport()
{
    const HistoryPane& history = m_lists->history();
    m_report->show();
    m_report->present(history.records().filter(), history.periodInWords());
}

void ApprovalsScreen::explainEmptiness()
{
    if (m_client.state() != ClientState::Live)
        m_empty->setMessage("unplug", tr("Not connected"), tr("Requests appear here once the server can be reached."));
    else if (m_lists->isSearching())
        m_empty->setMessage("search", tr("Nothing found"),
                            tr("Under the search box you see how many were found in Waiting and in History."));
    else if (m_lists->tab() == ListsPane::Waiting)
        m_empty->setMessage("inbox", tr("Nothing is waiting"),
                            tr("When an agent asks for permission, its request appears here."));
    else
        m_empty->setMessage("search", tr("Nothing found"),
                            tr("Requests that have ended are listed on the left. If you expected some, choose a "
                               "longer period."));
}

void ApprovalsScreen::showCount()
{
    if (!m_ticker.isActive())
        tick();
    emit waitingCountChanged(int(m_client.waiting().size()));
}

void ApprovalsScreen::showConnection()
{
    if (m_client.state() == ClientState::Stale)
        m_connection->showMessage(Banner::Tone::Warning,
                                  tr("Not connected, so what you see may be out of date and nothing can "
                                     "be decided. Trying again by itself. %1")
                                      .arg(m_client.problem()));
    else if (m_client.state() == ClientState::Refused)
        m_connection->showMessage(Banner::Tone::Error, Wording::refusal(m_client.problem()));
    else
        m_connection->hide();
    if (m_client.state() == ClientState::Closed)
        m_lists->queue().showNext();
    showCurrent();
}

void ApprovalsScreen::announceViewing()
{
    const ShownRequest* shown = m_lists->queue().current();
    const bool isOnScreen = isVisible() && !window()->isMinimized();
    const bool isViewing = isOnScreen && m_lists->tab() == ListsPane::Waiting && shown && !shown->ended;
    m_client.view(isViewing ? shown->request.key : QString());
}

void ApprovalsScreen::showEvent(QShowEvent*)
{
    announceViewing();
    tick();
}

void ApprovalsScreen::hideEvent(QHideEvent*)
{
    m_client.view({});
}

void ApprovalsScreen::tick()
{
    // A request that has ended still has a conversation, whose visitor comes and goes.
    const bool nothingCanChange = m_client.waiting().isEmpty() && m_request->isHidden();
    if (!isVisible() || nothingCanChange)
        return;
    m_lists->queue().viewport()->update();
    m_request->refresh();
    const bool isEveryThirdSecond = m_client.serverTime() / 1000 % 3 == 0;
    if (isEveryThirdSecond)
        m_conversation->reload();
    m_ticker.start(std::chrono::seconds(1), [this] { tick(); });
}

} // namespace drawbridge::ui
