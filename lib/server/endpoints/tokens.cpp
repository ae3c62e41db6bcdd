#include "lib/server/endpoints/tokens.h"

#include "lib/model/workspace/workspace.h"

#include <QCoreApplication>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <cmath>
#include <jwt/jwt.hpp>
#include <openssl/crypto.h>

namespace drawbridge::server {
namespace {

struct TokenWords {
    Q_DECLARE_TR_FUNCTIONS(Tokens)
};

constexpr qsizetype maxTokenSize = 8192;
/// The size of the hash, which RFC 7518 asks of an HS256 key. A shorter one can be guessed from any one token.
constexpr qsizetype leastSecretBytes = 32;
/// The clock of whoever issued a token may be ahead of ours.
constexpr qint64 notBeforeLeewayMs = 60'000;
constexpr auto ourAudience = "drawbridge";

std::optional<qint64> timeClaim(const nlohmann::json& payload, const char* name)
{
    const auto found = payload.find(name);
    if (found == payload.end() || !found->is_number())
        return std::nullopt;
    return std::llround(std::clamp(found->get<double>(), 0.0, 1e12) * 1000);
}

std::string textClaim(const nlohmann::json& payload, const char* name)
{
    const auto found = payload.find(name);
    return found != payload.end() && found->is_string() ? found->get<std::string>() : std::string();
}

Result<Tokens> withSecret(const QByteArray& secret, const QString& source)
{
    if (secret.size() >= leastSecretBytes)
        return Tokens(secret);
    return Error{TokenWords::tr("The secret in %1 is too short: it needs at least %2 bytes. Make one with "
                                "'openssl rand -hex 32'.")
                     .arg(source, QString::number(leastSecretBytes))};
}

bool isSignedWith(const QByteArray& token, const QByteArray& secret)
{
    const qsizetype lastDot = token.lastIndexOf('.');
    const QByteArray given = token.sliced(lastDot + 1);
    const QByteArray due = QMessageAuthenticationCode::hash(token.first(lastDot), secret, QCryptographicHash::Sha256)
                               .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    return given.size() == due.size() && CRYPTO_memcmp(given.constData(), due.constData(), due.size()) == 0;
}

/// What is not JSON gives a value that has no members.
nlohmann::json tokenPart(const QByteArray& encoded)
{
    const QByteArray text = QByteArray::fromBase64(encoded, QByteArray::Base64UrlEncoding);
    return nlohmann::json::parse(text.toStdString(), nullptr, false);
}

bool hasKnownType(const nlohmann::json& header)
{
    static const QStringList known{"jwt", "at+jwt", "application/jwt", "application/at+jwt"};
    const QString type = QString::fromStdString(textClaim(header, "typ"));
    return !header.contains("typ") || known.contains(type, Qt::CaseInsensitive);
}

bool isMeantForUs(const nlohmann::json& payload)
{
    const auto audience = payload.find("aud");
    if (audience == payload.end())
        return true;
    if (audience->is_array())
        return std::find(audience->begin(), audience->end(), ourAudience) != audience->end();
    return *audience == ourAudience;
}

bool hasBegun(const nlohmann::json& payload, qint64 now)
{
    if (!payload.contains("nbf"))
        return true;
    const std::optional<qint64> notBefore = timeClaim(payload, "nbf");
    return notBefore && *notBefore <= now + notBeforeLeewayMs;
}

} // namespace

Result<Tokens> Tokens::forDataFolder(const QString& folder)
{
    if (const QByteArray secret = qgetenv("DRAWBRIDGE_JWT_SECRET"); !secret.isEmpty())
        return withSecret(secret, "DRAWBRIDGE_JWT_SECRET");
    if (const Result<void> created = workspace::createDataFolder(folder); !created)
        return created.error();
    QFile file(folder + "/jwt-secret");
    if (!file.exists()) {
        std::array<quint32, 8> random{};
        QRandomGenerator::system()->fillRange(random.data(), random.size());
        // The rename fails if another process was first, and then both use that one's secret.
        QTemporaryFile fresh(file.fileName());
        const QByteArray hex = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex();
        if (!fresh.open() || fresh.write(hex) != hex.size() || !fresh.flush())
            return Error{file.fileName() + ": " + fresh.errorString()};
        const bool wasFirst = fresh.rename(file.fileName());
        fresh.setAutoRemove(!wasFirst);
    }
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.fileName() + ": " + file.errorString()};
    return withSecret(file.readAll().trimmed(), file.fileName());
}

QString Tokens::issue(const Claims& claims) const
{
    const std::string secret = m_secret.toStdString();
    jwt::jwt_object token{jwt::params::algorithm("HS256"), jwt::params::secret(secret)};
    token.add_claim("sub", claims.subject.toStdString());
    if (claims.isOperator)
        token.add_claim("role", std::string("operator"));
    if (claims.issuedAt != 0)
        token.add_claim("iat", static_cast<double>(claims.issuedAt) / 1000);
    token.add_claim("exp", static_cast<int64_t>(claims.expiresAt / 1000));
    return QString::fromStdString(token.signature());
}

/// The library does not check tokens for us: it refuses the type at+jwt, knows only the system's clock, and compares
/// signatures in a time that tells how much of them was right.
Result<Claims> Tokens::verify(const QString& token, qint64 now) const
{
    const Error invalid{TokenWords::tr("The token is not an HS256 JWT signed with this server's secret.")};
    static const QRegularExpression threeParts(R"(\A[\w-]+\.[\w-]+\.[\w-]+\z)");
    if (token.size() > maxTokenSize || !token.contains(threeParts) || !isSignedWith(token.toLatin1(), m_secret))
        return invalid;
    const QList<QByteArray> parts = token.toLatin1().split('.');
    const nlohmann::json header = tokenPart(parts[0]);
    const nlohmann::json payload = tokenPart(parts[1]);
    if (textClaim(header, "alg") != "HS256")
        return invalid;
    if (!hasKnownType(header))
        return Error{TokenWords::tr("The token's typ must be JWT or at+jwt.")};
    if (header.contains("crit"))
        return Error{TokenWords::tr("The token's crit asks for an extension that this server does not know.")};
    if (!isMeantForUs(payload))
        return Error{TokenWords::tr("The token is for another service: its aud does not name %1.").arg(ourAudience)};
    if (!hasBegun(payload, now))
        return Error{TokenWords::tr("The token is not valid yet, by its nbf.")};

    const Claims claims{QString::fromStdString(textClaim(payload, "sub")), textClaim(payload, "role") == "operator",
                        timeClaim(payload, "exp").value_or(-1), timeClaim(payload, "iat").value_or(0)};
    if (claims.subject.isEmpty() || claims.expiresAt < 0)
        return Error{TokenWords::tr("The token needs the claims sub and exp.")};
    if (claims.expiresAt <= now)
        return Error{TokenWords::tr("The token has expired.")};
    return claims;
}

} // namespace drawbridge::server
