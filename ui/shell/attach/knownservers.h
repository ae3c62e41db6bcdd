#pragma once

// The servers that this desk has been connected to, with their fingerprints and never their tokens.

#include "lib/protocol/operators/invitation.h"

namespace drawbridge::ui {

/// The latest first; at most ten.
QList<operators::Invitation> knownServers();
void rememberServer(const operators::Invitation& invitation);
void forgetServer(const QUrl& server);

} // namespace drawbridge::ui
