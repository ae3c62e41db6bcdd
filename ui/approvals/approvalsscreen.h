#pragma once

#include "lib/client/operators/operatorclient.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {

class Banner;
class ConversationPane;
class EmptyState;
class ListsPane;
class ReportPane;
class RequestPane;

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
    void hideEvent(QHideEvent* event) override;

private:
    bool wantsReport() const;
    void showCurrent();
    void showReport();
    void explainEmptiness();
    void showCount();
    void showConnection();
    /// Tells colleagues which waiting request is on show here.
    void announceViewing();
    /// Moves the countdowns on, and comes again each second for as long as something on show can change.
    void tick();

    operators::OperatorClient& m_client;
    ListsPane* m_lists;
    RequestPane* m_request;
    ReportPane* m_report;
    ConversationPane* m_conversation;
    EmptyState* m_empty;
    Banner* m_connection;
    Timer m_ticker;
};

} // namespace drawbridge::ui
