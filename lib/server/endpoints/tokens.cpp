#include "lib/server/endpoints/tokens.h"

#include "lib/server/identity/providers.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTemporaryFile>
#include <jwt/jwt.hpp>

namespace drawbridge::server {
namespace {

struct TokenWords {
    Q_DECLARE_TR_FUNCTIONS(Tokens)
};

constexpr auto ourAudience = "drawbridge";

Result<Tokens> withSecret(const QByteArray& secret, const QString& source)
{
    if (const Result<void> isLongEnough = identity::checkSecret(secret, source); !isLongEnough)
        return isLongEnough.error();
    return Tokens(secret);
}

QStringList groupsIn(const identity::Jwt& token)
{
    QStringList groups;
    for (const Json& group : token.claim("groups").items()) {
        if (group.isString())
            groups.append(group.string());
    }
    return groups;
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
    else if (claims.readsMetrics)
        token.add_claim("role", std::string("metrics"));
    if (!claims.groups.isEmpty()) {
        std::vector<std::string> groups(claims.groups.size());
        std::ranges::transform(claims.groups, groups.begin(), &QString::toStdString);
        token.add_claim("groups", groups);
    }
    if (claims.issuedAt != 0)
        token.add_claim("iat", static_cast<double>(claims.issuedAt) / 1000);
    token.add_claim("exp", static_cast<int64_t>(claims.expiresAt / 1000));
    return QString::fromStdString(token.signature());
}

Result<Claims> Tokens::verify(const QString& token, qint64 now) const
{
    const std::optional<identity::Jwt> jwt = identity::Jwt::parse(token);
    if (!jwt || !jwt->isSignedWith(m_secret))
        return Error{TokenWords::tr("The token is not an HS256 JWT signed with this server's secret.")};
    if (jwt->hasClaim("aud") && !jwt->isMeantFor(ourAudience))
        return Error{TokenWords::tr("The token is for another service: its aud does not name %1.").arg(ourAudience)};
    if (const Result<void> usable = jwt->checkUsable(now); !usable)
        return usable.error();

    const Customer bearer = jwt->customer({});
    const QString& role = jwt->claim("role").string();
    Claims claims{.subject = bearer.id.subject,
                  .isOperator = role == u"operator",
                  .expiresAt = jwt->timeClaim("exp").value_or(0),
                  .issuedAt = jwt->timeClaim("iat").value_or(0),
                  .readsMetrics = role == u"metrics"};
    if (claims.isOperator)
        claims.groups = groupsIn(*jwt);
    else if (!claims.readsMetrics)
        claims.customer = bearer;
    return claims;
}

bool Tokens::hasSigned(const QString& token) const
{
    const std::optional<identity::Jwt> jwt = identity::Jwt::parse(token);
    return jwt && jwt->isSignedWith(m_secret);
}

Result<void> Tokens::checkNotSharedWith(const workspace::Workspace& workspace) const
{
    for (const identity::PlacedIdentity& each : identity::identitiesIn(workspace)) {
        const QString& name = each.spec.secretEnv;
        if (!name.isEmpty() && qgetenv(qPrintable(name)) == m_secret)
            return Error{TokenWords::tr("The secret_env %1 holds this server's own secret, so a customer's token could "
                                        "pass for an operator's. Give the sign-in a secret of its own.")
                             .arg(name)};
    }
    return {};
}

std::optional<QString> bearerTokenIn(const QString& authorization)
{
    constexpr QStringView scheme = u"Bearer ";
    if (!authorization.startsWith(scheme, Qt::CaseInsensitive))
        return std::nullopt;
    return authorization.sliced(scheme.size()).trimmed();
}

} // namespace drawbridge::server
