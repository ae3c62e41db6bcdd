#include "ui/approvals/decisionbar.h"

#include "ui/approvals/argumentpane.h"
#include "ui/approvals/deskkeys.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/kit/banner.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QShortcut>

namespace drawbridge::ui {
namespace {

GuardedButton* decisionButton(Clock& clock, const QString& text, DecisionBar::Size size)
{
    auto* button = new GuardedButton(clock, text);
    if (size == DecisionBar::Size::Full) {
        button->setFont(textFont(textSize::reading, QFont::Medium));
        button->setFixedHeight(metric::tallButtonHeight);
        button->setIconSize({16, 16});
    }
    return button;
}

} // namespace

DecisionBar::DecisionBar(Clock& clock, ArgumentPane* arguments, Size size, QWidget* parent)
    : QWidget(parent), m_arguments(arguments),
      m_ended(wrappedLabel({}, Color::Text,
                           textFont(size == Size::Full ? textSize::reading : textSize::body, QFont::Medium))),
      m_choices(makeChoices(clock, size)), m_step(makeStep(clock, size))
{
    QVBoxLayout* column = columnOf(this, 0);
    for (QWidget* part : {m_choices, m_step, static_cast<QWidget*>(m_ended)})
        column->addWidget(part);
    connect(m_arguments, &ArgumentPane::edited, this, &DecisionBar::refresh);
    arm();
}

QWidget* DecisionBar::makeChoices(Clock& clock, Size size)
{
    struct Choice {
        DecisionKind kind;
        const char* icon;
        QString text;
        QString caption;
        DeskKey key;
    };
    const std::array<Choice, 4> choices{{
        {DecisionKind::Approve, "check", tr("Approve"), tr("Run it as shown"), DeskKey::Approve},
        {DecisionKind::Edit, "edit", tr("Edit"), tr("Change values, then run it"), DeskKey::Edit},
        {DecisionKind::Reject, "close", tr("Reject"), tr("Do not run it"), DeskKey::Reject},
        {DecisionKind::Respond, "chat", tr("Reply"), tr("Answer the agent instead"), DeskKey::Reply},
    }};

    auto* page = new QWidget;
    QLayout* layout = size == Size::Full ? static_cast<QLayout*>(rowOf(page, 12)) : new FlowLayout(page, 6);
    for (const Choice& choice : choices) {
        GuardedButton* button = decisionButton(clock, choice.text, size);
        button->setIcon(icon(choice.icon, Color::Text));
        button->setAccessibleDescription(choice.caption);
        connect(button, &QPushButton::clicked, this, [this, kind = choice.kind] { choose(kind); });
        m_buttons.append(button);
        if (size == Size::Compact) {
            button->setToolTip(plainToolTip(choice.caption));
            layout->addWidget(button);
            continue;
        }
        Label* caption = wrappedLabel(choice.caption, Color::Secondary, textFont(textSize::small));
        caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        auto* captioned = new QWidget;
        QVBoxLayout* column = columnOf(captioned, 8);
        column->addWidget(button);
        column->addWidget(caption, 1);
        QSizePolicy equalShare(QSizePolicy::Ignored, QSizePolicy::Preferred);
        // Without a stretch, a row gives no more than that share to a button with a longer word.
        equalShare.setHorizontalStretch(1);
        captioned->setSizePolicy(equalShare);
        captioned->setMinimumWidth(button->sizeHint().width());
        layout->addWidget(captioned);
        m_holders.insert(choice.kind, captioned);
        if (choice.kind == DecisionKind::Approve)
            m_approveCaption = caption;
        bindKey(keysOf(choice.key), button);
    }
    return page;
}

QWidget* DecisionBar::makeStep(Clock& clock, Size size)
{
    m_prompt = wrappedLabel({}, Color::Secondary, textFont());
    m_reasons = new ToolButton({}, tr("Saved reasons"), ToolButton::Look::Outlined);
    m_reasons->setMenu(new QMenu(m_reasons));
    m_problem = new Banner;
    m_message = new QPlainTextEdit;
    m_message->setTabChangesFocus(true);
    m_message->setFixedHeight(64);
    m_confirm = decisionButton(clock, {}, size);
    GuardedButton* back = decisionButton(clock, tr("Back"), size);

    auto* page = new QWidget;
    QHBoxLayout* buttons = rowOf(nullptr, 12);
    m_confirmHolder = new QWidget;
    rowOf(m_confirmHolder, 0)->addWidget(m_confirm);
    buttons->addWidget(m_confirmHolder, 1);
    buttons->addWidget(back, 1);
    QHBoxLayout* asking = rowOf(nullptr, 12);
    asking->addWidget(m_prompt, 1);
    asking->addWidget(m_reasons, 0, Qt::AlignBottom);
    QVBoxLayout* column = columnOf(page, 8);
    column->addWidget(m_problem);
    column->addLayout(asking);
    column->addWidget(m_message);
    column->addLayout(buttons);

    connect(m_message, &QPlainTextEdit::textChanged, this, &DecisionBar::refresh);
    connect(m_confirm, &QPushButton::clicked, this, [this] { send(*draft()); });
    connect(back, &QPushButton::clicked, this, &DecisionBar::arm);
    if (size == Size::Full) {
        bindKey(Qt::CTRL | Qt::Key_Enter, m_confirm);
        bindKey(keysOf(DeskKey::Confirm), m_confirm);
        bindKey(keysOf(DeskKey::Back), back);
    }
    return page;
}

void DecisionBar::bindKey(const QKeySequence& key, QAbstractButton* button)
{
    // A key that is held down must not go on to decide the next request.
    auto* shortcut = new QShortcut(key, button, button, &QAbstractButton::click);
    shortcut->setAutoRepeat(false);
    button->setToolTip(key.toString(QKeySequence::NativeText));
}

void DecisionBar::setTerms(const Terms& terms)
{
    if (terms.may != m_terms.may)
        releaseFocus(*m_choices);
    m_terms = terms;
    m_approveCaption->setText(terms.approveCaption);
    m_buttons.first()->setAccessibleDescription(terms.approveCaption);
    for (const auto& [kind, holder] : m_holders.asKeyValueRange())
        holder->setEnabled(allows(terms.may, kind));
    if (m_stepKind && !allows(terms.may, *m_stepKind))
        openStep({});
}

void DecisionBar::setSavedReasons(const QStringList& reasons)
{
    QMenu* menu = m_reasons->menu();
    menu->clear();
    for (const QString& reason : reasons) {
        const QString shown = menu->fontMetrics().elidedText(reason.simplified(), Qt::ElideRight, 480);
        menu->addAction(withoutMnemonic(shown), this, [this, reason] {
            m_message->appendPlainText(reason);
            m_message->moveCursor(QTextCursor::End);
            m_message->setFocus();
        });
    }
}

void DecisionBar::arm()
{
    m_sent = false;
    m_ended->clear();
    openStep({});
    guardChoices();
}

void DecisionBar::resume()
{
    m_sent = false;
    refresh();
    guardChoices();
}

void DecisionBar::pause()
{
    guardChoices();
    m_confirm->arm();
}

void DecisionBar::setBlocked(bool blocked)
{
    const bool isUnblocking = m_blocked && !blocked;
    m_blocked = blocked;
    if (isUnblocking)
        guardChoices();
    refresh();
}

void DecisionBar::setEnded(const QString& sentence)
{
    m_ended->setText(sentence);
    openStep({});
}

void DecisionBar::showEvent(QShowEvent*)
{
    guardChoices();
}

void DecisionBar::guardChoices()
{
    for (GuardedButton* button : std::as_const(m_buttons))
        button->arm();
}

void DecisionBar::choose(DecisionKind kind)
{
    if (kind == DecisionKind::Approve) {
        send({kind});
        return;
    }
    if (kind == DecisionKind::Edit && m_terms.needsSeveralApprovals) {
        m_prompt->setText(tr("Change the values above. Earlier approvals then no longer count, and the rules say how "
                             "many the new values need."));
        m_confirm->setText(tr("Approve with changes"));
    } else if (kind == DecisionKind::Edit) {
        m_prompt->setText(tr("Change the values above. It runs with your values in place of the agent's."));
        m_confirm->setText(tr("Run with changes"));
    } else if (kind == DecisionKind::Reject) {
        m_prompt->setText(tr("Why not? You can leave this empty. The agent reads it, and may tell the visitor."));
        m_confirm->setText(tr("Reject it"));
    } else {
        m_prompt->setText(tr("Your answer. The tool does not run: the agent takes this as its result."));
        m_confirm->setText(tr("Send reply"));
    }
    m_message->setAccessibleName(m_prompt->text());
    openStep(kind);
    if (kind != DecisionKind::Edit)
        m_message->setFocus();
}

void DecisionBar::openStep(std::optional<DecisionKind> kind)
{
    const bool closing = m_stepKind && !kind;
    m_stepKind = kind;
    releaseFocus(*this);
    m_arguments->setEditing(kind == DecisionKind::Edit);
    m_message->clear();
    m_message->setVisible(kind != DecisionKind::Edit);
    m_reasons->setVisible(kind == DecisionKind::Reject && !m_reasons->menu()->isEmpty());
    refresh();
    if (closing)
        emit stepClosed();
}

std::optional<Decision> DecisionBar::draft() const
{
    if (!m_stepKind)
        return {};
    Decision decision{*m_stepKind, m_arguments->editedArguments().value_or(Json())};
    if (const QString message = m_message->toPlainText().trimmed(); !message.isEmpty())
        decision.message = message;
    return decision.validate() ? std::nullopt : std::optional(decision);
}

void DecisionBar::send(const Decision& decision)
{
    m_sent = true;
    refresh();
    emit decided(decision);
}

void DecisionBar::refresh()
{
    const bool ended = !m_ended->text().isEmpty();
    const bool open = !m_sent && !m_blocked;
    if (!open)
        releaseFocus(*this);
    m_choices->setEnabled(open);
    m_step->setEnabled(open);
    m_confirmHolder->setEnabled(draft().has_value());
    if (const QString problem = m_arguments->editProblem(); problem.isEmpty())
        m_problem->hide();
    else if (m_problem->isHidden() || m_problem->text() != problem)
        m_problem->showMessage(Banner::Tone::Error, problem);
    m_choices->setVisible(!ended && !m_stepKind);
    m_step->setVisible(!ended && m_stepKind);
    m_ended->setVisible(ended);
}

} // namespace drawbridge::ui
