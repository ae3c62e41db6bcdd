#pragma once

// The writers behind export.h.

#include "lib/trace/exchange/formats.h"
#include "lib/trace/index/catalog.h"

namespace drawbridge::report {

/// A recording that has been read to its end, which is the first half of an export's work.
struct ReadTrace {
    trace::Recording& recording;
    const widget::Dialect& dialect;
    traceindex::Catalog catalog;
    /// For each entry, whether it is to be written.
    std::vector<bool> chosen;

    /// How much of the export is done at that entry.
    double doneAt(qint64 entry) const { return 0.5 + double(entry) / catalog.size() / 2; }
};

/// One page that needs no network: turns, frames, spans, findings and pictures.
Result<void> writeHtml(const ReadTrace& trace, trace::ExportOutput& out);
/// OTLP/JSON with the GenAI conventions: a trace for each turn.
Result<void> writeOtlp(const ReadTrace& trace, trace::ExportOutput& out);

} // namespace drawbridge::report
