#include "ui/approvals/handoverpanel.h"

#include "ui/approvals/notebox.h"
#include "ui/kit/layouts.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>

namespace drawbridge::ui {

HandoverPanel::HandoverPanel(QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_prompt(wrappedLabel({}, Color::Secondary, textFont())),
      m_recipientLabel(new Label), m_recipient(new QComboBox), m_note(new NoteBox), m_confirm(new QPushButton),
      m_cancel(new QPushButton(tr("Cancel")))
{
    m_recipient->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QHBoxLayout* choice = rowOf(nullptr, 12);
    choice->addWidget(m_recipientLabel);
    choice->addWidget(m_recipient, 1);
    QHBoxLayout* ending = rowOf(nullptr, 8);
    ending->addWidget(m_prompt, 1);
    ending->addWidget(m_confirm, 0, Qt::AlignTop);
    ending->addWidget(m_cancel, 0, Qt::AlignTop);
    QVBoxLayout* column = columnOf(this, 8, {40, 12, 40, 12});
    column->addLayout(choice);
    column->addWidget(m_note);
    column->addLayout(ending);
    setDividers(Qt::BottomEdge);
    hide();

    connect(m_confirm, &QPushButton::clicked, this, &HandoverPanel::confirm);
    connect(m_note, &NoteBox::submitted, this, &HandoverPanel::confirm);
    connect(m_cancel, &QPushButton::clicked, this, &HandoverPanel::dismiss);
    connect(m_note, &NoteBox::cancelled, this, &HandoverPanel::dismiss);
}

void HandoverPanel::open(HandoverKind kind, const operators::HandoverForm& form)
{
    m_kind = kind;
    m_names.clear();
    m_recipient->clear();
    for (const operators::Recipient& recipient : form.recipients) {
        m_names.append(recipient.name);
        m_recipient->addItem(recipient.label);
    }
    m_recipientLabel->setText(form.recipientLabel);
    m_recipient->setAccessibleName(form.recipientLabel);
    m_prompt->setText(form.prompt);
    m_note->setPrompt(form.noteLabel);
    m_confirm->setText(form.confirm);
    releaseFocus(*this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_recipientLabel, m_recipient, m_note, m_confirm})
        part->setVisible(!m_names.isEmpty());
    show();
    if (m_names.isEmpty())
        m_cancel->setFocus();
    else
        m_recipient->setFocus();
}

void HandoverPanel::dismiss()
{
    if (isHidden())
        return;
    releaseFocus(*this);
    hide();
    m_note->clear();
    emit focusReleased();
}

bool HandoverPanel::event(QEvent* event)
{
    // Esc is for this panel while it has the focus, and not for a decision that is open below it.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return Surface::event(event);
}

void HandoverPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else
        Surface::keyPressEvent(event);
}

void HandoverPanel::confirm()
{
    emit confirmed(m_kind, m_names.value(m_recipient->currentIndex()), m_note->note());
}

} // namespace drawbridge::ui
