#pragma once

#include "lib/protocol/operators/team.h"

namespace drawbridge::engine {

/// Why a turn ends early, for the audit record of the request that it withdraws.
struct StopCause {
    Withdrawal reason = Withdrawal::VisitorStopped;
    /// For Withdrawal::OperatorStopped.
    QString by;
};

} // namespace drawbridge::engine
