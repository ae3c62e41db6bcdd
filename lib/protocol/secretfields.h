#pragma once

// Which members of frames are declared to be secrets or addresses.

#include "lib/protocol/frametype.h"

namespace drawbridge {

/// Whether a frame of that type declares a top-level member of that name as a secret.
bool isSecretIn(FrameType type, const QString& key);
bool isSecretInAnyFrame(QByteArrayView key);
/// Whether any frame has a top-level member of that name which is an address, or has one inside.
bool holdsAddresses(QByteArrayView key);
/// Whether that is the name of an address inside such a member.
bool isInnerAddress(QByteArrayView key);

} // namespace drawbridge
