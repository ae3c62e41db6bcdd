#pragma once

#include "theme/tokens.h"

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

    void reveal(const QString& text);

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
    QList<Box> m_boxes;
};

/// For a text too long to lay out in one go: a box that scrolls by itself, and lays out only what is in view.
/// Hidden characters are spelled like [U+200B].
QWidget* makeScrollingText(const QString& text, const QFont& font);

} // namespace drawbridge::ui
