#pragma once

#include "tests/support/usage.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QThread>
#include <algorithm>

namespace drawbridge::testing {

/// Runs the event loop, and reports how long its passes took, by the clock and in this thread's CPU time.
inline void measurePasses(const std::function<bool()>& isOver)
{
    // Passes that found nothing to do would flatter the figures.
    constexpr double idle = 0.2;
    QList<double> clock;
    QList<double> cpu;
    for (; !isOver(); QThread::msleep(1)) {
        QElapsedTimer timer;
        timer.start();
        const std::chrono::nanoseconds before = testing::threadCpuTime();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        if (const double used = double((testing::threadCpuTime() - before).count()) / 1e6; used > idle) {
            cpu.append(used);
            clock.append(double(timer.nsecsElapsed()) / 1e6);
        }
    }
    for (QList<double>* spans : {&clock, &cpu}) {
        std::ranges::sort(*spans);
        qInfo("%s: median %.1f ms, p99 %.1f ms, worst %.1f ms (%d passes)", spans == &clock ? "clock" : "thread CPU",
              spans->value(spans->size() / 2), spans->value(spans->size() * 99 / 100), spans->value(spans->size() - 1),
              int(spans->size()));
    }
}

inline void measurePasses(int milliseconds)
{
    measurePasses([end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); });
}

} // namespace drawbridge::testing
