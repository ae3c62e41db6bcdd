#pragma once

#include <QtGlobal>

namespace drawbridge::ui {

/// Which stretch of time, in microseconds, lies across which pixels.
struct TimeAxis {
    qint64 start = 0;
    qint64 span = 1;
    int left = 0;
    int width = 1;

    qint64 end() const { return start + span; }
    /// The result is clamped far outside the window, so that no time overflows a pixel coordinate.
    int xOf(qint64 time) const
    {
        constexpr double farthest = 1e5;
        const double offset = double(time - start) * width / double(span);
        return left + int(qBound(-farthest, offset, farthest));
    }
    qint64 durationOf(int pixels) const { return qint64(double(pixels) * double(span) / width); }
};

} // namespace drawbridge::ui
