#include "ui/present/stagecards.h"

#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"
#include "lib/runtime/demo/stage.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/approvals/wording.h"
#include "ui/kit/layouts.h"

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
      m_title(wrappedLabel({}, Color::Text, scale.text(textSize::title, QFont::DemiBold))),
      m_rows(columnOf(nullptr, 0)), m_buttons(new QWidget), m_approve(new GuardedButton(guardClock, tr("Approve"))),
      m_reject(new GuardedButton(guardClock, tr("Reject"))), m_ending(new QWidget),
      m_endingIcon(new IconLabel("check", Color::Success, scale(20))),
      m_endingWords(wrappedLabel({}, Color::Text, scale.text(Scale::body, QFont::Medium)))
{
    setAccessibleName(tr("The operator's desk"));
    QVBoxLayout* column = columnOf(this, scale(10), scale.margins(24, 20));
    column->addLayout(cardHeading("shield", accessibleName(), Color::Accent, scale));
    column->addWidget(m_title);
    column->addLayout(m_rows);
    column->addWidget(m_buttons);
    column->addWidget(m_ending);

    QHBoxLayout* buttons = rowOf(m_buttons, scale(12));
    for (GuardedButton* button : {m_approve, m_reject}) {
        button->setFont(scale.text(Scale::body, QFont::Medium));
        button->setFixedHeight(scale(metric::tallButtonHeight));
        buttons->addWidget(button);
    }
    connect(m_approve, &QPushButton::clicked, this, [this] { emit decided(m_approval); });
    connect(m_reject, &QPushButton::clicked, this, [this] { emit decided({DecisionKind::Reject}); });
    m_ending->setMinimumHeight(scale(metric::tallButtonHeight));
    QHBoxLayout* ending = rowOf(m_ending, scale(10));
    ending->addWidget(m_endingIcon);
    ending->addWidget(m_endingWords, 1);
}

void ReviewCard::display(const demo::Review& review)
{
    if (m_key != review.request.key) {
        m_key = review.request.key;
        m_approve->arm();
        m_reject->arm();
    }
    m_approval = review.args == review.request.call.args ? Decision{DecisionKind::Approve}
                                                         : Decision{DecisionKind::Edit, review.args};
    m_title->setText(operators::titleOf(review.request));
    showArguments(review);
    const bool ended = review.state == demo::Review::State::Ended;
    releaseFocus(*m_buttons);
    m_buttons->setVisible(!ended);
    m_ending->setVisible(ended);
    const operators::Status ending = operators::endingOf(review.record);
    m_endingIcon->setIcon(ending.icon, colorOf(ending.tone));
    m_endingWords->setText(ending.words);
    m_endingWords->setColor(colorOf(ending.tone));
}

void ReviewCard::showArguments(const demo::Review& review)
{
    emptyLayout(*m_rows);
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
        m_rows->addWidget(line);
        line->show();
        m_values.insert(argument.path.value(0), value);
    }
    if (arguments.size() > maxRows) {
        m_rows->addWidget(new Label(tr("Arguments not shown: %1").arg(arguments.size() - maxRows), Color::Secondary,
                                    m_scale.text(Scale::control)));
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
