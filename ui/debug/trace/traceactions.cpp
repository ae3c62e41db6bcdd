#include "ui/debug/trace/traceactions.h"

#include <QWidget>

namespace drawbridge::ui {

TraceActions::TraceActions(QWidget* pane)
{
    QList<QAction*>* menu = &fileMenu;
    const auto add = [&](const QString& text, const QKeySequence& shortcut = {}) {
        return menu->emplaceBack(pane->addAction(text, shortcut));
    };
    const auto separate = [&] { add({})->setSeparator(true); };

    open = add(tr("Open trace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    recordings = add(tr("Recordings…"), Qt::CTRL | Qt::Key_H);
    backToLive = add(tr("Back to live"));
    exportAll = add(tr("Export all frames…"), Qt::CTRL | Qt::Key_E);
    exportShown = add(tr("Export shown frames…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);

    menu = &viewMenu;
    find = add(tr("Filter frames"), QKeySequence::Find);
    nextFinding = add(tr("Next finding"), Qt::Key_F8);
    previousFinding = add(tr("Previous finding"), Qt::SHIFT | Qt::Key_F8);
    separate();
    follow = add(tr("Follow the newest frames"), Qt::CTRL | Qt::Key_J);
    pause = add(tr("Pause the trace"), Qt::CTRL | Qt::Key_Period);
    clear = add(tr("Clear the trace"), Qt::CTRL | Qt::Key_L);
    unclear = add(tr("Show cleared frames"));
    separate();
    fold = add(tr("Fold tokens"));
    timeline = add(tr("Timeline"));

    for (QAction* toggle : {pause, fold, timeline})
        toggle->setCheckable(true);
}

} // namespace drawbridge::ui
