#pragma once

#include "lib/server/engine/agent.h"

namespace drawbridge::agents {

/// Answers each prompt with the kind of agent that its definition names. It belongs to the thread that made it.
engine::Agent makeAgent(Clock& scenarioClock, Clock& realClock);

} // namespace drawbridge::agents
