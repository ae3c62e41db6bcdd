#pragma once

#include <QDeadlineTimer>

namespace drawbridge {

/// A thread that reads many slow streams does so on a beat, and rests in between. Work that costs much to begin can
/// wait for the end of the rest, and be done together with what the next beat brings.
class Beat
{
public:
    static void restFor(std::chrono::milliseconds span) { endOfRest.setRemainingTime(span, Qt::PreciseTimer); }
    static void endRest() { endOfRest = QDeadlineTimer(); }
    /// Zero while this thread is not resting.
    static std::chrono::milliseconds restLeft() { return std::chrono::milliseconds(endOfRest.remainingTime()); }

private:
    static inline thread_local QDeadlineTimer endOfRest;
};

} // namespace drawbridge
