#pragma once

#include "ui/debug/inspector/jsoncolors.h"

#include <QWidget>

class QPlainTextEdit;

namespace drawbridge::ui {

class Label;

/// A frame's text, laid out for reading, with a line that says what is odd about it. Any text may be typed.
class FrameEditor : public QWidget
{
    Q_OBJECT
public:
    static constexpr qsizetype maxEditable = 1 << 20;

    explicit FrameEditor(const QString& accessibleName, QWidget* parent = nullptr);

    /// Of a binary frame, or one over maxEditable, only the start is shown, and it cannot be edited.
    void setFrame(const QByteArray& frame, bool binary = false);
    void scrollToEnd();
    bool isEdited() const;
    /// Until it is edited, the very bytes that were set.
    QByteArray frame() const;

signals:
    void changed();

private:
    void review();
    void recolor();

    QPlainTextEdit* m_text;
    Label* m_note;
    JsonColors m_colors;
    QByteArray m_original;
    QString m_shown;
};

} // namespace drawbridge::ui
