#pragma once

#include "lib/model/workspace/faultrule.h"

namespace drawbridge::tap {

/// The `faults:` block of a workspace file.
QByteArray faultsAsYaml(const QList<workspace::FaultRule>& rules);

/// Replaces or appends that block, and leaves every other line, comments included. Where that would change what the
/// rest of the file means, it fails and writes nothing.
Result<void> saveFaults(const QString& workspaceFile, const QList<workspace::FaultRule>& rules);

} // namespace drawbridge::tap
