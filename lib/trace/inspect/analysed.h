#pragma once

#include "lib/trace/inspect/pagehistory.h"

namespace drawbridge::trace {
class Recording;
}

namespace drawbridge::inspect {

using FactsVisitor = std::function<void(qint64 entry, const lint::Facts& facts)>;

/// Runs a whole recording through an Analyzer.
Result<lint::Analysis> analyse(trace::Recording& recording, const widget::Dialect& dialect,
                               const FactsVisitor& visit = {});

EntryReader readerOf(trace::Recording& recording);

} // namespace drawbridge::inspect
