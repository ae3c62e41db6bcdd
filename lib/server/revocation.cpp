#include "server/revocation.h"

#include "store/operators.h"
#include "store/store.h"

#include <QCoreApplication>

namespace drawbridge::server {

std::optional<engine::Refusal> checkRevocation(const Claims& claims, store::Store& store)
{
    if (!claims.isOperator)
        return std::nullopt;
    bool revoked = false;
    if (const Failure failure =
            store::guarded([&] { revoked = store::isRevoked(store.reader(), claims.subject, claims.issuedAt); }))
        return engine::Refusal{session::ErrorCode::Unavailable, failure->message};
    if (!revoked)
        return std::nullopt;
    return engine::Refusal{session::ErrorCode::Unauthorized,
                           QCoreApplication::translate("Tokens", "Your access has been revoked.")};
}

} // namespace drawbridge::server
