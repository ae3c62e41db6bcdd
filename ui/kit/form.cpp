#include "ui/kit/form.h"

#include "ui/kit/copybutton.h"
#include "ui/kit/label.h"

#include <QFileDialog>
#include <QLineEdit>

namespace drawbridge::ui {
namespace {

/// Puts the button at the right end of the field. An action of QLineEdit would look alike, but no key reaches it.
void putInside(QLineEdit* field, ToolButton* button)
{
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(button);
    button->setCursor(Qt::ArrowCursor);
    field->setTextMargins(0, 0, button->sizeHint().width(), 0);
}

} // namespace

Form::Form(QWidget* parent) : QFormLayout(parent)
{
    setContentsMargins({});
    setHorizontalSpacing(12);
    setVerticalSpacing(8);
    setFieldGrowthPolicy(ExpandingFieldsGrow);
}

void Form::addField(const QString& label, QWidget* field)
{
    auto* caption = new Label(label, Color::Secondary);
    caption->setMinimumSize(128, metric::buttonHeight);
    field->setAccessibleName(label);
    addRow(caption, field);
}

QLineEdit* Form::addText(const QString& label, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setFont(monoFont());
    field->setPlaceholderText(placeholder);
    addField(label, field);
    return field;
}

QLineEdit* Form::addFile(const QString& label, const QString& filter, const QString& placeholder)
{
    QLineEdit* field = addText(label, placeholder);
    auto* browse = new ToolButton("folder", tr("Choose a file for “%1”").arg(label), ToolButton::Look::IconOnly);
    connect(browse, &ToolButton::clicked, field, [=] {
        const QString path = QFileDialog::getOpenFileName(field, label, field->text(), filter);
        if (!path.isEmpty())
            field->setText(path);
    });
    putInside(field, browse);
    return field;
}

QLineEdit* Form::addCopyable(const QString& label)
{
    QLineEdit* field = addText(label);
    field->setReadOnly(true);
    connect(field, &QLineEdit::textChanged, field, [field] { field->setCursorPosition(0); });
    putInside(field, new CopyButton(tr("Copy “%1”").arg(label), [field] { return field->text(); }));
    return field;
}

} // namespace drawbridge::ui
