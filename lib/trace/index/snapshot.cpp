#include "lib/trace/index/snapshot.h"

#include <algorithm>

namespace drawbridge::traceindex {

std::span<const lint::Finding> Snapshot::clearedFindings() const
{
    const std::span all(catalog.analysis.findings.constData(), size_t(catalog.analysis.findings.size()));
    return {all.begin(), std::ranges::lower_bound(all, query.begin, {}, &lint::Finding::entry)};
}

std::span<const lint::Finding> Snapshot::currentFindings() const
{
    const std::span all(catalog.analysis.findings.constData(), size_t(catalog.analysis.findings.size()));
    return all.subspan(clearedFindings().size());
}

int Snapshot::rowFrom(qint64 entry) const
{
    return rows.partitionPoint([entry](const Row& row) { return row.first < entry; });
}

int Snapshot::rowOf(qint64 entry) const
{
    if (entry < 0 || entry >= catalog.size())
        return none;
    const int next = rowFrom(entry);
    if (next < rows.size() && rows[next].first == entry)
        return next;
    const int stretch = catalog.stretchNumbers[int(entry)];
    for (int row = next - 1; row >= 0 && rows[row].first >= catalog.stretches[stretch].first; --row) {
        if (catalog.stretchNumbers[rows[row].first] == stretch)
            return rows[row].last >= entry ? row : none;
    }
    return none;
}

Bracket Snapshot::bracketAt(int row, const lint::Exchange& exchange) const
{
    const int entry = rows[row].first;
    const bool isBetween = entry >= exchange.request && entry <= exchange.reply;
    if (!isBetween || rowOf(exchange.request) == none || rowOf(exchange.reply) == none)
        return {};
    return {entry > exchange.request, entry < exchange.reply, entry == exchange.request || entry == exchange.reply};
}

Bracket Snapshot::bracketAt(int row) const
{
    // More brackets than this in one lane could not be told apart.
    constexpr int mostOverlapping = 16;
    const QList<lint::Exchange>& all = catalog.analysis.exchanges;
    const qsizetype after =
        std::ranges::upper_bound(all, qint64(rows[row].first), {}, &lint::Exchange::request) - all.begin();
    Bracket merged;
    for (qsizetype index = qMax<qsizetype>(0, after - mostOverlapping); index < after; ++index) {
        const Bracket one = bracketAt(row, all[index]);
        merged = {merged.above || one.above, merged.below || one.below, merged.end || one.end};
    }
    return merged;
}

std::vector<bool> Snapshot::entriesOf(QList<RowRange> ranges) const
{
    std::ranges::sort(ranges, {}, &RowRange::top);
    std::vector<bool> chosen(catalog.size());
    // One pass however the runs interleave: each stretch is chosen up to the end of its latest chosen row.
    std::vector<int> chosenUpTo(catalog.stretches.size(), none);
    int next = 0;
    const auto passUpTo = [&](int end) {
        for (; next < end; ++next)
            chosen[next] = next <= chosenUpTo[catalog.stretchNumbers[next]];
    };
    for (const RowRange& range : ranges) {
        for (int row = range.top; row <= range.bottom; ++row) {
            passUpTo(rows[row].first);
            int& upTo = chosenUpTo[catalog.stretchNumbers[rows[row].first]];
            upTo = qMax(upTo, rows[row].last);
        }
    }
    passUpTo(catalog.size());
    return chosen;
}

} // namespace drawbridge::traceindex
