#pragma once

#include "lib/protocol/customer.h"

namespace drawbridge::workspace {
struct Workspace;
}

namespace drawbridge::server {

/// Times are Unix milliseconds; a token holds them as seconds.
struct Claims {
    QString subject;
    bool isOperator = false;
    qint64 expiresAt = 0;
    /// 0 when the token does not say.
    qint64 issuedAt = 0;
    /// An operator's groups. Nobody else has any.
    QStringList groups;
    /// Its role is `metrics`, and it is good for nothing but /metrics.
    bool readsMetrics = false;
    /// Nothing for a token with one of our roles.
    std::optional<Customer> customer;

    /// Whose sessions the token reaches.
    CustomerId owner() const { return customer ? customer->id : CustomerId{{}, subject}; }
};

/// Makes and checks this server's own HS256 JSON Web Tokens.
class Tokens
{
public:
    explicit Tokens(QByteArray secret) : m_secret(std::move(secret)) {}
    /// With DRAWBRIDGE_JWT_SECRET, or else the data folder's own secret, which is made on first use.
    /// Refuses a secret that is too short.
    static Result<Tokens> forDataFolder(const QString& folder);

    QString issue(const Claims& claims) const;
    Result<Claims> verify(const QString& token, qint64 now) const;
    /// Whether this server's secret has signed it, valid or not.
    bool hasSigned(const QString& token) const;
    /// Refuses an `identity` that has this server's own secret, as its customers could then claim to be operators.
    Result<void> checkNotSharedWith(const workspace::Workspace& workspace) const;

private:
    QByteArray m_secret;
};

/// From the value of an Authorization header.
std::optional<QString> bearerTokenIn(const QString& authorization);

} // namespace drawbridge::server
