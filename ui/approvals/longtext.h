#pragma once

#include "ui/kit/tokens.h"

#include <QPlainTextEdit>

namespace drawbridge::ui {

class Label;
class ToolButton;

/// Someone else's text of any length, in a box that scrolls. It holds one part at a time, so it opens as fast for a
/// megabyte as for a page. Hidden characters are spelled like [U+200B].
class LongText : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// Enough for any message of a visitor.
    static constexpr qsizetype partLength = 32'000;

    LongText(QString text, const QFont& font, QWidget* parent = nullptr);

    /// Tells the reader how long the text is, and how to get at all of it.
    QString advice() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPart(qsizetype part);

    QString m_text;
    qsizetype m_partCount;
    qsizetype m_part = -1;
    QWidget* m_bar;
    Label* m_place;
    ToolButton* m_previous;
    ToolButton* m_next;
};

/// A RevealedText, or a LongText for more than can be laid out in one go.
QWidget* makeTextView(const QString& text, Color role, const QFont& font);

} // namespace drawbridge::ui
