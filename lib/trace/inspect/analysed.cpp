#include "lib/trace/inspect/analysed.h"

#include "lib/trace/lint/analyzer.h"
#include "lib/trace/recording/recording.h"

namespace drawbridge::inspect {

Result<lint::Analysis> analyse(trace::Recording& recording, const widget::Dialect& dialect, const FactsVisitor& visit)
{
    lint::Analyzer analyzer(dialect);
    const Result<void> scanned = recording.scan([&](qint64 number, const trace::Entry& entry) {
        const lint::Facts facts = analyzer.feed(entry);
        if (visit)
            visit(number, facts);
        return true;
    });
    if (!scanned)
        return scanned.error();
    analyzer.finish();
    return analyzer.analysis();
}

EntryReader readerOf(trace::Recording& recording)
{
    return [&recording](qint64 number) {
        const Result<trace::Entry> entry = recording.at(number);
        return entry ? std::optional(*entry) : std::nullopt;
    };
}

} // namespace drawbridge::inspect
