#pragma once

#include "lib/server/endpoints/tokens.h"
#include "lib/server/engine/approvals.h"

namespace drawbridge::server {

/// Why a token with these claims no longer counts. Only an operator's can be revoked, so no other costs a read.
std::optional<engine::Refusal> checkRevocation(const Claims& claims, store::Store& store);

/// Looks every second for the revocation of a token that is in use, as another process may write one at any time.
class RevocationWatch
{
public:
    using Revoked = std::function<void(const engine::Refusal&)>;

    RevocationWatch(store::Store& store, Clock& clock) : m_store(store), m_timer(clock) {}

    /// Replaces the token watched. `revoked` is called at most once.
    void watch(const Claims& claims, const Revoked& revoked);

private:
    store::Store& m_store;
    Timer m_timer;
};

} // namespace drawbridge::server
