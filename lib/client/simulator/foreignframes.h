#pragma once

// Another server may give its errors, and what comes with its answers, shapes of its own. These read them as well as
// can be done with no dialect, so that nothing that a server says is lost from sight.

#include "lib/client/simulator/items.h"

namespace drawbridge::client {

struct ErrorWords {
    QString code;
    QString message;
};

/// From an error frame or the body of an HTTP refusal. When it has fields but none that is known to hold words, the
/// message is the whole of it.
ErrorWords readError(const Json& error);
/// Whether an object with no `type` tells of an error all the same.
bool isUntypedError(const Json& frame);

/// The sources and suggestions of a `done`. One with no address or name that can be found is named by its JSON.
Links readLinks(const Json& done);

/// False for an action of an unknown kind, or one that does not say what to press or where to go.
bool canCarryOut(const widget::Action& action);
/// A notice for each action of a `done` that cannot be carried out, up to `limit` of them.
QList<Notice> unreadableActions(const Json& done, qsizetype limit);

} // namespace drawbridge::client
