#pragma once

#include "lib/base/core/clock.h"
#include "lib/server/endpoints/sessionrefusal.h"
#include "lib/server/endpoints/tokens.h"

namespace drawbridge::store {
class Store;
}

namespace drawbridge::server {

/// Only a token with a role can be revoked, so no other costs a read.
OrRefusal<void> checkNotRevoked(const Claims& claims, store::Store& store);

/// Looks every second for the revocation of a token that is in use, as another process may write one at any time.
class RevocationWatch
{
public:
    using Revoked = std::function<void(const SessionRefusal&)>;

    RevocationWatch(store::Store& store, Clock& clock) : m_store(store), m_timer(clock) {}

    /// Replaces the token watched. `revoked` is called at most once.
    void watch(const Claims& claims, const Revoked& revoked);

private:
    store::Store& m_store;
    Timer m_timer;
};

} // namespace drawbridge::server
