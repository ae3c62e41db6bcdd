#pragma once

#include <QList>

namespace drawbridge::diff {

/// A place in each of two sequences. One of them is `absent` for an item that only the other sequence has.
struct Pair {
    static constexpr qsizetype absent = -1;
    qsizetype a = absent;
    qsizetype b = absent;

    bool hasBoth() const { return a != absent && b != absent; }
    bool operator==(const Pair&) const = default;
};

/// What an item is matched by.
struct Likeness {
    /// Items that are the same are paired first.
    size_t whole = 0;
    /// Between those, items are paired that are about the same thing.
    size_t subject = 0;
    /// And between those, items that are built alike. Without a form, an item has its subject for one.
    size_t form = subject;
};

/// What becomes of items that face each other and have nothing in common.
enum class Leftovers { Pair, KeepApart };

/// Lists every item of both sequences once, in order. It takes linear time, so after a difference it takes up the
/// nearest place where the two agree again, which is not always the way with the fewest differences.
QList<Pair> align(const QList<Likeness>& a, const QList<Likeness>& b, Leftovers leftovers);

} // namespace drawbridge::diff
