#include "lib/server/identity/provider.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace drawbridge::identity {
namespace {

struct ProviderWords {
    Q_DECLARE_TR_FUNCTIONS(Identity)
};

/// A token without a `kid` fits every key of its algorithm, and each try takes time from the wire.
constexpr int mostKeysTried = 4;

QByteArray digestOfToken(const QString& token)
{
    return QCryptographicHash::hash(token.left(Jwt::maxSize + 1).toUtf8(), QCryptographicHash::Sha256);
}

/// Never empty, as that stands for this server's own tokens.
QString issuerNameOf(const workspace::IdentitySpec& spec)
{
    return spec.issuer.isEmpty() ? "env:" + spec.secretEnv : spec.issuer;
}

QList<Key> keysFitting(const QList<Key>& keys, const Jwt& token)
{
    QList<Key> fitting;
    for (const Key& key : keys) {
        if (fitting.size() < mostKeysTried && key.fits(token))
            fitting.append(key);
    }
    return fitting;
}

} // namespace

Provider::Provider(const workspace::IdentitySpec& spec, Clock& clock)
    : m_spec(spec), m_clock(clock), m_source(spec, clock)
{
    // The key of a remembered token may have been withdrawn.
    QObject::connect(&m_source, &KeySource::keysChanged, &m_source, [this] { m_verified.clear(); });
}

bool Provider::awaitKeys(const QString& token, QObject* context, std::function<void()> resume)
{
    if (m_verified.contains(digestOfToken(token)))
        return false;
    const std::optional<Jwt> jwt = Jwt::parse(token);
    const bool needsAKey = jwt && checkClaims(*jwt, m_clock.utc()) && keysFitting(m_source.keys(), *jwt).isEmpty();
    return needsAKey && m_source.renew(context, std::move(resume));
}

Result<Verified> Provider::verify(const QString& token, qint64 time)
{
    const QByteArray digest = digestOfToken(token);
    if (const Verified* known = m_verified.object(digest); known && time < known->expiresAt)
        return *known;
    Result<Verified> verified = verifyAnew(token, time);
    if (verified)
        m_verified.insert(digest, new Verified(*verified));
    else
        logRefusal(verified.error().message);
    return verified;
}

Result<Verified> Provider::verifyAnew(const QString& token, qint64 time) const
{
    const std::optional<Jwt> jwt = Jwt::parse(token);
    if (!jwt)
        return Error{ProviderWords::tr("The token is not a signed JWT of at most %1 characters.").arg(Jwt::maxSize)};
    if (const Result<void> isForUs = checkClaims(*jwt, time); !isForUs)
        return isForUs.error();
    const QList<Key> keys = keysFitting(m_source.keys(), *jwt);
    if (keys.isEmpty())
        return Error{ProviderWords::tr("This server has no key for the token's kid and alg.")};
    if (std::ranges::none_of(keys, [&](const Key& key) { return key.hasSigned(*jwt); }))
        return Error{ProviderWords::tr("The token's signature is wrong.")};
    return Verified{jwt->customer(issuerNameOf(m_spec)), jwt->timeClaim("exp").value_or(0)};
}

Result<void> Provider::checkClaims(const Jwt& token, qint64 time) const
{
    const std::optional<Key::Algorithm> algorithm = enumFromName<Key::Algorithm>(token.algorithm());
    const bool hasSecret = !m_spec.secretEnv.isEmpty();
    if (!algorithm || (*algorithm == Key::Algorithm::Hs256) != hasSecret)
        return Error{hasSecret ? ProviderWords::tr("The token's alg must be HS256.")
                               : ProviderWords::tr("The token's alg must be RS256 or ES256.")};
    if (!m_spec.issuer.isEmpty() && token.claim("iss").string() != m_spec.issuer)
        return Error{ProviderWords::tr("The token's iss is not %1.").arg(m_spec.issuer)};
    if (m_spec.audience.isEmpty() && token.hasClaim("aud"))
        return Error{ProviderWords::tr("The token has an aud, and the workspace names no audience.")};
    if (!m_spec.audience.isEmpty() && !token.isMeantFor(m_spec.audience))
        return Error{ProviderWords::tr("The token's aud does not name %1.").arg(m_spec.audience)};
    return token.checkUsable(time);
}

/// A widget is never told why its visitor is unverified, so whoever sets up the sign-in has only the log.
void Provider::logRefusal(const QString& reason)
{
    constexpr Millis quietTime = std::chrono::minutes(10);
    const auto logged = m_loggedAt.constFind(reason);
    if (logged != m_loggedAt.constEnd() && m_clock.now() < *logged + quietTime)
        return;
    m_loggedAt.insert(reason, m_clock.now());
    qCInfo(identityLog).noquote() << "A customer's token did not verify." << reason;
}

} // namespace drawbridge::identity
