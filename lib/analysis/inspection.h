#pragma once

#include "analysis/analysis.h"

#include <functional>
#include <memory>

namespace drawbridge::trace {
struct Entry;
}
namespace drawbridge::workspace {
struct Dialect;
}

namespace drawbridge::analysis {

/// All that the inspector shows about one entry.
struct Inspection;

/// Gives the entry at a position of the recording, or nothing when it cannot be read.
using EntryReader = std::function<std::optional<trace::Entry>(qint64 entry)>;

/// Reads and parses the entry and the few that belong with it, so call it off the GUI thread. nullptr when the entry
/// cannot be read.
std::shared_ptr<const Inspection> inspect(qint64 entry, const Facts& facts, const Analysis& analysis,
                                          const EntryReader& read, const workspace::Dialect& dialect);

} // namespace drawbridge::analysis
