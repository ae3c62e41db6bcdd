#pragma once

#include "lib/trace/filter/filter.h"
#include "lib/trace/lint/analysis.h"

namespace drawbridge::lint {

/// What a filter's conversation, latency and finding terms ask about an entry. A bridge request has its reply's
/// latency.
trace::FilterFacts filterFacts(qint64 entry, const Facts& facts, const Analysis& analysis);

} // namespace drawbridge::lint
