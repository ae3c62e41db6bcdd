#pragma once

#include <QElapsedTimer>

namespace drawbridge {

/// The time for which one connection or turn may keep the event loop from the others: 0.3 ms. It is that short because
/// a short turn takes about ten passes of the loop, and in each it waits this long for every busy neighbour.
class Slice
{
public:
    Slice() { m_timer.start(); }

    bool isOver()
    {
        // Reading the clock costs more than much of the work between two calls.
        ++m_calls;
        return m_calls % 8 == 0 && m_timer.nsecsElapsed() > 300'000;
    }

private:
    QElapsedTimer m_timer;
    unsigned m_calls = 0;
};

} // namespace drawbridge
