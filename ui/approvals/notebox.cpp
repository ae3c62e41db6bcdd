#include "ui/approvals/notebox.h"

#include <QKeyEvent>

namespace drawbridge::ui {
namespace {

bool submitsNote(const QKeyEvent& event)
{
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return isEnter && !event.modifiers().testFlag(Qt::ShiftModifier);
}

} // namespace

NoteBox::NoteBox(QWidget* parent) : QPlainTextEdit(parent)
{
    setTabChangesFocus(true);
    setFixedHeight(52);
}

void NoteBox::setPrompt(const QString& prompt)
{
    setAccessibleName(prompt);
    setPlaceholderText(prompt);
}

bool NoteBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        if (submitsNote(key) || key.key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void NoteBox::keyPressEvent(QKeyEvent* event)
{
    if (submitsNote(*event))
        emit submitted();
    else if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace drawbridge::ui
