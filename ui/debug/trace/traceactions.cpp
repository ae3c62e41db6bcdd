#include "ui/debug/trace/traceactions.h"

#include <QWidget>

namespace drawbridge::ui {

TraceActions::TraceActions(QWidget* pane)
{
    const auto add = [pane](const QString& text, const QKeySequence& shortcut = {}) {
        return pane->addAction(text, shortcut);
    };
    const auto separator = [&add] {
        QAction* line = add({});
        line->setSeparator(true);
        return line;
    };

    open = add(tr("Open trace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    recordings = add(tr("Recordings…"), Qt::CTRL | Qt::Key_H);
    backToLive = add(tr("Back to live"));
    exportAll = add(tr("Export all frames…"), Qt::CTRL | Qt::Key_E);
    exportShown = add(tr("Export shown frames…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    fileMenu = {open, recordings, backToLive, exportAll, exportShown};

    find = add(tr("Filter frames"), QKeySequence::Find);
    nextFinding = add(tr("Next finding"), Qt::Key_F8);
    previousFinding = add(tr("Previous finding"), Qt::SHIFT | Qt::Key_F8);
    follow = add(tr("Follow the newest frames"), Qt::CTRL | Qt::Key_J);
    pause = add(tr("Pause the trace"), Qt::CTRL | Qt::Key_Period);
    clear = add(tr("Clear the trace"), Qt::CTRL | Qt::Key_L);
    unclear = add(tr("Show cleared frames"));
    fold = add(tr("Fold tokens"));
    timeline = add(tr("Timeline"));
    viewMenu = {find,  nextFinding, previousFinding, separator(), follow,  pause,
                clear, unclear,     separator(),     fold,        timeline};

    for (QAction* toggle : {pause, fold, timeline})
        toggle->setCheckable(true);
}

} // namespace drawbridge::ui
