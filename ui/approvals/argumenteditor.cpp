#include "ui/approvals/argumenteditor.h"

#include "ui/approvals/argumentview.h"
#include "ui/approvals/longtext.h"
#include "ui/approvals/revealedtext.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace drawbridge::ui {

ArgumentEditor::ArgumentEditor(const Json& original, Schema schema, bool compact, QWidget* parent)
    : QWidget(parent), m_original(original), m_form(original, std::move(schema)), m_card(new ArgumentCard),
      m_problem(new Banner), m_changesHeading(new Label(tr("What changed"))), m_changes(new RevealedText)
{
    m_card->setCompact(compact);
    m_changes->setAccessibleName(tr("What changed"));
    QVBoxLayout* column = columnOf(this, 8);
    column->addWidget(m_card);
    column->addWidget(m_problem);
    column->addSpacing(8);
    m_changesHeading->setFont(m_card->rowFont(QFont::DemiBold));
    column->addWidget(m_changesHeading);
    column->addWidget(m_changes);
    build();
}

void ArgumentEditor::setPurpose(Purpose purpose)
{
    m_purpose = purpose;
    m_changesHeading->setVisible(purpose == Purpose::Change);
    m_changes->setVisible(purpose == Purpose::Change);
    review();
}

void ArgumentEditor::setWritten(bool written)
{
    if (!m_form.setWritten(written, typed()))
        return;
    build();
    setFocus();
}

void ArgumentEditor::build()
{
    m_readers.clear();
    m_card->clear();
    QList<QWidget*> controls;
    for (const operators::EditField& field : m_form.fields())
        controls.append(addField(field));
    setFocusProxy(controls.first());
    review();
}

QWidget* ArgumentEditor::addField(const operators::EditField& field)
{
    using enum operators::Control;
    const QFont font = isWritten() ? monoFont(textSize::body) : m_card->rowFont();
    QWidget* control = nullptr;
    switch (field.control) {
    case Fixed:
        m_readers.append([] { return QString(); });
        control = new LongText(field.start, font);
        m_card->addRow(field.label.text, control, field.hint);
        return control;
    case Written:
        control = makeBox(field, 240);
        control->setFont(font);
        control->setAccessibleName(field.label.text);
        m_card->addWideRow({}, control);
        return control;
    case Choice:
        control = makeChoice(field);
        break;
    case Box:
        control = makeBox(field, 110);
        break;
    case Line:
    case Number:
        control = makeLine(field);
        break;
    }
    control->setFont(font);
    control->setToolTip(plainToolTip(field.hint));
    m_card->addRow(field.label.text, control, {});
    return control;
}

QWidget* ArgumentEditor::makeChoice(const operators::EditField& field)
{
    auto* choice = new QComboBox;
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->addItems(field.choices);
    choice->setCurrentIndex(field.start.toInt());
    connect(choice, &QComboBox::currentIndexChanged, this, &ArgumentEditor::review);
    m_readers.append([choice] { return QString::number(choice->currentIndex()); });
    return choice;
}

QWidget* ArgumentEditor::makeLine(const operators::EditField& field)
{
    auto* line = new QLineEdit(field.start);
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setPlaceholderText(field.placeholder);
    connect(line, &QLineEdit::textChanged, this, &ArgumentEditor::review);
    m_readers.append([line] { return line->text(); });
    return line;
}

QWidget* ArgumentEditor::makeBox(const operators::EditField& field, int height)
{
    auto* box = new QPlainTextEdit(field.start);
    box->setTabChangesFocus(true);
    box->setFixedHeight(height);
    connect(box, &QPlainTextEdit::textChanged, this, &ArgumentEditor::review);
    m_readers.append([box] { return box->toPlainText(); });
    return box;
}

QStringList ArgumentEditor::typed() const
{
    QStringList texts;
    for (const std::function<QString()>& read : m_readers)
        texts.append(read());
    return texts;
}

void ArgumentEditor::review()
{
    const operators::EditReview review = m_form.review(typed());
    const bool isFilling = m_purpose == Purpose::Fill;
    m_changes->reveal(review.changes.text);
    m_result = review.args;
    m_problemWords = review.problem;
    if (isFilling && review.problem.isEmpty() && !m_result)
        m_result = m_original;
    // A form that is still being filled in is not wrong yet.
    if (isFilling && !review.problem.isEmpty())
        m_problem->showMessage(review.isReadable ? Banner::Tone::Info : Banner::Tone::Error, review.problem);
    else
        m_problem->hide();
    emit changed();
}

} // namespace drawbridge::ui
