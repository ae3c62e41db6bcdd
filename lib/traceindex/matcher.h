#pragma once

#include "trace/filter.h"
#include "traceindex/lazyrecording.h"

#include <QDeadlineTimer>

namespace drawbridge::traceindex {

/// Tests a recording's entries against a filter and keeps the answers. A long search uses every core.
class Matcher
{
public:
    explicit Matcher(QString path) : m_path(std::move(path)) {}

    void restart(const trace::Filter& filter);
    /// Goes on toward the entry `end` until the deadline. Entries that cannot be read do not match.
    Failure extend(int end, QDeadlineTimer deadline);

    /// Of the first `wanted` entries, how many have their answer.
    int covered(int wanted) const { return m_filter.needsEntry() ? int(m_matches.size()) : wanted; }
    bool matches(int entry) const { return !m_filter.needsEntry() || m_matches[entry] != 0; }

private:
    struct Reader {
        LazyRecording recording;
        Failure failure;
    };

    Failure search(LazyRecording& lazy, int first, int end);

    QString m_path;
    trace::Filter m_filter;
    /// Bytes, as threads could not write bits side by side.
    std::vector<quint8> m_matches;
    std::vector<Reader> m_readers;
};

} // namespace drawbridge::traceindex
