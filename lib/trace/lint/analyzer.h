#pragma once

#include "lib/trace/lint/analysis.h"

#include <memory>

namespace drawbridge::trace {
struct Entry;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::lint {

/// Follows anyone's traffic in both protocols, and lints it. It does no I/O, belongs to no thread, and keeps nothing
/// for each frame: the caller keeps as much of the Facts as it needs.
class Analyzer
{
public:
    Analyzer();
    explicit Analyzer(const widget::Dialect& dialect);
    ~Analyzer();

    /// Give it every entry of a recording, opens, closes and notes included, in order from the first.
    Facts feed(const trace::Entry& entry);
    /// For a recording that still grows: reports the requests that count as unanswered at `now`, until an answer
    /// comes after all. True while a later call could find more.
    bool reportOverdue(qint64 now);
    /// Says that no more entries will come, and reports what was overdue at the time of the last one.
    void finish();

    const Analysis& analysis() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace drawbridge::lint
