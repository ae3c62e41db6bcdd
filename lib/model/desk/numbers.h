#pragma once

// Numbers as the people of a locale write them. No digit passes through a double, so none is lost.

#include "lib/base/json/json.h"

#include <QLocale>

namespace drawbridge::operators {

enum class Grouping {
    /// For a field, where marks between thousands would be in the way of typing.
    Never,
    /// From five digits on, which leaves a year or a short order number as people know it.
    LongNumbers,
    Always,
};

QString writeNumber(const Json& number, const QLocale& locale, Grouping grouping);

/// Any kind of space may stand between thousands. What could be read two ways is refused, in words for the person who
/// typed it.
Result<Json> readNumber(const QString& typed, const QLocale& locale);

/// For a number that was typed as JSON, where 500.000 is five hundred whatever the person meant.
Result<void> checkJsonNumber(const Json& number, const QLocale& locale);

} // namespace drawbridge::operators
