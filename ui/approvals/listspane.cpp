#include "ui/approvals/listspane.h"

#include "ui/approvals/deskkeys.h"
#include "ui/approvals/failurenotice.h"
#include "ui/approvals/historymodel.h"
#include "ui/approvals/historypane.h"
#include "ui/approvals/queuelist.h"
#include "ui/approvals/recentlyended.h"
#include "ui/approvals/searchbox.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QActionGroup>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace drawbridge::ui {
namespace {

class TallTabBar : public QTabBar
{
protected:
    QSize tabSizeHint(int index) const override
    {
        return {QTabBar::tabSizeHint(index).width(), metric::tallHeaderHeight};
    }
};

} // namespace

ListsPane::ListsPane(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_client(client), m_tabs(new TallTabBar), m_waitingBadge(new Badge),
      m_search(new SearchBox), m_foundWaiting(new ToolButton({}, {}, ToolButton::Look::Link)),
      m_foundEnded(new ToolButton({}, {}, ToolButton::Look::Link)), m_pages(new QStackedWidget),
      m_queue(new QueueList(client)), m_history(new HistoryPane(client)),
      m_failures(new RecordList(new FailureModel(client), RecordList::Size::Full)), m_recent(new RecentlyEnded(client)),
      m_failureNotice(new FailureNotice)
{
    m_failures->setAccessibleName(tr("Failed calls"));
    m_pages->addWidget(m_queue);
    m_pages->addWidget(m_history);
    m_pages->addWidget(m_failures);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(makeHeader());
    column->addWidget(makeSearchRow());
    column->addWidget(m_pages, 1);
    column->addWidget(m_recent);
    column->addWidget(m_failureNotice);
    bindKeys();

    const auto changedIn = [this](Tab changed) {
        return [this, changed] {
            if (tab() == changed)
                emit currentChanged();
        };
    };
    connect(m_queue, &QueueList::currentRequestChanged, this, changedIn(Waiting));
    connect(m_history->list(), &RecordList::currentRecordChanged, this, changedIn(History));
    connect(m_failures, &RecordList::currentRecordChanged, this, changedIn(Failures));
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        arrange();
        emit currentChanged();
    });
    connect(m_recent, &RecentlyEnded::historyWanted, this, [this](qint64 recordId) {
        m_history->closeReport();
        m_history->list()->select(recordId);
        openTab(History);
    });
    connect(m_failureNotice, &FailureNotice::opened, this, [this] { openTab(Failures); });
    connect(&m_history->records(), &HistoryModel::counted, this, &ListsPane::showCounts);
    connect(&client, &operators::OperatorClient::requestAdded, this, &ListsPane::showCounts);
    connect(&client, &operators::OperatorClient::requestChanged, this, &ListsPane::showCounts);
    connect(&client, &operators::OperatorClient::requestEnded, this, &ListsPane::showCounts);
    connect(&client, &operators::OperatorClient::unseenFailuresChanged, this, &ListsPane::showFailures);
    connect(&client, &operators::OperatorClient::stateChanged, this, [this] {
        if (m_client.isSignedOut())
            m_search->clear();
    });
    showCounts();
    showFailures();
}

QWidget* ListsPane::makeHeader()
{
    m_tabs->setFont(textFont(textSize::reading, QFont::Medium));
    m_tabs->setAccessibleName(tr("Requests"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    // In a narrow window the tabs stay whole, and the order button beside them is shortened instead.
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_tabs->addTab(tr("Waiting"));
    m_tabs->addTab(tr("History"));
    m_tabs->addTab(tr("Failed"));
    m_tabs->setTabButton(Failures, QTabBar::RightSide, new IconLabel("error", Color::Error));
    m_order = makeOrderButton();
    auto* header = new PaneHeader({}, metric::tallHeaderHeight);
    header->row()->setContentsMargins(6, 0, 8, 0);
    header->row()->addWidget(m_tabs);
    header->row()->addStretch(1);
    header->row()->addWidget(m_order);
    return header;
}

QWidget* ListsPane::makeSearchRow()
{
    m_found = new QWidget;
    QHBoxLayout* found = rowOf(m_found, 8);
    found->addWidget(m_foundWaiting);
    found->addStretch(1);
    found->addWidget(m_foundEnded);
    auto* row = new Surface(Color::Window);
    row->setDividers(Qt::BottomEdge);
    QVBoxLayout* column = columnOf(row, 2, {16, 8, 16, 9});
    column->addWidget(m_search);
    column->addWidget(m_found);
    m_searchRow = row;

    connect(m_search, &SearchBox::textChanged, this, &ListsPane::search);
    connect(m_search, &SearchBox::listWanted, this, [this] { openTab(tab()); });
    connect(m_foundWaiting, &ToolButton::clicked, this, [this] { openTab(Waiting); });
    connect(m_foundEnded, &ToolButton::clicked, this, [this] { openTab(History); });
    return row;
}

ToolButton* ListsPane::makeOrderButton()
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

void ListsPane::bindKeys()
{
    const std::pair<Tab, DeskKey> tabKeys[] = {
        {Waiting, DeskKey::Waiting}, {History, DeskKey::History}, {Failures, DeskKey::Failures}};
    for (const auto& [opened, key] : tabKeys) {
        new QShortcut(keysOf(key), this, [this, tab = opened] { openTab(tab); });
        m_tabs->setTabToolTip(opened, keysInWords(key));
    }
    new QShortcut(keysOf(DeskKey::First), m_queue, [this] { m_queue->showFirst(); });
    new QShortcut(keysOf(DeskKey::Search), this, [this] {
        if (tab() == Failures)
            openTab(History);
        m_search->setFocus();
        m_search->selectAll();
    });
}

ListsPane::Tab ListsPane::tab() const
{
    return Tab(m_tabs->currentIndex());
}

bool ListsPane::isSearching() const
{
    return !m_search->text().trimmed().isEmpty();
}

std::optional<ShownRequest> ListsPane::current() const
{
    if (tab() == Waiting)
        return m_queue->current() ? std::optional(*m_queue->current()) : std::nullopt;
    const AuditRecord* record = tab() == History ? m_history->list()->current() : m_failures->current();
    if (!record)
        return std::nullopt;
    return ShownRequest{.request = record->request, .ended = true, .record = *record};
}

void ListsPane::focusList()
{
    if (!isVisible() || window()->focusWidget())
        return;
    QWidget* list = tab() == History ? m_history->list() : m_pages->currentWidget();
    list->setFocus();
}

void ListsPane::resizeEvent(QResizeEvent*)
{
    arrange();
}

void ListsPane::openTab(Tab tab)
{
    if (!m_tabs->isTabVisible(tab))
        return;
    m_tabs->setCurrentIndex(tab);
    releaseFocus(*window());
    focusList();
}

void ListsPane::search()
{
    const QString words = m_search->text().trimmed();
    m_history->setSearch(words);
    m_queue->setSearch(words);
    showCounts();
    arrange();
}

void ListsPane::showCounts()
{
    const int waiting = int(m_client.waiting().size());
    if (waiting != m_waitingBadge->count() || !m_waitingBadge->parent()) {
        m_waitingBadge->setCount(waiting);
        // Setting it again is what makes the tab take the badge's new size.
        m_tabs->setTabButton(Waiting, QTabBar::RightSide, nullptr);
        m_tabs->setTabButton(Waiting, QTabBar::RightSide, m_waitingBadge);
    }
    m_foundWaiting->setText(tr("Waiting: %L1 of %L2").arg(m_queue->foundCount()).arg(waiting));
    m_foundEnded->setText(tr("History: %L1").arg(m_history->records().total()));
}

void ListsPane::showFailures()
{
    const bool hasFailures = m_client.unseenFailures().total > 0;
    m_failureNotice->present(m_client.unseenFailures());
    if (!hasFailures && tab() == Failures)
        m_tabs->setCurrentIndex(Waiting);
    m_tabs->setTabVisible(Failures, hasFailures);
    m_tabs->updateGeometry();
    // The third tab takes the room of its words.
    m_order->setIconName(hasFailures ? "arrow-down" : "");
    m_order->setLook(hasFailures ? ToolButton::Look::IconOnly : ToolButton::Look::Flat);
    arrange();
}

void ListsPane::arrange()
{
    const bool hasFailures = m_client.unseenFailures().total > 0;
    m_pages->setCurrentIndex(tab());
    m_order->setVisible(tab() == Waiting);
    m_searchRow->setVisible(tab() != Failures);
    m_found->setVisible(isSearching());
    m_failureNotice->setVisible(hasFailures && tab() != Failures);
    const bool showsRecent = tab() == Waiting && !isSearching() && !hasFailures;
    const int listHeight = height() - metric::tallHeaderHeight;
    m_recent->setRoom(showsRecent ? listHeight / 4 : 0);
}

} // namespace drawbridge::ui
