#include "ui/debug/trace/tracetable.h"

#include "lib/trace/index/traceindex.h"
#include "ui/debug/trace/tracecolumnheader.h"
#include "ui/debug/trace/tracedelegate.h"
#include "ui/kit/focus.h"
#include "ui/kit/tokens.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace drawbridge::ui {

using traceindex::none;

TraceTable::TraceTable(traceindex::TraceIndex& index, QWidget* parent)
    : QTableView(parent), m_index(index), m_model(new TraceModel(this)), m_delegate(new TraceDelegate(*m_model, this))
{
    setAccessibleName(tr("Frames"));
    setHorizontalHeader(new TraceColumnHeader(this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(metric::rowHeight);
    verticalHeader()->setDefaultSectionSize(metric::rowHeight);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setModel(m_model);
    setItemDelegate(m_delegate);
    setFrameShape(NoFrame);
    addFocusRing(*this);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(TraceModel::Summary, QHeaderView::Stretch);

    QScrollBar* bar = verticalScrollBar();
    bar->setSingleStep(metric::rowHeight);
    connect(bar, &QScrollBar::valueChanged, this, &TraceTable::takeScrollPosition);
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        if (m_following)
            bar->setValue(maximum);
    });
    connect(&index, &traceindex::TraceIndex::updated, this, &TraceTable::takeSnapshot);
    fitColumns();
}

QList<traceindex::RowRange> TraceTable::selectedRanges() const
{
    QList<traceindex::RowRange> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        ranges.append({range.top(), range.bottom()});
    return ranges;
}

bool TraceTable::selectEntry(int entry)
{
    setSelectedEntry(entry);
    const int row = markSelectedRow();
    if (row == none)
        return false;
    const QModelIndex cell = m_model->index(row, TraceModel::Type);
    if (!viewport()->rect().contains(visualRect(cell)))
        scrollTo(cell, PositionAtCenter);
    return true;
}

void TraceTable::followTail()
{
    m_following = true;
    scrollToBottom();
    emit tailFollowed();
}

void TraceTable::setRunExpanded(bool expanded)
{
    const traceindex::Snapshot& snapshot = m_model->snapshot();
    int row = currentIndex().row();
    if (row < 0)
        return;
    const auto stretchAt = [&snapshot](int at) { return snapshot.catalog.stretchNumbers[snapshot.rows[at].first]; };
    if (snapshot.rows[row].shape == traceindex::Row::Shape::Member && !expanded) {
        // Go up to the row that heads this member's run.
        const int stretch = stretchAt(row);
        while (!snapshot.rows[row].isRun() || stretchAt(row) != stretch)
            --row;
    }
    const traceindex::Row run = snapshot.rows[row];
    const bool isExpanded = run.shape == traceindex::Row::Shape::Expanded;
    if (!run.isRun() || isExpanded == expanded)
        return;
    selectEntry(run.first);
    m_following = false;
    m_index.changeQuery([&](traceindex::Query& query) {
        if (expanded)
            query.expanded.insert(run.first);
        else
            query.expanded.remove(run.first);
    });
}

void TraceTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    if (m_adjusting)
        return;
    QTableView::currentChanged(current, previous);
    takeUserSelection();
}

void TraceTable::selectionChanged(const QItemSelection&, const QItemSelection&)
{
    // QTableView's own version lists every selected cell for a screen reader, which freezes on select-all.
    // The reader still hears of the current row, from currentChanged().
    viewport()->update();
    takeUserSelection();
}

void TraceTable::takeUserSelection()
{
    const QModelIndex current = currentIndex();
    if (!m_adjusting && current.isValid() && selectionModel()->isSelected(current))
        setSelectedEntry(m_model->snapshot().rows[current.row()].first);
}

void TraceTable::takeScrollPosition(int value)
{
    if (m_adjusting)
        return;
    const bool wasFollowing = m_following;
    m_following = value == verticalScrollBar()->maximum();
    if (m_following && !wasFollowing)
        emit tailFollowed();
}

void TraceTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setRunExpanded(event->key() == Qt::Key_Right);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggleRun();
    else
        QTableView::keyPressEvent(event);
}

QModelIndex TraceTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action == MoveHome || action == MoveEnd)
        return m_model->index(action == MoveHome ? 0 : m_model->rowCount() - 1, TraceModel::Type);
    // The first key starts from what is in view, not from a row that may be a million above.
    if (!currentIndex().isValid())
        return m_model->index(rowAt(0), TraceModel::Type);
    return QTableView::moveCursor(action, modifiers);
}

void TraceTable::mousePressEvent(QMouseEvent* event)
{
    QTableView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && isOnFoldArrow(event->pos()))
        toggleRun();
}

void TraceTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid() && !isOnFoldArrow(event->pos()))
        toggleRun();
}

void TraceTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void TraceTable::takeSnapshot()
{
    const traceindex::Snapshot& old = m_model->snapshot();
    const traceindex::SnapshotPtr& next = m_index.snapshot();
    const bool sameRecording = old.path == next->path;
    if (!sameRecording)
        m_following = next->growing;
    // A recording that is read again, in another dialect, may not have come that far yet.
    if (!sameRecording || m_selected >= next->catalog.size())
        setSelectedEntry(none);
    // The row that keeps its place on the screen: the selected one if it is in view, or else the top one.
    const QModelIndex current = currentIndex();
    const int anchorRow = viewport()->rect().intersects(visualRect(current)) ? current.row() : rowAt(0);
    const bool hasAnchor = sameRecording && anchorRow >= 0;
    const int anchorEntry = hasAnchor ? old.rows[anchorRow].first : 0;
    const int anchorY = hasAnchor ? rowViewportPosition(anchorRow) : 0;

    const QScopedValueRollback adjusting(m_adjusting, true);
    m_model->setSnapshot(next);
    fitColumns();
    updateGeometries();
    if (!currentIndex().isValid())
        markSelectedRow();
    QScrollBar* bar = verticalScrollBar();
    int newAnchorRow = next->rowOf(anchorEntry);
    if (newAnchorRow == none) // The query now hides it, so the next row takes its place.
        newAnchorRow = next->rowFrom(anchorEntry);
    bar->setValue(m_following ? bar->maximum() : newAnchorRow * metric::rowHeight - anchorY);
    const bool isAtLiveEnd = next->growing && next->progress >= 1 && bar->value() == bar->maximum();
    if (isAtLiveEnd)
        m_following = true;
    viewport()->update();
}

void TraceTable::fitColumns()
{
    const traceindex::Snapshot& snapshot = m_model->snapshot();
    const traceindex::Catalog& catalog = snapshot.catalog;
    const QFontMetricsF mono(monoFont());
    const auto fit = [&](int column, qsizetype characters, int extra) {
        const int width = qCeil(mono.horizontalAdvance('0') * qreal(characters)) + extra + traceCell::padding + 1;
        setColumnWidth(column, qMax(width, horizontalHeader()->sectionSizeHint(column)));
    };
    const qsizetype digits = QString::number(catalog.frames).size();
    // A folded row shows a range, such as "12–340".
    const qsizetype numberLength = snapshot.query.fold ? 2 * digits + 1 : digits;
    fit(TraceModel::Number, qBound<qsizetype>(6, numberLength, traceindex::RowText::longestRange),
        traceCell::markWidth);
    fit(TraceModel::Time, 12, traceCell::padding);
    const int connections = catalog.connections.size();
    if (connections > 1)
        fit(TraceModel::Connection, trace::connectionName(catalog.connections[connections - 1].id).size(),
            traceCell::padding);
    fit(TraceModel::Direction, 0, traceCell::padding + metric::iconSize);
    // Room for "page_elements_request", or for "content_block_delta" and its count where the summary can spare it.
    constexpr int roomyWidth = 840;
    fit(TraceModel::Type, catalog.hasSessions && width() >= roomyWidth ? 28 : 21, traceCell::gutterWidth);
    fit(TraceModel::Latency, 9, traceCell::padding);
    setColumnHidden(TraceModel::Connection, connections < 2 || snapshot.query.source.connection != 0);
}

void TraceTable::setSelectedEntry(int entry)
{
    if (m_selected == entry)
        return;
    m_selected = entry;
    m_delegate->setSelectedEntry(entry);
    viewport()->update();
    emit entrySelected(entry);
}

int TraceTable::markSelectedRow()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const int row = m_model->snapshot().rowOf(m_selected);
    selectionModel()->setCurrentIndex(m_model->index(row, TraceModel::Type),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    return row;
}

bool TraceTable::isOnFoldArrow(const QPoint& position) const
{
    const QModelIndex cell = indexAt(position);
    return cell.column() == TraceModel::Type && position.x() < visualRect(cell).left() + traceCell::gutterWidth;
}

void TraceTable::toggleRun()
{
    const int row = currentIndex().row();
    if (row >= 0 && m_model->snapshot().rows[row].isRun())
        setRunExpanded(m_model->snapshot().rows[row].shape == traceindex::Row::Shape::Folded);
}

} // namespace drawbridge::ui
