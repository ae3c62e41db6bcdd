#pragma once

#include "lib/base/json/json.h"

#include <QStringList>

namespace drawbridge::conformance {

/// A phrase for each place where `live` differs from `recorded`. The order of keys and the spelling of numbers do not
/// count, a missing member is the same as a null one, and a value that the recording has masked matches any.
QStringList changedValues(const Json& recorded, const Json& live);

} // namespace drawbridge::conformance
