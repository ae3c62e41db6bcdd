#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::workspace {

/// Each name of an agent or a tool that leads nowhere, and each site's key that is not its own.
QList<DecodeError> brokenReferences(const Workspace& workspace);

/// What does not keep a workspace from running, and can only end in an error: a script's call of a tool that does not
/// exist, and a site with no widgets.
QList<DecodeError> deadEnds(const Workspace& workspace);

} // namespace drawbridge::workspace
