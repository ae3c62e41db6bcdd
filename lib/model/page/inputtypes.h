#pragma once

// What each type of input takes. The formats are those of HTML's values, whatever the page's language.

#include "lib/model/page/description.h"

namespace drawbridge::page {

enum class EntryMode {
    Whole,
    /// Typed by hand, so the text may be unfinished: "-" is the start of a number.
    Typing,
};

bool fitsType(InputType type, const QString& text, EntryMode entry);

/// How a value is written, as in "YYYY-MM-DD". It is empty for the types that need no such hint.
QString formatOf(InputType type);

} // namespace drawbridge::page
