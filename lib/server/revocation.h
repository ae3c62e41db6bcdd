#pragma once

#include "engine/approvals.h"
#include "server/tokens.h"

namespace drawbridge::server {

/// Why a token with these claims no longer counts. Only an operator's can be revoked, so no other costs a read.
std::optional<engine::Refusal> checkRevocation(const Claims& claims, store::Store& store);

} // namespace drawbridge::server
