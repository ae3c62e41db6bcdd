#pragma once

#include "lib/base/core/clock.h"

namespace drawbridge {

/// How long to wait before trying something again. The wait doubles with each failure, up to a limit.
class BackOff
{
public:
    BackOff(Millis first, Millis longest) : m_first(first), m_longest(longest), m_next(first) {}

    /// Counts a failure, and gives the wait after it. Up to a quarter is taken off at random, so that clients which
    /// lost a server together do not all come back together.
    Millis nextWait();
    /// Starts again from the first wait.
    void reset() { m_next = m_first; }

private:
    Millis m_first;
    Millis m_longest;
    Millis m_next;
};

} // namespace drawbridge
