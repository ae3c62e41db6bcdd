#pragma once

#include "ui/kit/tokens.h"

#include <QTextEdit>

namespace drawbridge::ui {

/// Someone else's text, all of it: as tall as it needs to be, wrapped anywhere, and with each hidden character
/// drawn as a small box that holds its code. It can be selected with the mouse, and takes no part in tab order.
class RevealedText : public QTextEdit
{
    Q_OBJECT

public:
    explicit RevealedText(const QString& text = {}, Color role = Color::Text,
                          const QFont& font = textFont(textSize::reading), QWidget* parent = nullptr);

    const QString& text() const { return m_text; }
    void reveal(const QString& text);
    /// For a column of numbers.
    void alignRight();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Box {
        int start;
        int end;
    };

    void fill();
    QRect caretAt(int position) const;

    QString m_text;
    Color m_role;
    Qt::Alignment m_side = Qt::AlignLeft;
    QList<Box> m_boxes;
};

/// Draws "->" as two characters, not as an arrow, and is faster to lay out. A script that needs shaping still gets it.
QFont withoutLigatures(QFont font);

/// Breaks a line of more than `longest` characters into several, which Qt lays out much faster.
void insertInParagraphs(QTextCursor& cursor, QStringView text, qsizetype longest, const QTextCharFormat& format = {});

} // namespace drawbridge::ui
