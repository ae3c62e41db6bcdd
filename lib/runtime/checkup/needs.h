#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::checkup {

/// What a server would miss on this machine, at its start or at some later turn: variables, files and programs.
QList<DecodeError> unmetNeedsOf(const workspace::Workspace& workspace);

} // namespace drawbridge::checkup
