#pragma once

#include "ui/debug/trace/tracemodel.h"

#include <QTableView>

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

class TraceDelegate;

/// The rows of a trace. It follows the tail while the user is at the bottom, and otherwise keeps their place.
class TraceTable : public QTableView
{
    Q_OBJECT
public:
    explicit TraceTable(traceindex::TraceIndex& index, QWidget* parent = nullptr);

    const TraceModel& traceModel() const { return *m_model; }
    /// An entry stays selected while a query hides it. This is `none` when nothing is selected.
    int selectedEntry() const { return m_selected; }
    QList<traceindex::RowRange> selectedRanges() const;
    /// Selects the entry and scrolls to it. False when the query hides it.
    bool selectEntry(int entry);
    void followTail();
    /// Folds or unfolds the run of tokens that the current row belongs to, if there is one.
    void setRunExpanded(bool expanded);

signals:
    void entrySelected(int entry);
    /// The user went back to the bottom.
    void tailFollowed();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Typing would otherwise format every row in search of a match.
    void keyboardSearch(const QString&) override {}

private:
    void takeSnapshot();
    void takeUserSelection();
    void takeScrollPosition(int value);
    void fitColumns();
    void setSelectedEntry(int entry);
    /// Shows the selected entry as selected, without scrolling, and gives its row.
    int markSelectedRow();
    bool isOnFoldArrow(const QPoint& position) const;
    void toggleRun();

    traceindex::TraceIndex& m_index;
    TraceModel* m_model;
    TraceDelegate* m_delegate;
    int m_selected = traceindex::none;
    bool m_following = true;
    /// While set, the view's own changes are not taken for the user's.
    bool m_adjusting = false;
};

} // namespace drawbridge::ui
