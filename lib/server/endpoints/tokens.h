#pragma once

#include "lib/base/core/result.h"

#include <QByteArray>

namespace drawbridge::server {

/// Times are Unix milliseconds; a token holds them as seconds.
struct Claims {
    QString subject;
    bool isOperator = false;
    qint64 expiresAt = 0;
    /// 0 when the token does not say.
    qint64 issuedAt = 0;
};

/// Makes and checks HS256 JSON Web Tokens.
class Tokens
{
public:
    explicit Tokens(QByteArray secret) : m_secret(std::move(secret)) {}
    /// With DRAWBRIDGE_JWT_SECRET, or else the data folder's own secret, which is made on first use.
    /// Refuses a secret that is too short.
    static Result<Tokens> forDataFolder(const QString& folder);

    QString issue(const Claims& claims) const;
    Result<Claims> verify(const QString& token, qint64 now) const;

private:
    QByteArray m_secret;
};

} // namespace drawbridge::server
