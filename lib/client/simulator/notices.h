#pragma once

// What went wrong, and what to do about it, in plain words.

#include "lib/base/core/clock.h"
#include "lib/client/simulator/items.h"

namespace drawbridge::client::notices {

/// For the code of an error frame or of a terminal_error block, known or not.
Notice forError(Protocol protocol, const QString& code, const QString& serverMessage);
QString forReason(widget::Reason reason);

Notice turnCut();
Notice endMissing();
Notice unconfirmed();
Notice spoken(Millis firstAudio);
Notice stopped();
Notice declined();
Notice truncated();
Notice undecidable(qsizetype actions, qsizetype limit);
Notice unreadableAction(const QString& json);
Notice tooManyUnsent(qsizetype limit);

} // namespace drawbridge::client::notices
