#pragma once

#include "lib/base/json/json.h"

namespace drawbridge::diff {

/// One place where two values differ. A side that has nothing there is null.
struct Change {
    /// As in "steps[0].value". It is empty when the values differ as a whole.
    QString path;
    Json a;
    Json b;
};

/// Gives up to `most` changes. The order of keys and the spelling of numbers do not count, a missing member is the same
/// as a null one, and a masked value matches any other.
QList<Change> changesBetween(const Json& a, const Json& b, qsizetype most);

/// Values between which nothing has changed have the same fingerprint, unless one of them is masked.
size_t fingerprintOf(const Json& value);

} // namespace drawbridge::diff
