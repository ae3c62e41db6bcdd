#pragma once

#include "base/json.h"

#include <functional>

namespace drawbridge {

/// Gives what `{{name}}` stands for, or nothing to leave it as it is.
using Placeholders = std::function<std::optional<QString>(const QString& name)>;

/// In one pass: what is put in is never expanded in its turn.
QString expandText(const QString& text, const Placeholders& placeholders);
/// In every string of the value.
Json expandStrings(const Json& value, const Placeholders& placeholders);

} // namespace drawbridge
