#pragma once

#include "lib/trace/filter/filter.h"
#include "lib/trace/index/lazyrecording.h"

#include <QDeadlineTimer>

namespace drawbridge::traceindex {

/// Tests a recording's entries against a filter and keeps the answers. A long search uses every core.
class Matcher
{
public:
    explicit Matcher(RecordingSource source) : m_source(std::move(source)) {}

    void restart(const trace::Filter& filter);
    /// Goes on toward the entry `end` until the deadline. Entries that cannot be read do not match.
    Result<void> extend(int end, QDeadlineTimer deadline);

    /// Why the filter has no answers at all. Nothing matches then.
    const std::optional<Error>& refusal() const { return m_refusal; }

    /// Of the first `wanted` entries, how many have their answer.
    int covered(int wanted) const { return m_filter.needsEntry() && !m_refusal ? int(m_matches.size()) : wanted; }
    bool matches(int entry) const { return !m_filter.needsEntry() || (!m_refusal && m_matches[entry] != 0); }

private:
    struct Reader {
        LazyRecording recording;
        Result<void> outcome;
        std::optional<Error> refusal;
        /// The first entry of its portion that it left without an answer.
        std::optional<int> stoppedAt;
    };

    void search(Reader& reader, int first, int end, QDeadlineTimer deadline);

    RecordingSource m_source;
    trace::Filter m_filter;
    std::optional<Error> m_refusal;
    /// Bytes, as threads could not write bits side by side.
    std::vector<quint8> m_matches;
    std::vector<Reader> m_readers;
};

} // namespace drawbridge::traceindex
