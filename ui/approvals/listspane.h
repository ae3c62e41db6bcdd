#pragma once

#include "ui/approvals/shownrequest.h"
#include "ui/kit/surface.h"

class QStackedWidget;
class QTabBar;

namespace drawbridge::ui {

class Badge;
class FailureNotice;
class HistoryPane;
class QueueList;
class RecentlyEnded;
class RecordList;
class SearchBox;
class ToolButton;

/// The left of the screen: what waits, History and the failed calls, as tabs over one search box.
/// News takes its room from the bottom, so that no row moves under the pointer.
class ListsPane : public Surface
{
    Q_OBJECT

public:
    /// Failures is there only while some have not been seen.
    enum Tab { Waiting, History, Failures };

    explicit ListsPane(operators::OperatorClient& client, QWidget* parent = nullptr);

    Tab tab() const;
    QueueList& queue() const { return *m_queue; }
    HistoryPane& history() const { return *m_history; }
    bool isSearching() const;
    /// What is selected in the open tab.
    std::optional<ShownRequest> current() const;
    /// Does nothing while another widget has the focus, as the user may be typing there.
    void focusList();

signals:
    /// current() or tab() may have changed.
    void currentChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeSearchRow();
    ToolButton* makeOrderButton();
    void bindKeys();
    void openTab(Tab tab);
    void search();
    void showCounts();
    void showFailures();
    /// Shows the parts that belong to the tab, the search and the failures as they are now.
    void arrange();

    operators::OperatorClient& m_client;
    QTabBar* m_tabs;
    Badge* m_waitingBadge;
    ToolButton* m_order = nullptr;
    SearchBox* m_search;
    QWidget* m_searchRow = nullptr;
    QWidget* m_found = nullptr;
    ToolButton* m_foundWaiting;
    ToolButton* m_foundEnded;
    QStackedWidget* m_pages;
    QueueList* m_queue;
    HistoryPane* m_history;
    RecordList* m_failures;
    RecentlyEnded* m_recent;
    FailureNotice* m_failureNotice;
};

} // namespace drawbridge::ui
