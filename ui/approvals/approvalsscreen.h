#pragma once

#include "lib/client/operators/operatorclient.h"
#include "ui/kit/surface.h"

class QTabBar;

namespace drawbridge::ui {

class Badge;
class Banner;
class ConversationPane;
class EmptyState;
class HistoryPane;
class QueueList;
class RequestPane;
class ToolButton;

/// Where operators decide: the queue and History, one request, and its conversation.
/// It knows the server only through `client`, which must outlive it. It never takes the focus by itself.
class ApprovalsScreen : public Surface
{
    Q_OBJECT

public:
    explicit ApprovalsScreen(operators::OperatorClient& client, QWidget* parent = nullptr);

signals:
    void waitingCountChanged(int count);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { Waiting, History };

    QWidget* makeSidePane();
    QWidget* makeWaitingPage();
    ToolButton* makeOrderButton();
    void bindKeys();
    void showCurrent();
    void showCount();
    void showConnection();
    void focusList();
    /// Moves the countdowns on, and comes again each second for as long as something on show can change.
    void tick();

    operators::OperatorClient& m_client;
    QueueList* m_queue;
    HistoryPane* m_history;
    RequestPane* m_request;
    ConversationPane* m_conversation;
    EmptyState* m_empty;
    Banner* m_connection;
    QTabBar* m_tabs;
    Badge* m_badge;
    Timer m_ticker;
};

} // namespace drawbridge::ui
