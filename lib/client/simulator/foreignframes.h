#pragma once

// Another server may give its errors, and what comes with its answers, shapes of its own. These show what the
// dialect has not put into our words, so that nothing that a server says is lost from sight.

#include "lib/client/simulator/items.h"
#include "lib/protocol/dialect/usualnames.h"

namespace drawbridge::client {

using widget::ErrorWords;
using widget::readError;

/// Whether an object with no `type` tells of an error all the same.
bool isUntypedError(const Json& frame);

/// The sources and suggestions of a `done`. One with no address or name that can be found is named by its JSON.
Links readLinks(const Json& done);

/// False for an action of an unknown kind, or one that does not say what to press or where to go.
bool canCarryOut(const widget::Action& action);
/// A notice for each action of a `done` that cannot be carried out, up to `limit` of them.
QList<Notice> unreadableActions(const Json& done, qsizetype limit);

} // namespace drawbridge::client
