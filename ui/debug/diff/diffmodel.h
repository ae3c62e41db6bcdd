#pragma once

#include "lib/trace/diff/comparison.h"

#include <QAbstractTableModel>

namespace drawbridge::ui {

/// A comparison as rows: one for each turn, and below a turn that differs, one for each of its moments.
class DiffModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Result, TraceA, TraceB, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setComparison(diff::Comparison comparison);
    const diff::Comparison& comparison() const { return m_comparison; }
    /// Whether there are rows too for what is the same, and for the moments of a turn that only one trace has.
    void setShowsAll(bool showsAll);

    /// nullptr for the row of a turn.
    const diff::MomentPair* momentAt(int row) const;
    /// The number of the row's frame in that column's trace; nothing when it is not in that trace.
    std::optional<qint64> frameAt(int row, Column column) const;
    /// The row where the traces first part, or -1.
    int firstDifference() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const diff::TurnPair* turn = nullptr;
        const diff::MomentPair* moment = nullptr;

        diff::Match match() const { return moment ? moment->match : turn->match; }
    };

    void listRows();
    static QString textOf(const Row& row, Column column);
    static QString nameOfMatch(diff::Match match);

    diff::Comparison m_comparison;
    bool m_showsAll = false;
    QList<Row> m_rows;
};

} // namespace drawbridge::ui
