#include "ui/present/noteswindow.h"

#include "lib/runtime/demo/player.h"
#include "ui/kit/layouts.h"
#include "ui/present/captionline.h"

#include <QGuiApplication>
#include <QScreen>
#include <QScrollArea>

namespace drawbridge::ui {

NotesWindow::NotesWindow(demo::Player& player)
    : Surface(Color::Window), m_player(player), m_place(wrappedLabel({}, Color::Accent, textFont(18, QFont::DemiBold))),
      m_caption(wrappedLabel({}, Color::Secondary, textFont(20))), m_notes(wrappedLabel({}, Color::Text, textFont(28))),
      m_next(wrappedLabel({}, Color::Secondary, textFont(20)))
{
    setWindowTitle(tr("Speaker notes"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(720, 480);
    m_notes->setAlignment(Qt::AlignTop);
    auto* notes = new QScrollArea;
    notes->setFrameShape(QFrame::NoFrame);
    notes->setFocusPolicy(Qt::NoFocus);
    notes->setWidgetResizable(true);
    notes->setWidget(m_notes);
    QVBoxLayout* column = columnOf(this, 16, {40, 24, 40, 24});
    column->addWidget(m_place);
    column->addWidget(m_caption);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(notes, 1);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(m_next);
    connect(&player, &demo::Player::performanceChanged, this, &NotesWindow::followPerformance);
    connect(&player, &demo::Player::failed, this, &NotesWindow::refresh);
    followPerformance();
}

void NotesWindow::showAwayFrom(const QWidget& stage)
{
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeOne(stage.screen());
    if (others.isEmpty()) {
        // Only the active window can lie over one that fills the screen.
        show();
        activateWindow();
        return;
    }
    setScreen(others.first());
    setGeometry(others.first()->availableGeometry());
    showMaximized();
}

void NotesWindow::followPerformance()
{
    if (demo::Performance* performance = m_player.performance())
        connect(&performance->stage(), &demo::Stage::captionChanged, this, &NotesWindow::refresh);
    refresh();
}

void NotesWindow::refresh()
{
    if (!m_player.performance()) {
        for (Label* label : {m_place, m_caption, m_notes, m_next})
            label->clear();
        return;
    }
    const demo::Stage& stage = m_player.performance()->stage();
    const demo::Prompt& prompt = stage.prompt();
    m_place->setText((prompt.counter() + "   " + m_player.currentPiece().title).trimmed());
    m_caption->setText(prompt.scene == 0 ? QString() : withoutEmphasis(stage.caption()));
    if (stage.isOffScript())
        m_caption->setText(tr("You have left the script. Page Down goes back to it."));
    m_notes->setText(prompt.notes.isEmpty() ? tr("No notes here.") : prompt.notes);
    m_notes->setColor(prompt.notes.isEmpty() ? Color::Secondary : Color::Text);
    const bool isLast = prompt.scene == prompt.sceneCount;
    const QString next = isLast ? m_player.titles().value(m_player.current() + 1) : withoutEmphasis(prompt.next);
    m_next->setText(next.isEmpty() ? next : "→  " + next);
}

void NotesWindow::keyPressEvent(QKeyEvent* event)
{
    emit keyPressed(event);
}

void NotesWindow::closeEvent(QCloseEvent*)
{
    emit closed();
}

} // namespace drawbridge::ui
