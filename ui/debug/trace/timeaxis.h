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
    /// Far outside the window it stops, so that any time can be drawn.
    int xOf(qint64 time) const { return left + int(qBound(-1e5, double(time - start) * width / double(span), 1e5)); }
    qint64 durationOf(int pixels) const { return qint64(double(pixels) * double(span) / width); }
};

} // namespace drawbridge::ui
