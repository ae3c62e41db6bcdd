#pragma once

#include "lib/base/core/clock.h"
#include "lib/protocol/approval.h"
#include "lib/protocol/operators/team.h"

#include <QWidget>

class QAbstractButton;
class QPlainTextEdit;

namespace drawbridge::ui {

class ArgumentPane;
class Banner;
class GuardedButton;
class Label;
class ToolButton;

/// Approve, Edit, Reject and Reply, with the second step that the last three need.
class DecisionBar : public QWidget
{
    Q_OBJECT

public:
    /// Full has captions and keyboard shortcuts, so a window should show only one.
    enum class Size { Full, Compact };

    /// What this person may do with the request, and what their approval brings about.
    struct Terms {
        Powers may;
        QString approveCaption;
        bool needsSeveralApprovals = false;
    };

    /// `clock` must run in real time. Edit turns `arguments` into a form.
    DecisionBar(Clock& clock, ArgumentPane* arguments, Size size, QWidget* parent = nullptr);

    /// For Size::Full.
    void setTerms(const Terms& terms);
    /// They are offered when rejecting.
    void setSavedReasons(const QStringList& reasons);
    /// For a request that is newly shown: back to the four buttons, which ignore input for a moment.
    void arm();
    /// After a decision was refused or lost: takes input again, with what was typed still there.
    void resume();
    /// For when there is something new to read: no button decides for a moment. What was typed stays.
    void pause();
    /// While the decision cannot be sent, as when the connection is down. What was typed stays.
    void setBlocked(bool blocked);
    /// Puts the sentence in place of the buttons, until arm().
    void setEnded(const QString& sentence);

signals:
    /// The bar takes no more input until arm() or resume().
    void decided(const drawbridge::Decision& decision);
    /// The second step is over, and with it the focus that it held.
    void stepClosed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeChoices(Clock& clock, Size size);
    QWidget* makeStep(Clock& clock, Size size);
    void bindKey(const QKeySequence& key, QAbstractButton* button);
    void choose(DecisionKind kind);
    /// Without a kind, it closes the second step.
    void openStep(std::optional<DecisionKind> kind);
    /// What the second step would send, or nothing while that is not a valid decision.
    std::optional<Decision> draft() const;
    void send(const Decision& decision);
    /// Makes the four buttons ignore input for a moment.
    void guardChoices();
    void refresh();

    ArgumentPane* m_arguments;
    std::optional<DecisionKind> m_stepKind;
    bool m_sent = false;
    bool m_blocked = false;
    Terms m_terms;
    QList<GuardedButton*> m_buttons;
    /// Each holds a button of Size::Full, and is disabled while that decision is not this person's to make.
    QMap<DecisionKind, QWidget*> m_holders;
    Label* m_approveCaption = nullptr;
    ToolButton* m_reasons = nullptr;
    GuardedButton* m_confirm = nullptr;
    /// Disabled while there is nothing to send, which leaves the button's own state to its guard.
    QWidget* m_confirmHolder = nullptr;
    QPlainTextEdit* m_message = nullptr;
    Label* m_prompt = nullptr;
    Banner* m_problem = nullptr;
    Label* m_ended;
    QWidget* m_choices;
    QWidget* m_step;
};

} // namespace drawbridge::ui
