#include "ui/present/stagecards.h"

#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/approvals/argumentpane.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/approvals/wording.h"
#include "ui/kit/layouts.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace drawbridge::ui {
namespace {

QBoxLayout* cardHeading(const QString& iconName, const QString& text, Color role, Scale scale)
{
    QHBoxLayout* row = rowOf(nullptr, scale(8));
    row->addWidget(new IconLabel(iconName, role, scale(18)));
    row->addWidget(new Label(text, role, scale.text(Scale::control, QFont::DemiBold)), 1);
    return row;
}

QString argumentWords(const std::optional<Json>& value)
{
    return value ? operators::glimpse(operators::valueInWords(*value)) : QString();
}

} // namespace

ReviewCard::ReviewCard(Clock& guardClock, Scale scale, QWidget* parent)
    : Surface(Color::Base, Color::Border, metric::cardRadius, parent), m_scale(scale),
      m_title(wrappedLabel({}, Color::Text, scale.text(textSize::title, QFont::DemiBold))), m_rows(new QWidget),
      m_formArea(new QScrollArea), m_form(new ArgumentPane), m_buttons(new QWidget), m_formButtons(new QWidget),
      m_whenValid(new QWidget), m_ending(new QWidget), m_endingIcon(new IconLabel("check", Color::Success, scale(20))),
      m_endingWords(wrappedLabel({}, Color::Text, scale.text(Scale::body, QFont::Medium)))
{
    setAccessibleName(tr("The operator's desk"));
    QVBoxLayout* column = columnOf(this, scale(10), scale.margins(24, 20));
    column->addLayout(cardHeading("shield", accessibleName(), Color::Accent, scale));
    column->addWidget(m_title);
    for (QWidget* part : std::initializer_list<QWidget*>{m_rows, m_formArea, m_buttons, m_formButtons, m_ending})
        column->addWidget(part, part == m_formArea ? 1 : 0);
    columnOf(m_rows, 0);

    auto* sheet = new Surface(Color::Base);
    columnOf(sheet, 0)->addWidget(m_form, 0, Qt::AlignTop);
    m_formArea->setWidget(sheet);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);

    rowOf(m_buttons, scale(12));
    m_approve = addButton(guardClock, tr("Approve"), *m_buttons);
    m_edit = addButton(guardClock, tr("Edit"), *m_buttons);
    m_reject = addButton(guardClock, tr("Reject"), *m_buttons);
    rowOf(m_whenValid, 0);
    rowOf(m_formButtons, scale(12))->addWidget(m_whenValid);
    GuardedButton* approveEdited = addButton(guardClock, tr("Approve with changes"), *m_whenValid);
    GuardedButton* cancel = addButton(guardClock, tr("Cancel"), *m_formButtons);
    m_ending->setMinimumHeight(scale(metric::tallButtonHeight));
    QHBoxLayout* ending = rowOf(m_ending, scale(10));
    ending->addWidget(m_endingIcon);
    ending->addWidget(m_endingWords, 1);

    connect(m_approve, &QPushButton::clicked, this, [this] {
        const bool isEdited = m_review.args != m_review.request.call.args;
        emit decided(isEdited ? Decision{DecisionKind::Edit, m_review.args} : Decision{DecisionKind::Approve});
    });
    connect(m_reject, &QPushButton::clicked, this, [this] { emit decided({DecisionKind::Reject}); });
    connect(m_edit, &QPushButton::clicked, this, [this] { setEditing(true); });
    connect(cancel, &QPushButton::clicked, this, [this] { setEditing(false); });
    connect(m_form, &ArgumentPane::edited, this, &ReviewCard::showParts);
    connect(approveEdited, &QPushButton::clicked, this, [this] {
        if (const std::optional<Json> args = m_form->editedArguments())
            emit decided({DecisionKind::Edit, *args});
    });
}

GuardedButton* ReviewCard::addButton(Clock& guardClock, const QString& text, QWidget& row)
{
    auto* button = new GuardedButton(guardClock, text);
    button->setFont(m_scale.text(Scale::body, QFont::Medium));
    button->setFixedHeight(m_scale(metric::tallButtonHeight));
    row.layout()->addWidget(button);
    return button;
}

void ReviewCard::display(const demo::Review& review)
{
    const bool isAnother = review.request.key != m_review.request.key;
    m_review = review;
    m_title->setText(operators::titleOf(review.request));
    showArguments();
    const operators::Status ending = operators::endingOf(review.record);
    m_endingIcon->setIcon(ending.icon, colorOf(ending.tone));
    m_endingWords->setText(ending.words);
    m_endingWords->setColor(colorOf(ending.tone));
    // Whoever has changed or decided the call, an open form no longer shows it as it is.
    if (isAnother || m_isEditing)
        setEditing(false);
    showParts();
}

void ReviewCard::setEditing(bool editing)
{
    // The stage's keys need a focus, which the form is about to lose.
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    m_isEditing = editing;
    for (GuardedButton* button : findChildren<GuardedButton*>())
        button->arm();
    m_form->setArguments(m_review.request.call.args, m_review.request.schema);
    m_formArea->setVisible(editing);
    m_form->setEditing(editing);
    showParts();
    emit reshaped();
}

void ReviewCard::showParts()
{
    const bool hasEnded = m_review.state == demo::Review::State::Ended;
    releaseFocus(*m_buttons);
    m_rows->setVisible(!m_isEditing);
    m_buttons->setVisible(!m_isEditing && !hasEnded);
    m_formButtons->setVisible(m_isEditing);
    m_whenValid->setEnabled(m_form->editedArguments().has_value());
    m_ending->setVisible(hasEnded);
}

void ReviewCard::keyPressEvent(QKeyEvent* event)
{
    if (m_isEditing && event->key() == Qt::Key_Escape)
        setEditing(false);
    else
        Surface::keyPressEvent(event);
}

void ReviewCard::showArguments()
{
    const demo::Review& review = m_review;
    emptyLayout(*m_rows->layout());
    m_values.clear();
    const Schema schema = foreignSchema(review.request.schema);
    const QList<operators::Argument> arguments = operators::listArguments(review.args, schema);
    const QList<operators::ArgumentChange> changes =
        operators::changesBetween(review.request.call.args, review.args, schema);
    for (const operators::Argument& argument : arguments.mid(0, maxRows)) {
        const auto change = std::ranges::find(changes, argument.label, &operators::ArgumentChange::label);
        const bool changed = change != changes.end();
        auto* line = new Surface(changed ? Color::Selection : Color::Base);
        line->setDividers(Qt::TopEdge);
        auto* name = new Label(operators::glimpse(argument.label), Color::Secondary, m_scale.text(Scale::body));
        Label* value = nullptr;
        if (changed) {
            const QString words = tr("%1 → %2").arg(argumentWords(change->before), argumentWords(change->after));
            value = new Label(words, Color::Accent, m_scale.text(Scale::body, QFont::Bold));
        } else {
            value = new Label(argumentWords(argument.value), Color::Text, m_scale.text(Scale::body));
        }
        QHBoxLayout* row = rowOf(line, m_scale(12), m_scale.margins(8, 7));
        name->setFixedWidth(m_scale(150));
        for (Label* label : {name, value}) {
            label->setElideMode(Qt::ElideRight);
            row->addWidget(label);
        }
        m_rows->layout()->addWidget(line);
        line->show();
        m_values.insert(argument.path.value(0), value);
    }
    if (arguments.size() > maxRows) {
        m_rows->layout()->addWidget(new Label(tr("Arguments not shown: %1").arg(arguments.size() - maxRows),
                                              Color::Secondary, m_scale.text(Scale::control)));
    }
}

QWidget* ReviewCard::partFor(const demo::Pointer& pointer) const
{
    if (pointer.target.isEmpty())
        return pointer.agrees ? m_approve : m_reject;
    return m_values.value(pointer.target);
}

QWidget* makeFindingCard(const lint::Finding& finding, Scale scale, QWidget* parent)
{
    const bool isError = finding.severity() == lint::Severity::Error;
    const Color role = isError ? Color::Error : Color::Warning;
    auto* card = new Surface(isError ? Color::ErrorFill : Color::WarningFill, role, metric::cardRadius, parent);
    card->setAccessibleName(ReviewCard::tr("Lint finding"));
    card->setAccessibleDescription(finding.message);
    const QString heading = isError ? ReviewCard::tr("Lint error: %1") : ReviewCard::tr("Lint warning: %1");
    QVBoxLayout* column = columnOf(card, scale(8), scale.margins(24, 18));
    column->addLayout(cardHeading(isError ? "error" : "warning",
                                  heading.arg(QLatin1String(lint::ruleInfo(finding.rule).name)), role, scale));
    constexpr qsizetype longest = 240;
    column->addWidget(wrappedLabel(finding.message.left(longest), Color::Text, scale.text(21, QFont::DemiBold)));
    column->addWidget(wrappedLabel(finding.advice(), Color::Text, scale.text(Scale::body)));
    return card;
}

} // namespace drawbridge::ui
