#pragma once

#include "ui/debug/trace/tracemodel.h"

#include <QAbstractItemDelegate>

namespace drawbridge::ui {

namespace traceCell {
constexpr int padding = 7;
/// The room for a finding's icon, at the left of the first column.
constexpr int markWidth = 28;
/// The room for brackets and the fold arrow, at the left of the type.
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
    class CellPainter;
    void paintDirection(CellPainter& cell, int row) const;
    void paintType(CellPainter& cell, int row) const;
    void paintSummary(CellPainter& cell, int row, bool highlighted) const;

    const TraceModel& m_model;
    int m_selected = traceindex::none;
    QFont m_text;
    QFont m_mono;
    QFont m_badge;
};

} // namespace drawbridge::ui
