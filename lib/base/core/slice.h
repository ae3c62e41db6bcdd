#pragma once

#include <QElapsedTimer>

namespace drawbridge {

/// As long as one connection or turn may keep the event loop from the others. A short turn takes about ten passes of
/// the loop, and in each it waits this long for every busy neighbour.
class Slice
{
public:
    Slice() { m_timer.start(); }

    /// Looks at the clock only on every eighth call.
    bool isOver() { return ++m_calls % 8 == 0 && m_timer.nsecsElapsed() > 300'000; }

private:
    QElapsedTimer m_timer;
    unsigned m_calls = 0;
};

} // namespace drawbridge
