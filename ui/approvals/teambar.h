#pragma once

#include "lib/model/desk/teamview.h"
#include "ui/approvals/shownrequest.h"

#include <QWidget>

namespace drawbridge::ui {

class Banner;
class HandoverPanel;
class IconLabel;
class Label;
class ToolButton;

/// Above a waiting request: who has it and who else is looking, with the ways to take it or pass it on.
class TeamBar : public QWidget
{
    Q_OBJECT

public:
    explicit TeamBar(operators::OperatorClient& client, QWidget* parent = nullptr);

    /// It is hidden for a request that has ended.
    void present(const ShownRequest& shown);

signals:
    /// The bar held the focus, and no longer needs it.
    void focusReleased();

private:
    QWidget* makeHeader();
    void showOffers();
    void showViewers();
    void choose(const operators::HandoverOffer& offer);
    void send(HandoverKind kind, const QString& to, const QString& note);
    void showProblem(const QString& reason);

    operators::OperatorClient& m_client;
    operators::Request m_request;
    QList<operators::HandoverOffer> m_offers;
    bool m_sending = false;
    IconLabel* m_holderIcon;
    Label* m_holder;
    /// One for each offer that there can be, in their order.
    QList<ToolButton*> m_buttons;
    QWidget* m_viewersRow;
    Label* m_viewers;
    HandoverPanel* m_panel;
    Banner* m_problem;
};

} // namespace drawbridge::ui
