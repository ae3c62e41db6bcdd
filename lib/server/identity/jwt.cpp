#include "lib/server/identity/jwt.h"

#include "lib/protocol/credentials.h"

#include <QCoreApplication>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <cmath>
#include <openssl/crypto.h>

// The JWT library makes our tokens and checks public keys' signatures. The rest is here, as the library refuses the
// type at+jwt, knows only the system's clock, and compares HS256 signatures in a time that tells how much was right.

namespace drawbridge::identity {
namespace {

struct JwtWords {
    Q_DECLARE_TR_FUNCTIONS(Tokens)
};

/// The size of the hash, which RFC 7518 asks of an HS256 key.
constexpr qsizetype leastSecretBytes = 32;
/// The clock of whoever issued a token may be ahead of ours.
constexpr qint64 notBeforeLeewayMs = 60'000;

std::optional<Json> objectInPart(const QByteArray& encoded)
{
    const Result<Json> json = Json::parse(QByteArray::fromBase64(encoded, QByteArray::Base64UrlEncoding));
    return json && json->isObject() ? std::optional(*json) : std::nullopt;
}

bool hasKnownType(const Json& header)
{
    static const QStringList known{"jwt", "at+jwt", "application/jwt", "application/at+jwt"};
    const Json* type = header.find("typ");
    return !type || known.contains(type->string(), Qt::CaseInsensitive);
}

} // namespace

std::optional<Jwt> Jwt::parse(const QString& token)
{
    static const QRegularExpression threeParts(R"(\A[\w-]+\.[\w-]+\.[\w-]+\z)");
    if (token.size() > maxSize || !token.contains(threeParts))
        return std::nullopt;
    const QList<QByteArray> parts = token.toLatin1().split('.');
    const std::optional<Json> header = objectInPart(parts[0]);
    const std::optional<Json> payload = objectInPart(parts[1]);
    if (!header || !payload)
        return std::nullopt;
    Jwt jwt;
    jwt.m_signedPart = parts[0] + '.' + parts[1];
    jwt.m_signature = parts[2];
    jwt.m_header = *header;
    jwt.m_payload = *payload;
    return jwt;
}

std::optional<qint64> Jwt::timeClaim(const char* name) const
{
    const Json& seconds = claim(name);
    if (!seconds.isNumber())
        return std::nullopt;
    return std::llround(std::clamp(seconds.toDouble(), 0.0, 1e12) * 1000);
}

bool Jwt::isMeantFor(const QString& audience) const
{
    return claim("aud") == Json(audience) || claim("aud").items().contains(Json(audience));
}

bool Jwt::isSignedWith(const QByteArray& secret) const
{
    const QByteArray due = QMessageAuthenticationCode::hash(m_signedPart, secret, QCryptographicHash::Sha256)
                               .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    return algorithm() == u"HS256" && m_signature.size() == due.size() &&
           CRYPTO_memcmp(m_signature.constData(), due.constData(), due.size()) == 0;
}

Result<void> Jwt::checkUsable(qint64 now) const
{
    if (!hasKnownType(m_header))
        return Error{JwtWords::tr("The token's typ must be JWT or at+jwt.")};
    if (m_header.find("crit"))
        return Error{JwtWords::tr("The token's crit asks for an extension that this server does not know.")};
    const std::optional<qint64> notBefore = timeClaim("nbf");
    const bool hasBegun = notBefore && *notBefore <= now + notBeforeLeewayMs;
    if (hasClaim("nbf") && !hasBegun)
        return Error{JwtWords::tr("The token is not valid yet, by its nbf.")};
    const std::optional<qint64> expiresAt = timeClaim("exp");
    if (subject().isEmpty() || !expiresAt)
        return Error{JwtWords::tr("The token needs the claims sub and exp.")};
    if (*expiresAt <= now)
        return Error{JwtWords::tr("The token has expired.")};
    return {};
}

QString Jwt::subject() const
{
    // Many web frameworks put a user's number there as it is.
    const Json& sub = claim("sub");
    return sub.isNumber() ? sub.text() : sub.string();
}

Customer Jwt::customer(const QString& issuer) const
{
    Customer customer{{issuer, subject()}, claim("name").string(), claim("email").string()};
    if (customer.name.isEmpty())
        customer.name = QString(claim("given_name").string() + ' ' + claim("family_name").string()).trimmed();
    // Anyone can type another person's address into a sign-up form, and a desk would show it as verified.
    if (claim("email_verified").text() == u"false")
        customer.email.clear();
    for (const Json::Member& member : m_payload.members()) {
        // A turn's claims are stored, and a credential never is.
        if (!member.value.isNull() && !credentials::namesSecretMember(member.key))
            customer.claims.insert(member.key, member.value.text());
    }
    if (customer.email.isEmpty())
        customer.claims.remove("email");
    return customer;
}

Result<void> checkSecret(const QByteArray& secret, const QString& source)
{
    if (secret.size() >= leastSecretBytes)
        return {};
    return Error{JwtWords::tr("The secret in %1 is too short: it needs at least %2 bytes. Make one with "
                              "'openssl rand -hex 32'.")
                     .arg(source, QString::number(leastSecretBytes))};
}

} // namespace drawbridge::identity
