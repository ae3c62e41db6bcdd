#pragma once

#include <QElapsedTimer>

namespace drawbridge::transport {

/// About a millisecond: as long as one connection may keep the event loop from the others.
class Slice
{
public:
    Slice() { m_timer.start(); }

    /// Looks at the clock only on every eighth call.
    bool isOver() { return ++m_calls % 8 == 0 && m_timer.nsecsElapsed() > 1'000'000; }

private:
    QElapsedTimer m_timer;
    unsigned m_calls = 0;
};

} // namespace drawbridge::transport
