#pragma once

// What the engine tells of its work in numbers, for whoever counts it.

#include "lib/base/core/clock.h"
#include "lib/server/engine/agent.h"

namespace drawbridge::engine {

/// Its times count from when the message reached the server.
struct TurnFigures {
    Protocol protocol;
    QString agent;
    Ending ending;
    Millis duration;
    /// Nothing when the agent said nothing, or had begun to before a restart.
    std::optional<Millis> firstOutput;
};

/// A tool that ran. The wait for its approval is not in its duration.
struct RunFigures {
    QString tool;
    Outcome outcome;
    Millis duration;
};

} // namespace drawbridge::engine
