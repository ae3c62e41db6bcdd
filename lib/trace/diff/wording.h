#pragma once

// A comparison in words, for the terminal and the window.

#include "lib/trace/diff/comparison.h"

namespace drawbridge::diff {

/// A change on one line for each side. Of long values, these show the part where they begin to differ.
struct ShownChange {
    static constexpr qsizetype usualCharacters = 160;

    QString path;
    QString a;
    QString b;

    static ShownChange of(const Change& change, qsizetype characters = usualCharacters);
};

/// As in “Turn 2: Fill it in”.
QString titleOf(const TurnLabel& turn);
/// The start of what a moment holds, on one line.
QString glimpseOf(const Moment& moment);
QString summaryOf(const Comparison& comparison);

/// The turns that differ and how, and the summary.
QString textReport(const Comparison& comparison);
/// An array with an object for each turn that differs.
Json jsonReport(const Comparison& comparison);

} // namespace drawbridge::diff
