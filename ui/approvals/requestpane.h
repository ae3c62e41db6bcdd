#pragma once

#include "ui/approvals/shownrequest.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace drawbridge::ui {

class Banner;
class DecisionBar;
class GuardedButton;
class Label;
class RequestDetails;
class TeamBar;
class UnreadNotice;

/// The middle of the screen: a request, and under it the decision, which goes to the server from here.
class RequestPane : public QWidget
{
    Q_OBJECT

public:
    /// In the queue, a request that has ended offers a way on to the next.
    enum class Place { Queue, History };

    explicit RequestPane(operators::OperatorClient& client, QWidget* parent = nullptr);

    void present(const ShownRequest& shown, Place place);
    /// Follows the clock and the connection.
    void refresh();
    /// Asks first, in the pane. Does nothing for a request that has ended.
    void offerToStopTurn();

signals:
    /// This operator has dealt with the request that is shown.
    void finished();
    /// The pane held the focus, and no longer needs it.
    void focusReleased();

private:
    QWidget* makeFooter();
    /// Keeps input that was meant for the request as it was from deciding it as it is now.
    void guardAgainstChange(const operators::Request& before);
    void showFooter(const operators::RequestView& view, Place place);
    void decide(const Decision& decision);
    void markSeen();
    void scrollByPages(int pages);
    /// Takes the server's reply about the request that is shown now. Another may be shown by the time it comes.
    operators::OperatorClient::Reply<operators::Acknowledgement> replyHandler();
    void showRefusal(const operators::Request& request, const operators::ErrorFrame& error);
    void updateScrollHint();

    operators::OperatorClient& m_client;
    ShownRequest m_shown;
    /// Whether the notice is the offer to stop, which goes when the request ends. A notice of a refusal must stay.
    bool m_offersToStop = false;
    /// The request whose decision the server has not answered yet.
    QString m_decidingKey;
    TeamBar* m_team;
    RequestDetails* m_details;
    QScrollArea* m_scroll;
    QWidget* m_scrollHint;
    UnreadNotice* m_unread;
    QWidget* m_obstacleRow;
    Label* m_obstacle;
    Banner* m_notice;
    DecisionBar* m_bar;
    QPushButton* m_next;
    GuardedButton* m_seen;
};

} // namespace drawbridge::ui
