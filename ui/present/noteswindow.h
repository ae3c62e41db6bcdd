#pragma once

#include "ui/kit/surface.h"

namespace drawbridge::demo {
class Player;
}

namespace drawbridge::ui {

class Label;

/// What only the speaker sees: the place in the demo, its caption, the notes, and what comes next.
class NotesWindow : public Surface
{
    Q_OBJECT
public:
    /// The player must outlive the window.
    explicit NotesWindow(demo::Player& player);

    /// Fills a screen other than that of `stage`. Where there is only one, it opens as an ordinary window.
    void showAwayFrom(const QWidget& stage);

signals:
    void keyPressed(QKeyEvent* event);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void followPerformance();
    void refresh();

    demo::Player& m_player;
    Label* m_place;
    Label* m_caption;
    Label* m_notes;
    Label* m_next;
};

} // namespace drawbridge::ui
