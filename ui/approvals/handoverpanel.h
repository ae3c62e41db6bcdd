#pragma once

#include "lib/model/desk/teamview.h"
#include "ui/kit/surface.h"

class QComboBox;
class QPushButton;

namespace drawbridge::ui {

class Label;
class NoteBox;

/// Asks to whom a request goes, and for a note. It is hidden until it is opened.
class HandoverPanel : public Surface
{
    Q_OBJECT

public:
    explicit HandoverPanel(QWidget* parent = nullptr);

    /// Takes the focus.
    void open(HandoverKind kind, const operators::HandoverForm& form);
    /// Forgets what was typed.
    void dismiss();

signals:
    void confirmed(drawbridge::HandoverKind kind, const QString& to, const QString& note);
    /// It held the focus, and no longer needs it.
    void focusReleased();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void confirm();

    HandoverKind m_kind = HandoverKind::HandOn;
    QStringList m_names;
    Label* m_prompt;
    Label* m_recipientLabel;
    QComboBox* m_recipient;
    NoteBox* m_note;
    QPushButton* m_confirm;
    QPushButton* m_cancel;
};

} // namespace drawbridge::ui
