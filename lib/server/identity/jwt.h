#pragma once

#include "lib/protocol/customer.h"

namespace drawbridge::identity {

/// A JSON Web Token, taken apart. Nothing in it can be trusted until its signature has been checked.
/// Times are Unix milliseconds; the token holds them as seconds. No error here repeats any part of a token.
class Jwt
{
public:
    static constexpr qsizetype maxSize = 8192;

    static std::optional<Jwt> parse(const QString& token);

    const QString& algorithm() const { return m_header["alg"].string(); }
    const QString& keyId() const { return m_header["kid"].string(); }
    const Json& claim(const char* name) const { return m_payload[QLatin1String(name)]; }
    bool hasClaim(const char* name) const { return m_payload.find(QLatin1String(name)) != nullptr; }
    std::optional<qint64> timeClaim(const char* name) const;
    /// Its `aud` may be one name or a list.
    bool isMeantFor(const QString& audience) const;

    /// As signed, and as it stands after the last dot.
    const QByteArray& signedPart() const { return m_signedPart; }
    const QByteArray& signature() const { return m_signature; }
    /// With HS256.
    bool isSignedWith(const QByteArray& secret) const;
    /// What holds for every token, whoever signed it: a type that we know, a `sub`, and `now` within its lifetime.
    Result<void> checkUsable(qint64 now) const;

    Customer customer(const QString& issuer) const;

private:
    QString subject() const;

    QByteArray m_signedPart;
    QByteArray m_signature;
    Json m_header;
    Json m_payload;
};

/// Refuses an HS256 secret that is short enough to be guessed from a token. `source` says where it was found.
Result<void> checkSecret(const QByteArray& secret, const QString& source);

} // namespace drawbridge::identity
