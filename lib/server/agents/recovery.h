#pragma once

#include "lib/server/agents/apirefusal.h"
#include "lib/server/agents/briefing.h"

namespace drawbridge::agents {

/// What later requests should do as well, if a changed request is accepted.
struct Lesson {
    QList<Omission> omissions;
    std::optional<Quirk> quirk;
};

/// Changes the briefing so that the request may be accepted. Gives nothing when no such change is left.
std::optional<Lesson> recoverFrom(const ApiRefusal& refusal, Briefing& briefing);
/// The same for a reply with nothing in it, which is all that some servers say of an overflow.
std::optional<Lesson> recoverFromSilence(Briefing& briefing, int earlierRecoveries);

} // namespace drawbridge::agents
