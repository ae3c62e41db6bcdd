#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::workspace {

/// Each name of an agent or a tool that leads nowhere, and each site's key that is not its own.
QList<DecodeError> brokenReferences(const Workspace& workspace);

} // namespace drawbridge::workspace
