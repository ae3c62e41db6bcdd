#pragma once

#include "lib/trace/index/query.h"
#include "lib/trace/index/recordingsource.h"

#include <span>

namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::traceindex {

/// One entry, or a run of one connection's tokens.
struct Row {
    enum class Shape : quint8 { Single, Folded, Expanded, Member };

    int first = 0;
    int last = 0;
    int count = 1;
    Shape shape = Shape::Single;

    bool isRun() const { return shape == Shape::Folded || shape == Shape::Expanded; }
};

/// The part of a bracket, from a bridge request down to its reply, that passes a row.
struct Bracket {
    bool above = false;
    bool below = false;
    /// The row is the request or the reply.
    bool end = false;
};

/// Row numbers, both ends included.
struct RowRange {
    int top = 0;
    int bottom = 0;
};

/// A recording as a query shows it at one moment. It never changes, so any thread may read it.
struct Snapshot {
    /// Rises with each recording and query. Within one generation rows are nearly always only added at the end.
    int generation = 0;
    QString path;
    std::shared_ptr<trace::Remasking> masking;
    /// Null for none.
    std::shared_ptr<const widget::Dialect> dialect;
    trace::About about;
    /// Whether the recording is still being written.
    bool growing = false;
    /// How much of the recording has been read and searched, from 0 to 1.
    double progress = 1;
    /// Why the rest of the recording cannot be shown.
    QString problem;
    /// Why the search was stopped. There are no rows then.
    QString filterProblem;

    Catalog catalog;
    Query query;
    /// In the order of their first entries.
    SharedTable<Row> rows;

    RecordingSource source() const { return {path, masking}; }
    /// A growing recording is nearly always a little ahead, which is not worth telling.
    bool isLagging() const { return progress < (growing ? 0.99 : 1); }
    /// Whether the entry is of a connection that is shown, and was neither cleared nor came during a pause.
    bool isInRange(qint64 entry) const
    {
        return entry >= query.begin && (!query.end || entry < *query.end) &&
               (query.source == SourceChoice() || query.source.includes(catalog.connectionOf(int(entry))));
    }
    /// The findings on entries that were cleared, and those on the rest.
    std::span<const lint::Finding> clearedFindings() const;
    std::span<const lint::Finding> currentFindings() const;
    /// The first row that starts at this entry or after it.
    int rowFrom(qint64 entry) const;
    /// The row that shows this entry, perhaps folded; `none` when the query hides it.
    int rowOf(qint64 entry) const;
    /// Of one exchange, and of all that are shown with both their ends.
    Bracket bracketAt(int row, const lint::Exchange& exchange) const;
    Bracket bracketAt(int row) const;
    /// For each entry, whether one of these rows shows it.
    std::vector<bool> entriesOf(QList<RowRange> ranges) const;
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace drawbridge::traceindex
