#pragma once

// A long run is recorded in parts: NAME.recording, NAME.part2.recording, and so on. The first block of a later part
// repeats the Open of each connection that is still open, so that it can be read once the earlier ones are pruned.

#include <QStringList>

namespace drawbridge::trace {

inline constexpr QLatin1String recordingSuffix(".recording");

/// The path of one part, taken apart.
struct PartName {
    /// The path without the part's number and the suffix.
    QString run;
    int number = 1;

    static PartName of(const QString& path);
    QString path() const;
    PartName next() const { return {run, number + 1}; }
};

/// That file, and the parts that follow it with none missing.
QStringList partsFrom(const QString& path);

} // namespace drawbridge::trace
