#pragma once

#include <QAction>
#include <QCoreApplication>

namespace drawbridge::ui {

/// Everything that the trace's buttons and menus offer. The parts of the pane give them their effects.
struct TraceActions {
    /// `pane` owns them, and their shortcuts work while it is shown.
    explicit TraceActions(QWidget* pane);

    QAction* open;
    QAction* recordings;
    QAction* backToLive;
    QAction* exportAll;
    QAction* exportShown;

    QAction* find;
    QAction* nextFinding;
    QAction* previousFinding;
    QAction* follow;
    QAction* pause;
    QAction* clear;
    QAction* unclear;
    QAction* fold;
    QAction* timeline;

    QList<QAction*> fileMenu;
    QList<QAction*> viewMenu;

    Q_DECLARE_TR_FUNCTIONS(drawbridge::ui::TraceActions)
};

} // namespace drawbridge::ui
