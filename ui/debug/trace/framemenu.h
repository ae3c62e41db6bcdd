#pragma once

#include "lib/trace/entries/entry.h"

#include <QObject>

class QAction;
class QMenu;

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

class TraceFiles;
class TraceTable;

/// What can be done with the selected rows: the table's context menu, and its shortcut for copying.
class FrameMenu : public QObject
{
    Q_OBJECT
public:
    FrameMenu(traceindex::TraceIndex& index, TraceFiles& files, TraceTable* table);

signals:
    void entryRequested(int entry);
    void resendRequested(drawbridge::trace::ConnectionId connection, drawbridge::trace::Side from,
                         const QByteArray& frame);
    void breakpointRequested(const QString& filter);

private:
    void popUp(const QPoint& position);
    void addFilters(QMenu* menu, int number, const QString& typeTerm);
    void addTerm(const QString& term);

    traceindex::TraceIndex& m_index;
    TraceFiles& m_files;
    TraceTable* m_table;
    QAction* m_copy;
};

} // namespace drawbridge::ui
