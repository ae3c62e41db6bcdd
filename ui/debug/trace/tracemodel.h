#pragma once

#include "lib/trace/index/rowtext.h"

#include <QAbstractTableModel>

namespace drawbridge::ui {

/// A snapshot's rows as a table. It holds no text: a row is formatted when a view asks for it.
class TraceModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    enum Column { Number, Time, Connection, Direction, Type, Summary, Latency, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Inserts the rows that were added, or resets when others changed. A view must repaint what it shows.
    void setSnapshot(traceindex::SnapshotPtr snapshot);
    const traceindex::Snapshot& snapshot() const { return *m_snapshot; }
    const traceindex::RowText& line(int row) const;
    /// Its data lasts until the model is next asked for anything.
    Result<trace::Entry> entry(int number) const { return m_reader.entry(*m_snapshot, number); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;
    QString toolTip(int row, int column) const;

    traceindex::SnapshotPtr m_snapshot = std::make_shared<traceindex::Snapshot>();
    mutable traceindex::RowTextReader m_reader;
    /// Cells are asked for row by row, so one line is enough to keep.
    mutable traceindex::RowText m_line;
    mutable int m_lineRow = traceindex::none;
};

} // namespace drawbridge::ui
