#pragma once

// What an operator can do to a request that leaves it waiting. Each gives the request as it then is.

#include "lib/base/core/result.h"
#include "lib/protocol/operators/records.h"
#include "lib/server/engine/refusal.h"

namespace drawbridge::engine {

Result<ApprovalRequest, Refusal> handedOver(ApprovalRequest request, const Handover& handover);
Result<ApprovalRequest, Refusal> withNote(ApprovalRequest request, const VisitorNote& note);

} // namespace drawbridge::engine
