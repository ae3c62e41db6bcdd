#pragma once

#include <QPlainTextEdit>

namespace drawbridge::ui {

/// A few lines for a person to read. Enter sends them, Shift+Enter starts a line, and Esc leaves.
/// It keeps those keys to itself, so that they never confirm a decision that is open beside it.
class NoteBox : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit NoteBox(QWidget* parent = nullptr);

    /// Its accessible name, which it also shows while it is empty.
    void setPrompt(const QString& prompt);
    QString note() const { return toPlainText().trimmed(); }

signals:
    void submitted();
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace drawbridge::ui
