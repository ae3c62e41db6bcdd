#include "lib/client/simulator/sessionclient.h"
#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/argumentpane.h"
#include "ui/approvals/decisionbar.h"
#include "ui/approvals/revealedtext.h"
#include "ui/debug/chat/itemview.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"

#include <QCoreApplication>
#include <QTimer>

namespace drawbridge::ui {
namespace {

using CardState = client::ApprovalCard::State;

/// A request of the session protocol, with the arguments and the decision bar of each of its calls.
class ApprovalCardView : public ItemView
{
    Q_DECLARE_TR_FUNCTIONS(ApprovalCardView)
public:
    ApprovalCardView(const RowContext& context, const client::ApprovalCard& card)
        : ItemView(context), m_icon(new IconLabel("shield", Color::Warning, context.iconSize() + 2)),
          m_title(wrappedLabel({}, Color::Text, context.font(QFont::DemiBold))),
          m_countdown(new Label({}, Color::Secondary, context.codeFont())),
          m_refusal(wrappedLabel({}, Color::Error, context.smallFont()))
    {
        auto* surface = new Surface(Color::Window, Color::Divider, metric::cardRadius);
        columnOf(this, 0)->addWidget(surface);
        QVBoxLayout* column = columnOf(surface, 8, context.padding() + QMargins(0, 2, 0, 2));
        QHBoxLayout* heading = rowOf(nullptr, 8);
        heading->addWidget(m_icon);
        heading->addWidget(m_title, 1);
        heading->addWidget(m_countdown);
        column->addLayout(heading);
        for (const session::RequestedAction& action : card.request.actions)
            addAction(*column, action);
        column->addWidget(m_refusal);
        connect(&m_countdownTick, &QTimer::timeout, this, &ApprovalCardView::showCountdown);
    }

    void display(const client::Item& item, const Chunk&) override
    {
        m_card = std::get<client::ApprovalCard>(item);
        m_title->setText(title());
        m_icon->setIcon("shield", m_card.isLive() ? Color::Warning : Color::Secondary);
        m_refusal->setText(tr("The server did not take that decision: %1").arg(operators::glimpse(m_card.refusal)));
        m_refusal->setVisible(m_card.isLive() && !m_card.refusal.isEmpty());
        for (qsizetype index = 0; index < m_actions.size(); ++index)
            showAction(m_actions[index], m_card.decisions[index]);
        m_countdown->setVisible(m_card.isLive() && m_card.deadline);
        if (m_countdown->isHidden()) {
            m_countdownTick.stop();
            return;
        }
        showCountdown();
        m_countdownTick.start(1000);
    }

    bool isLive() const override { return m_card.isLive(); }

    void guard() override
    {
        for (const Action& action : std::as_const(m_actions)) {
            if (!action.decided)
                action.bar->resume();
        }
    }

private:
    struct Action {
        ArgumentPane* arguments;
        DecisionBar* bar;
        QString name;
        /// The bar has made a decision, and takes no input.
        bool decided = false;
    };

    void addAction(QVBoxLayout& column, const session::RequestedAction& action)
    {
        const qsizetype index = m_actions.size();
        const QString description =
            action.description.isEmpty() ? operators::nameInWords(action.name) : action.description;
        column.addWidget(new RevealedText(tr("%1 (%2)").arg(description, action.name), Color::Text, context().font()));
        auto* arguments = new ArgumentPane;
        if (context().pixels <= textSize::body)
            arguments->setCompact();
        arguments->setArguments(action.args);
        // In a low pane this heading may be all that is in sight above the buttons.
        const QString name = operators::glimpse(operators::nameInWords(action.name));
        arguments->setHeading(tr("“%1” will use").arg(name));
        auto* bar = new DecisionBar(context().guardClock, arguments, DecisionBar::Size::Compact);
        column.addWidget(arguments);
        column.addWidget(bar);
        m_actions.append({arguments, bar, name});
        connect(bar, &DecisionBar::stepClosed, this, [this] { keepFocusNear(); });
        connect(bar, &DecisionBar::decided, this, [this, index](const Decision& decision) {
            m_actions[index].decided = true;
            keepFocusNear();
            static_cast<client::SessionClient&>(context().client).decide(context().id, index, decision);
        });
    }

    void showAction(Action& action, const std::optional<Decision>& decision)
    {
        if (m_card.isLive() && !m_card.needsOperator()) {
            // A bar that waits stays as it is, so that nothing typed is lost if the server refuses the decision.
            const bool wasRefused = action.decided && !decision;
            if (wasRefused) {
                action.decided = false;
                action.bar->resume();
            }
            action.bar->setBlocked(decision.has_value());
            return;
        }
        action.bar->setEnded(outcome(decision));
        if (decision && decision->kind == DecisionKind::Edit) {
            action.arguments->setArguments(decision->args);
            action.arguments->setHeading(tr("“%1”, as edited").arg(action.name));
        } else if (!m_card.isLive()) {
            action.arguments->setHeading(tr("“%1”, as requested").arg(action.name));
        }
    }

    QString title() const
    {
        if (!m_card.isLive())
            return tr("This request has ended");
        if (m_card.needsOperator())
            return tr("Waiting for an operator");
        if (m_card.state == CardState::Sending)
            return tr("Sending your decision…");
        const auto left = std::ranges::count(m_card.decisions, false, &std::optional<Decision>::has_value);
        if (m_actions.size() == 1)
            return tr("The agent asks for your approval");
        return tr("The agent asks for your approval: %1 of %2 left to decide").arg(left).arg(m_actions.size());
    }

    QString outcome(const std::optional<Decision>& decision) const
    {
        if (m_card.isLive())
            return tr("Only an operator can decide this one.");
        if (m_card.state == CardState::TimedOut)
            return tr("Nobody decided in time, so it did not run.");
        if (m_card.state == CardState::Withdrawn)
            return tr("Withdrawn, so it did not run.");
        if (m_card.state == CardState::Unknown)
            return tr("It can no longer be decided from here.");
        const QString who =
            m_card.decidedBy.isEmpty() ? QString() : tr("Decided by %1.").arg(operators::glimpse(m_card.decidedBy));
        if (!decision)
            return who.isEmpty() ? tr("It has been decided.") : who;
        const QString message = decision->message.value_or(QString());
        QStringList sentences{verdict(decision->kind), who};
        if (!message.isEmpty())
            sentences.append(tr("“%1”").arg(operators::escapeHidden(message.left(1000))));
        sentences.removeAll(QString());
        return sentences.join(' ');
    }

    static QString verdict(DecisionKind kind)
    {
        switch (kind) {
        case DecisionKind::Approve:
            return tr("Approved.");
        case DecisionKind::Edit:
            return tr("Approved with changes.");
        case DecisionKind::Respond:
            return tr("Answered, so it did not run.");
        case DecisionKind::Reject:
            break;
        }
        return tr("Rejected, so it did not run.");
    }

    void showCountdown()
    {
        const auto left = std::chrono::ceil<std::chrono::seconds>(*m_card.deadline - context().client.clock().now());
        const qint64 seconds = std::max<qint64>(left.count(), 0);
        m_countdown->setText(tr("%1:%2 left").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
    }

    client::ApprovalCard m_card;
    IconLabel* m_icon;
    Label* m_title;
    Label* m_countdown;
    Label* m_refusal;
    QList<Action> m_actions;
    QTimer m_countdownTick;
};

} // namespace

ItemView* makeView(const RowContext& context, const client::ApprovalCard& card)
{
    return new ApprovalCardView(context, card);
}

} // namespace drawbridge::ui
