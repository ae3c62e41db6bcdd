#include "lib/server/endpoints/revocation.h"

#include "lib/server/store/operators.h"
#include "lib/server/store/store.h"

#include <QCoreApplication>

namespace drawbridge::server {

std::optional<engine::Refusal> checkRevocation(const Claims& claims, store::Store& store)
{
    if (!claims.isOperator)
        return std::nullopt;
    bool revoked = false;
    if (const Result<void> done =
            guarded([&] { revoked = store::isRevoked(store.reader(), claims.subject, claims.issuedAt); });
        !done)
        return engine::Refusal{session::ErrorCode::Unavailable, done.error().message};
    if (!revoked)
        return std::nullopt;
    return engine::Refusal{session::ErrorCode::Unauthorized,
                           QCoreApplication::translate("Tokens", "Your access has been revoked.")};
}

void RevocationWatch::watch(const Claims& claims, const Revoked& revoked)
{
    if (!claims.isOperator)
        return m_timer.stop();
    m_timer.start(std::chrono::seconds(1), [this, claims, revoked] {
        if (const std::optional<engine::Refusal> refusal = checkRevocation(claims, m_store))
            revoked(*refusal);
        else
            watch(claims, revoked);
    });
}

} // namespace drawbridge::server
