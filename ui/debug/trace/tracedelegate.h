#pragma once

#include "ui/debug/trace/tracemodel.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>

namespace drawbridge::ui {

namespace traceCell {
constexpr int padding = 7;
/// At the left of the first column, for a finding's icon.
constexpr int markWidth = 28;
/// At the left of the type, for brackets and the fold arrow.
constexpr int gutterWidth = 19;
} // namespace traceCell

/// Paints the trace's cells.
class TraceDelegate : public QAbstractItemDelegate
{
public:
    TraceDelegate(const TraceModel& model, QObject* parent);

    /// The entry whose partner and bracket stand out; `none` for no entry.
    void setSelectedEntry(int entry) { m_selected = entry; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    class Cell;
    void paintDirection(Cell& cell, int row) const;
    void paintType(Cell& cell, int row) const;
    void paintSummary(Cell& cell, int row, bool lit) const;

    const TraceModel& m_model;
    int m_selected = traceindex::none;
    QFont m_text;
    QFont m_mono;
    QFont m_badge;
};

/// Lines titles up with the cells. Unlike Qt's own header it never asks what is selected, which walks every row.
class TraceColumnHeader : public QHeaderView
{
public:
    explicit TraceColumnHeader(QWidget* parent);

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override;
    QSize sectionSizeFromContents(int section) const override;
};

} // namespace drawbridge::ui
