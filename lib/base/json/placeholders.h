#pragma once

#include "lib/base/json/json.h"

#include <functional>

class QRegularExpression;

namespace drawbridge {

/// Finds a `{{name}}`, and captures what stands between its braces.
const QRegularExpression& placeholderPattern();

/// Gives what `{{name}}` stands for, or nothing to leave it as it is.
using Placeholders = std::function<std::optional<QString>(const QString& name)>;

/// In every string of the value, in one pass: what is put in is never expanded in its turn.
/// Refused when more than 8 Mi characters would be put in.
Result<Json> expandStrings(const Json& value, const Placeholders& placeholders);

} // namespace drawbridge
