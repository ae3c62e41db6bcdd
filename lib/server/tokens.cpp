#include "server/tokens.h"

#include "workspace/workspace.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <jwt/jwt.hpp>

namespace drawbridge::server {
namespace {

struct TokenWords {
    Q_DECLARE_TR_FUNCTIONS(Tokens)
};

constexpr qsizetype maxTokenSize = 8192;

std::optional<qint64> timeClaim(const nlohmann::json& payload, const char* name)
{
    const auto found = payload.find(name);
    if (found == payload.end() || !found->is_number())
        return std::nullopt;
    return static_cast<qint64>(std::clamp(found->get<double>(), 0.0, 1e12) * 1000);
}

std::string textClaim(const nlohmann::json& payload, const char* name)
{
    const auto found = payload.find(name);
    return found != payload.end() && found->is_string() ? found->get<std::string>() : std::string();
}

} // namespace

Result<Tokens> Tokens::forDataFolder(const QString& folder)
{
    if (const QByteArray secret = qgetenv("DRAWBRIDGE_JWT_SECRET"); !secret.isEmpty())
        return Tokens(secret);
    if (const Failure failure = workspace::createDataFolder(folder))
        return *failure;
    QFile file(folder + "/jwt-secret");
    if (!file.exists()) {
        std::array<quint32, 8> random{};
        QRandomGenerator::system()->fillRange(random.data(), random.size());
        // The rename fails if another process was first, and then both use that one's secret.
        QTemporaryFile fresh(file.fileName());
        const QByteArray hex = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex();
        if (!fresh.open() || fresh.write(hex) != hex.size() || !fresh.flush())
            return Error{file.fileName() + ": " + fresh.errorString()};
        fresh.setAutoRemove(!fresh.rename(file.fileName()));
    }
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.fileName() + ": " + file.errorString()};
    const QByteArray secret = file.readAll().trimmed();
    if (secret.isEmpty())
        return Error{TokenWords::tr("The secret %1 is empty.").arg(file.fileName())};
    return Tokens(secret);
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

Result<Claims> Tokens::verify(const QString& token, qint64 now) const
{
    const Error invalid{TokenWords::tr("The token is not an HS256 JWT signed with this server's secret.")};
    const Error expired{TokenWords::tr("The token has expired.")};
    // The library's base64 decoder reads outside its table on any byte beyond ASCII.
    static const QRegularExpression threeParts(R"(\A[\w-]+\.[\w-]+\.[\w-]+\z)");
    if (token.size() > maxTokenSize || !token.contains(threeParts))
        return invalid;
    nlohmann::json payload;
    try {
        const std::string secret = m_secret.toStdString();
        payload = jwt::decode(token.toStdString(), jwt::params::algorithms({"HS256"}), jwt::params::secret(secret),
                              jwt::params::verify(true))
                      .payload()
                      .create_json_obj();
    } catch (const jwt::TokenExpiredError&) {
        return expired;
    } catch (const std::exception&) {
        return invalid;
    }
    // The library accepts a token with no exp, and knows only the system's clock.
    const Claims claims{QString::fromStdString(textClaim(payload, "sub")), textClaim(payload, "role") == "operator",
                        timeClaim(payload, "exp").value_or(-1), timeClaim(payload, "iat").value_or(0)};
    if (claims.subject.isEmpty() || claims.expiresAt < 0)
        return Error{TokenWords::tr("The token needs the claims sub and exp.")};
    if (claims.expiresAt <= now)
        return expired;
    return claims;
}

} // namespace drawbridge::server
