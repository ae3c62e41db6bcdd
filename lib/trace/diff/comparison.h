#pragma once

#include "lib/trace/diff/alignment.h"
#include "lib/trace/diff/changes.h"
#include "lib/trace/diff/turns.h"

namespace drawbridge::diff {

enum class Match { Same, Changed, OnlyInA, OnlyInB };
constexpr auto enumNames(Match)
{
    using enum Match;
    return std::to_array<Name<Match>>(
        {{Same, "same"}, {Changed, "changed"}, {OnlyInA, "only_in_a"}, {OnlyInB, "only_in_b"}});
}

/// Two moments side by side, or one that has no counterpart.
struct MomentPair {
    static constexpr qsizetype maxChanges = 50;

    Match match = Match::Same;
    std::optional<Moment> a;
    std::optional<Moment> b;
    /// The first maxChanges of them.
    QList<Change> changes;

    const Moment& either() const { return a ? *a : b.value(); }
};

/// Which turn of its trace one is.
struct TurnLabel {
    /// From 1.
    qsizetype number = 0;
    QString message;
    qint64 firstFrame = 0;
};

struct TurnPair {
    Match match = Match::Same;
    std::optional<TurnLabel> a;
    std::optional<TurnLabel> b;
    /// It is empty for turns that are the same.
    QList<MomentPair> moments;
};

/// Two traces, aligned by turn.
struct Comparison {
    QList<TurnPair> turns;

    static Comparison of(const QList<Turn>& a, const QList<Turn>& b);

    qsizetype count(Match match) const;
    bool isSame() const { return count(Match::Same) == turns.size(); }
};

} // namespace drawbridge::diff
