#pragma once

#include "lib/base/json/json.h"

#include <QStringList>

namespace drawbridge::conformance {

/// A phrase for each place where `live` differs from `recorded`, as diff::changesBetween() finds them.
QStringList changedValues(const Json& recorded, const Json& live);

} // namespace drawbridge::conformance
