#pragma once

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace drawbridge::browser {
class Interruptions;
}

namespace drawbridge::ui {

class Label;

/// A real page's alert, confirm or prompt. It covers that page and nothing else, and is hidden while there is none.
class PageDialog : public QWidget
{
    Q_OBJECT

public:
    /// The dialog takes the keyboard only from `canvas`, and gives it back.
    PageDialog(browser::Interruptions& interruptions, QWidget& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void mirror();
    void answer(bool accept);

    browser::Interruptions& m_interruptions;
    QWidget& m_canvas;
    Label* m_message;
    QLineEdit* m_text;
    QPushButton* m_cancel;
    QPushButton* m_accept;
};

} // namespace drawbridge::ui
