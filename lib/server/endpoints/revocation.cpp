#include "lib/server/endpoints/revocation.h"

#include "lib/server/store/operators.h"
#include "lib/server/store/store.h"

#include <QCoreApplication>

namespace drawbridge::server {

OrRefusal<void> checkNotRevoked(const Claims& claims, store::Store& store)
{
    if (!claims.isOperator && !claims.readsMetrics)
        return {};
    const Result<bool> isRevoked = store.read(store::isRevoked, claims.subject, claims.issuedAt);
    if (!isRevoked)
        return SessionRefusal::unavailable(isRevoked.error());
    if (*isRevoked)
        return SessionRefusal{session::ErrorCode::Unauthorized,
                              QCoreApplication::translate("Tokens", "Your access has been revoked.")};
    return {};
}

void RevocationWatch::watch(const Claims& claims, const Revoked& revoked)
{
    if (!claims.isOperator)
        return m_timer.stop();
    m_timer.start(std::chrono::seconds(1), [this, claims, revoked] {
        const OrRefusal<void> valid = checkNotRevoked(claims, m_store);
        if (valid)
            watch(claims, revoked);
        else
            revoked(valid.error());
    });
}

} // namespace drawbridge::server
