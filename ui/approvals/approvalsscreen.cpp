#include "ui/approvals/approvalsscreen.h"

#include "lib/protocol/operators/erasedrecord.h"
#include "ui/approvals/conversationpane.h"
#include "ui/approvals/historylist.h"
#include "ui/approvals/historypane.h"
#include "ui/approvals/queuelist.h"
#include "ui/approvals/requestpane.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QActionGroup>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace drawbridge::ui {
namespace {

using ClientState = operators::OperatorClient::State;
constexpr int recentRows = 4;

class TallTabBar : public QTabBar
{
protected:
    QSize tabSizeHint(int index) const override
    {
        return {QTabBar::tabSizeHint(index).width(), metric::tallHeaderHeight};
    }
};

} // namespace

ApprovalsScreen::ApprovalsScreen(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Base, {}, 0, parent), m_client(client), m_queue(new QueueList(client)),
      m_history(new HistoryPane(client)), m_request(new RequestPane(client)),
      m_conversation(new ConversationPane(client)), m_empty(new EmptyState({}, {}, {})), m_connection(new Banner),
      m_tabs(new TallTabBar), m_badge(new Badge), m_ticker(client.clock())
{
    auto* middle = new QWidget;
    QVBoxLayout* either = columnOf(middle, 0);
    either->addWidget(m_request);
    either->addWidget(m_empty);
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->addWidget(makeSidePane());
    panes->addWidget(middle);
    panes->addWidget(m_conversation);
    panes->setStretchFactor(1, 1);
    panes->setSizes({327, 744, 367});
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_connection);
    column->addWidget(panes, 1);
    setFocusProxy(m_queue);
    bindKeys();

    connect(m_queue, &QueueList::currentRequestChanged, this, [this] {
        if (m_tabs->currentIndex() == Waiting)
            showCurrent();
    });
    connect(m_history->list(), &HistoryList::currentRecordChanged, this, [this] {
        if (m_tabs->currentIndex() == History)
            showCurrent();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &ApprovalsScreen::showCurrent);
    connect(m_request, &RequestPane::finished, this, [this] {
        m_queue->showNext();
        focusList();
    });
    connect(m_request, &RequestPane::focusReleased, this, &ApprovalsScreen::focusList);
    connect(m_conversation, &ConversationPane::stopRequested, m_request, &RequestPane::offerToStopTurn);
    connect(&client, &operators::OperatorClient::requestAdded, this, &ApprovalsScreen::showCount);
    connect(&client, &operators::OperatorClient::requestEnded, this, &ApprovalsScreen::showCount);
    connect(&client, &operators::OperatorClient::erased, this, [this](const QString& id) {
        const ShownRequest* shown = m_queue->current();
        if (shown && operators::isNamedBy(shown->request.conversation, id))
            m_queue->showNext();
    });
    connect(&client, &operators::OperatorClient::stateChanged, this, &ApprovalsScreen::showConnection);
    showCount();
    showConnection();
}

QWidget* ApprovalsScreen::makeSidePane()
{
    m_tabs->setFont(textFont(textSize::reading, QFont::Medium));
    m_tabs->setAccessibleName(tr("Requests"));

    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    // In a narrow window both tabs stay whole, and the order button beside them is shortened instead.
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_tabs->addTab(tr("Waiting"));
    m_tabs->addTab(tr("History"));
    ToolButton* order = makeOrderButton();
    auto* header = new PaneHeader({}, metric::tallHeaderHeight);
    header->row()->setContentsMargins(6, 0, 8, 0);
    header->row()->addWidget(m_tabs);
    header->row()->addStretch(1);
    header->row()->addWidget(order);

    auto* pages = new QStackedWidget;
    pages->addWidget(makeWaitingPage());
    pages->addWidget(m_history);
    connect(m_tabs, &QTabBar::currentChanged, this, [pages, order](int tab) {
        pages->setCurrentIndex(tab);
        order->setVisible(tab == Waiting);
    });

    auto* pane = new Surface(Color::Window);
    QVBoxLayout* column = columnOf(pane, 0);
    column->addWidget(header);
    column->addWidget(pages, 1);
    return pane;
}

QWidget* ApprovalsScreen::makeWaitingPage()
{
    auto* recent = new HistoryList(m_client, recentRows);
    recent->setAccessibleName(tr("Recently ended"));
    recent->setSelectionMode(QAbstractItemView::NoSelection);
    recent->setFocusPolicy(Qt::NoFocus);
    recent->setFixedHeight(recentRows * HistoryList::rowHeight);
    connect(recent, &HistoryList::clicked, this, [this, recent](const QModelIndex& index) {
        m_history->list()->select(recent->records().at(index.row()).id);
        m_tabs->setCurrentIndex(History);
    });
    auto* open = new ToolButton({}, tr("Open History"), ToolButton::Look::Link);
    connect(open, &ToolButton::clicked, this, [this] { m_tabs->setCurrentIndex(History); });

    QHBoxLayout* heading = rowOf(nullptr, 8, {16, 0, 16, 0});
    heading->addWidget(new Label(tr("Recently ended"), Color::Secondary, textFont(textSize::small, QFont::DemiBold)),
                       1);
    heading->addWidget(open);
    auto* ended = new Surface(Color::Window);
    ended->setDividers(Qt::TopEdge);
    QVBoxLayout* endedColumn = columnOf(ended, 2, {0, 10, 0, 10});
    endedColumn->addLayout(heading);
    endedColumn->addWidget(recent);
    ended->hide();
    connect(&recent->records(), &HistoryModel::counted, ended,
            [ended, recent] { ended->setVisible(recent->records().total() > 0); });

    auto* page = new QWidget;
    QVBoxLayout* column = columnOf(page, 0);
    column->addWidget(m_queue, 1);
    column->addWidget(ended);
    return page;
}

ToolButton* ApprovalsScreen::makeOrderButton()
{
    using enum QueueModel::Order;
    auto* button = new ToolButton({}, tr("Soonest first"));
    button->setFont(textFont(textSize::small));
    button->setAccessibleDescription(tr("Order of the queue"));
    auto* menu = new QMenu(button);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](QueueModel::Order order, const QString& text) {
        QAction* action = menu->addAction(text, this, [this, button, order, text] {
            button->setText(text);
            m_queue->setOrder(order);
        });
        action->setCheckable(true);
        group->addAction(action);
        return action;
    };
    offer(Soonest, button->text())->setChecked(true);
    offer(Oldest, tr("Oldest first"));
    offer(Newest, tr("Newest first"));
    button->setMenu(menu);
    return button;
}

void ApprovalsScreen::bindKeys()
{
    const auto openTab = [this](Tab tab) {
        m_tabs->setCurrentIndex(tab);
        releaseFocus(*window());
        focusList();
    };
    new QShortcut(Qt::ALT | Qt::Key_W, this, [=] { openTab(Waiting); });
    new QShortcut(Qt::ALT | Qt::Key_H, this, [=] { openTab(History); });
    new QShortcut(Qt::ALT | Qt::Key_N, m_queue, [this] { m_queue->showFirst(); });
    new QShortcut(Qt::ALT | Qt::Key_Down, m_request, [this] { m_request->scrollByPages(1); });
    new QShortcut(Qt::ALT | Qt::Key_Up, m_request, [this] { m_request->scrollByPages(-1); });
    m_tabs->setTabToolTip(Waiting, QKeySequence(Qt::ALT | Qt::Key_W).toString(QKeySequence::NativeText));
    m_tabs->setTabToolTip(History, QKeySequence(Qt::ALT | Qt::Key_H).toString(QKeySequence::NativeText));
}

void ApprovalsScreen::showCurrent()
{
    const bool inQueue = m_tabs->currentIndex() == Waiting;
    const ShownRequest* waiting = m_queue->current();
    const AuditRecord* record = m_history->list()->current();
    std::optional<ShownRequest> shown;
    if (inQueue && waiting)
        shown = *waiting;
    else if (!inQueue && record)
        shown = ShownRequest{.request = record->request, .ended = true, .record = *record};

    if (shown) {
        m_request->present(*shown, inQueue ? RequestPane::Place::Queue : RequestPane::Place::History);
    } else {
        releaseFocus(*m_request);
        if (m_client.state() != ClientState::Live)
            m_empty->setMessage("unplug", tr("Not connected"),
                                tr("Requests appear here once the server can be reached."));
        else if (inQueue)
            m_empty->setMessage("inbox", tr("Nothing is waiting"),
                                tr("When an agent asks for permission, its request appears here."));
        else
            m_empty->setMessage("search", tr("Nothing found"),
                                tr("Requests that have ended are listed on the left. If you "
                                   "expected some, widen the filters."));
    }
    m_request->setVisible(shown.has_value());
    m_empty->setVisible(!shown);
    m_conversation->present(shown ? &*shown : nullptr);
    if (shown && !m_ticker.isActive())
        tick();
}

void ApprovalsScreen::showCount()
{
    const int count = int(m_client.waiting().size());
    m_badge->setCount(count);
    // Setting it again is what makes the tab take the badge's new size.
    m_tabs->setTabButton(Waiting, QTabBar::RightSide, nullptr);
    m_tabs->setTabButton(Waiting, QTabBar::RightSide, m_badge);
    if (!m_ticker.isActive())
        tick();
    emit waitingCountChanged(count);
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
        m_queue->showNext();
    showCurrent();
}

void ApprovalsScreen::focusList()
{
    // The focus is never taken from another widget, where the user may be typing.
    if (!isVisible() || window()->focusWidget())
        return;
    if (m_tabs->currentIndex() == Waiting)
        m_queue->setFocus();
    else
        m_history->list()->setFocus();
}

void ApprovalsScreen::showEvent(QShowEvent*)
{
    tick();
}

void ApprovalsScreen::tick()
{
    // A request that has ended still has a conversation, whose visitor comes and goes.
    const bool nothingCanChange = m_client.waiting().isEmpty() && m_request->isHidden();
    if (!isVisible() || nothingCanChange)
        return;
    m_queue->viewport()->update();
    m_request->refresh();
    const bool isEveryThirdSecond = m_client.serverTime() / 1000 % 3 == 0;
    if (isEveryThirdSecond)
        m_conversation->reload();
    m_ticker.start(std::chrono::seconds(1), [this] { tick(); });
}

} // namespace drawbridge::ui
