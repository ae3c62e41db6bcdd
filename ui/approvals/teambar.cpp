#include "ui/approvals/teambar.h"

#include "ui/approvals/deskkeys.h"
#include "ui/approvals/handoverpanel.h"
#include "ui/approvals/wording.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QMouseEvent>
#include <QShortcut>

namespace drawbridge::ui {
namespace {

/// The second half of a double click would let go of what the first has taken.
class SingleClickButton : public ToolButton
{
public:
    SingleClickButton() : ToolButton({}, {}, Look::Outlined) {}

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }
};

} // namespace

TeamBar::TeamBar(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_holderIcon(new IconLabel("user")),
      m_holder(new Label({}, Color::Secondary, textFont(textSize::body, QFont::Medium))),
      m_viewersRow(new Surface(Color::Selection)), m_viewers(new Label), m_panel(new HandoverPanel),
      m_problem(new Banner)
{
    m_viewers->setElideMode(Qt::ElideRight);
    QHBoxLayout* viewers = rowOf(m_viewersRow, 8, {40, 5, 40, 5});
    viewers->addWidget(new IconLabel("eye", Color::Accent));
    viewers->addWidget(m_viewers, 1);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(makeHeader());
    column->addWidget(m_panel);
    column->addWidget(m_problem);
    column->addWidget(m_viewersRow);

    connect(m_panel, &HandoverPanel::confirmed, this, &TeamBar::send);
    connect(m_panel, &HandoverPanel::focusReleased, this, &TeamBar::focusReleased);
    connect(&client, &operators::OperatorClient::viewersChanged, this, &TeamBar::showViewers);
    connect(&client, &operators::OperatorClient::stateChanged, this, &TeamBar::showOffers);
}

QWidget* TeamBar::makeHeader()
{
    auto* header = new PaneHeader({}, metric::tallHeaderHeight);
    QHBoxLayout* row = header->row();
    row->setContentsMargins(40, 0, 16, 0);
    row->setSpacing(8);
    m_holder->setElideMode(Qt::ElideRight);
    row->addWidget(m_holderIcon);
    row->addWidget(m_holder, 1);
    for (const DeskKey key : {DeskKey::Hold, DeskKey::HandOn, DeskKey::Escalate}) {
        auto* button = new SingleClickButton;
        button->setTextColor(Color::Text);
        button->setToolTip(keysInWords(key));
        button->setFocusPolicy(Qt::TabFocus);
        auto* shortcut = new QShortcut(keysOf(key), button, button, &QAbstractButton::click);
        shortcut->setAutoRepeat(false);
        connect(button, &ToolButton::clicked, this, [this, index = m_buttons.size()] { choose(m_offers[index]); });
        m_buttons.append(button);
        row->addWidget(button);
    }
    return header;
}

void TeamBar::present(const ShownRequest& shown)
{
    if (shown.ended || shown.request.key != m_request.key) {
        m_panel->dismiss();
        m_problem->hide();
        releaseFocus(*this);
    }
    m_request = shown.request;
    setVisible(!shown.ended);
    showOffers();
    showViewers();
}

void TeamBar::showOffers()
{
    const operators::TeamView view =
        operators::teamView(m_request, m_client.powersOver(m_request.key), m_client.operatorName());
    m_holderIcon->setIcon(view.holder.icon, colorOf(view.holder.tone));
    m_holder->setText(view.holder.words);
    m_holder->setColor(colorOf(view.holder.tone));
    m_offers = view.offers;
    const bool isLive = m_client.state() == operators::OperatorClient::State::Live;
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        ToolButton* button = m_buttons[index];
        if (!isLive)
            releaseFocus(*button);
        button->setText(m_offers.value(index).label);
        button->setVisible(index < m_offers.size());
        button->setEnabled(isLive);
    }
}

void TeamBar::showViewers()
{
    m_viewers->setText(operators::viewersInWords(m_client.viewersOf(m_request.key), m_client.operatorName()));
    m_viewersRow->setVisible(!m_viewers->text().isEmpty());
}

void TeamBar::choose(const operators::HandoverOffer& offer)
{
    m_problem->hide();
    if (!offer.hasForm)
        return send(offer.kind, {}, {});
    m_client.readTeam(this, [this, kind = offer.kind, key = m_request.key](const auto& team) {
        if (key != m_request.key || isHidden())
            return;
        if (team)
            m_panel->open(kind, operators::handoverForm(kind, m_request, *team, m_client.operatorName()));
        else
            showProblem(team.error().message);
    });
}

void TeamBar::send(HandoverKind kind, const QString& to, const QString& note)
{
    if (m_sending)
        return;
    m_sending = true;
    m_problem->hide();
    const operators::HandOver question{.key = m_request.key, .kind = kind, .to = to, .note = note};
    m_client.handOver(question, this, [this, key = m_request.key](const auto& reply) {
        m_sending = false;
        if (!reply)
            showProblem(reply.error().message);
        else if (key == m_request.key)
            m_panel->dismiss();
    });
}

void TeamBar::showProblem(const QString& reason)
{
    m_problem->showMessage(Banner::Tone::Error, tr("The request has not changed hands. %1").arg(reason));
    m_problem->addCloseButton();
}

} // namespace drawbridge::ui
