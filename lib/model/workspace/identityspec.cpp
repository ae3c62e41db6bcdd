#include "lib/model/workspace/identityspec.h"

#include "lib/base/core/loopback.h"

#include <QCoreApplication>
#include <QUrl>

namespace drawbridge::workspace {
namespace {

struct IdentityMistake {
    Q_DECLARE_TR_FUNCTIONS(Workspace)
};

/// Whoever can change the keys on their way can be any customer.
bool isSafeAddressForKeys(const QUrl& url)
{
    if (url.host().isEmpty())
        return false;
    return url.scheme() == u"https" || (url.scheme() == u"http" && isLoopback(url.host()));
}

} // namespace

Mismatch IdentitySpec::validate() const
{
    const bool sources[] = {!jwksUrl.isEmpty(), !jwksFile.isEmpty(), !secretEnv.isEmpty()};
    if (std::ranges::count(sources, true) != 1)
        return DecodeError{{}, IdentityMistake::tr("needs exactly one of jwks_url, jwks_file and secret_env")};
    if (!jwksUrl.isEmpty() && !isSafeAddressForKeys(QUrl(jwksUrl)))
        return DecodeError{{"jwks_url"},
                           IdentityMistake::tr("must be an https:// address, or an http:// one on this machine")};
    // A provider signs for many services with the same keys, so only these two tell that a token is meant for this one.
    const bool hasPublicKeys = secretEnv.isEmpty();
    if (hasPublicKeys && issuer.isEmpty())
        return codec::missing("issuer");
    if (hasPublicKeys && audience.isEmpty())
        return codec::missing("audience");
    return {};
}

} // namespace drawbridge::workspace
