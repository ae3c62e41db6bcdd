#include "ui/debug/faults/ruleeditor.h"

#include "ui/debug/faults/frameeditor.h"
#include "ui/kit/form.h"
#include "ui/kit/layouts.h"
#include "ui/kit/style.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace drawbridge::ui {

using workspace::FaultAction;

RuleEditor::RuleEditor(QWidget* parent)
    : QWidget(parent), m_form(new Form), m_name(new QLineEdit), m_match(new QLineEdit), m_nth(new QSpinBox),
      m_action(new QComboBox), m_delay(new QSpinBox), m_frame(new FrameEditor(tr("Frame to send"))),
      m_closeCode(new QLineEdit), m_problem(wrappedLabel({}, Color::Error, textFont(textSize::small)))
{
    m_name->setPlaceholderText(tr("Optional"));
    m_match->setFont(monoFont());
    m_match->setPlaceholderText("type:done");
    m_match->setToolTip(tr("A filter, as in the trace. An empty one matches every frame."));
    m_nth->setRange(0, 1'000'000'000);
    m_nth->setSpecialValueText(tr("Every match"));
    for (const Name<FaultAction>& name : enumNames(FaultAction()))
        m_action->addItem(actionName(name.value));
    m_delay->setRange(0, 3'600'000);
    m_delay->setSingleStep(250);
    m_delay->setSuffix(tr(" ms"));
    m_closeCode->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), this));
    m_closeCode->setPlaceholderText(tr("None"));

    m_form->addField(tr("Frames that match"), m_match);
    m_form->addField(tr("Match number"), m_nth);
    m_form->addField(tr("Action"), m_action);
    m_form->addField(tr("Delay"), m_delay);
    m_form->addField(tr("Close code"), m_closeCode);
    m_form->addField(tr("Name"), m_name);

    auto* cancel = new QPushButton(tr("Cancel"));
    auto* arm = new QPushButton(tr("Arm"));
    makePrimary(arm);
    QHBoxLayout* buttons = rowOf(nullptr, 8);
    buttons->addWidget(m_problem, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(arm);

    QVBoxLayout* frameColumn = columnOf(m_framePane, 4);
    frameColumn->addWidget(new Label(tr("Frame to send"), Color::Secondary));
    frameColumn->addWidget(m_frame, 1);
    QHBoxLayout* fields = rowOf(nullptr, 16);
    fields->addLayout(m_form, 1);
    fields->addWidget(m_framePane, 1);

    QVBoxLayout* column = columnOf(this, 8, {12, 12, 12, 12});
    column->addLayout(fields, 1);
    column->addLayout(buttons);

    showFieldsOfAction();
    connect(m_action, &QComboBox::currentIndexChanged, this, &RuleEditor::showFieldsOfAction);
    for (const QLineEdit* field : {m_name, m_match, m_closeCode})
        connect(field, &QLineEdit::returnPressed, this, &RuleEditor::submit);
    connect(arm, &QPushButton::clicked, this, &RuleEditor::submit);
    connect(cancel, &QPushButton::clicked, this, &RuleEditor::cancelled);
}

void RuleEditor::edit(const tap::Fault& fault)
{
    const workspace::FaultRule& rule = fault.rule;
    m_id = fault.id;
    m_name->setText(rule.name);
    m_match->setText(rule.match);
    m_nth->setValue(rule.nth.value_or(0));
    m_action->setCurrentText(actionName(rule.action));
    m_delay->setValue(int(rule.delay.value_or(Millis(1000)).count()));
    m_frame->setFrame(rule.frame.isNull() ? QByteArray() : rule.frame.text().toUtf8());
    m_closeCode->setText(rule.closeCode == 0 ? QString() : QString::number(rule.closeCode));
    m_problem->clear();
    showFieldsOfAction();
    m_match->setFocus();
}

QString RuleEditor::actionName(FaultAction action)
{
    switch (action) {
    case FaultAction::Delay:
        return tr("Delay");
    case FaultAction::Drop:
        return tr("Drop");
    case FaultAction::Duplicate:
        return tr("Duplicate");
    case FaultAction::Cut:
        return tr("Cut the connection");
    case FaultAction::Hold:
        return tr("Hold");
    case FaultAction::Replace:
        return tr("Replace");
    case FaultAction::Answer:
        return tr("Intercept and answer");
    }
    return {};
}

FaultAction RuleEditor::action() const
{
    return enumNames(FaultAction())[m_action->currentIndex()].value;
}

workspace::FaultRule RuleEditor::rule() const
{
    workspace::FaultRule rule{.name = m_name->text().trimmed(), .match = m_match->text().trimmed(), .action = action()};
    if (m_nth->value() > 0)
        rule.nth = m_nth->value();
    if (m_form->isRowVisible(m_delay))
        rule.delay = Millis(m_delay->value());
    const QByteArray frame = m_frame->frame();
    if (!m_framePane->isHidden() && !frame.isEmpty()) {
        // A rule keeps a frame, or a list of frames, as JSON. Anything else is sent as the text that it is.
        const Result<Json> json = Json::parse(frame);
        const bool holdsFrames = json && (json->isObject() || json->items().value(0).isObject());
        rule.frame = holdsFrames ? *json : Json(QString::fromUtf8(frame));
    }
    if (m_form->isRowVisible(m_closeCode))
        rule.closeCode = m_closeCode->text().toInt();
    return rule;
}

void RuleEditor::showFieldsOfAction()
{
    const bool sends = action() == FaultAction::Replace || action() == FaultAction::Answer;
    m_form->setRowVisible(m_delay, action() == FaultAction::Delay);
    m_framePane->setVisible(sends);
    m_form->setRowVisible(m_closeCode, sends || action() == FaultAction::Cut);
}

void RuleEditor::submit()
{
    if (const Result<trace::Filter> filter = tap::Faults::compile(rule()))
        emit accepted(rule(), m_id);
    else
        m_problem->setText(filter.error().message);
}

} // namespace drawbridge::ui
