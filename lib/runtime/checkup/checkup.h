#pragma once

#include "lib/base/core/result.h"

#include <QStringList>

namespace drawbridge::checkup {

/// Every mistake of a workspace file, and all that it lacks on this machine, each as "FILE:LINE: PLACE: PROBLEM". It
/// starts nothing, writes nothing and uses no network. It fails for a file that cannot be read as YAML.
Result<QStringList> mistakesIn(const QString& workspaceFile);

} // namespace drawbridge::checkup
