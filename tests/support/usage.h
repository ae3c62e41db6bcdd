#pragma once

// What the benchmarks measure.

#include <QFile>
#include <chrono>
#include <ctime>
#include <unistd.h>

namespace drawbridge::testing {

/// Bytes of this process that are in memory now.
inline qint64 residentBytes()
{
    QFile statm("/proc/self/statm");
    return statm.open(QIODevice::ReadOnly) ? statm.readAll().split(' ').value(1).toLongLong() * ::getpagesize() : 0;
}

/// How long the calling thread has run, which other work on the machine does not lengthen.
inline std::chrono::nanoseconds threadCpuTime()
{
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace drawbridge::testing
