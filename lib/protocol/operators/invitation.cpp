#include "lib/protocol/operators/invitation.h"

#include "lib/base/core/loopback.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrlQuery>

namespace drawbridge::operators {
namespace {

constexpr char invitationScheme[] = "drawbridge";
constexpr qsizetype fingerprintSize = 32;

class Invitations
{
    Q_DECLARE_TR_FUNCTIONS(Invitations)
};

} // namespace

Result<Invitation> Invitation::parse(const QString& text)
{
    // Mail and chat programs break a long line, and put quotes or brackets around it.
    static const QRegularExpression wrapping(QStringLiteral("[\\s\\p{Cf}\\p{Pi}\\p{Pf}<>`\"']"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    const QUrl url(QString(text).remove(wrapping), QUrl::StrictMode);
    const bool invited = url.scheme() == invitationScheme;
    if (url.host().isEmpty() || !(invited || QStringList{"http", "https", "ws", "wss"}.contains(url.scheme())))
        return Error{Invitations::tr("This is neither an invitation, which starts with drawbridge://, nor an address "
                                     "like https://desk.example.com:8787.")};

    const QUrlQuery query(invited ? url.query() : QString());
    Invitation invitation{
        url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash),
        QByteArray::fromHex(query.queryItemValue("fingerprint").toLatin1()), query.queryItemValue("token")};
    const bool hasCutFingerprint =
        query.hasQueryItem("fingerprint") && invitation.fingerprint.size() != fingerprintSize;
    if (invited && (invitation.token.isEmpty() || hasCutFingerprint))
        return Error{Invitations::tr("Part of this invitation is missing. Copy all of it, and paste it again.")};

    const bool secure = invited ? query.queryItemValue("tls") != "0" : url.scheme() == "https" || url.scheme() == "wss";
    if (!secure && !isLoopback(url.host()))
        return Error{Invitations::tr("This address is not encrypted, so others could read your token. Use https:// "
                                     "for a server on another machine.")};
    invitation.isBareAddress = !invited;
    invitation.server.setScheme(secure ? "https" : "http");
    QString path = invitation.server.path();
    if (path.endsWith(apiPath))
        path.chop(qsizetype(qstrlen(apiPath)));
    invitation.server.setPath(path == "/" ? QString() : path);
    return invitation;
}

QString Invitation::text() const
{
    QUrlQuery query{{"tls", server.scheme() == "https" ? "1" : "0"}};
    if (!fingerprint.isEmpty())
        query.addQueryItem("fingerprint", QString::fromLatin1(fingerprint.toHex()));
    query.addQueryItem("token", token);
    QUrl url = server;
    url.setScheme(invitationScheme);
    url.setQuery(query);
    return url.toString(QUrl::FullyEncoded);
}

QString Invitation::webLink() const
{
    QUrl url = server;
    url.setPath(server.path() + webDeskPath);
    url.setFragment("token=" + token);
    return url.toString(QUrl::FullyEncoded);
}

QUrl Invitation::apiUrl() const
{
    QUrl url = server;
    url.setScheme(server.scheme() == "https" ? "wss" : "ws");
    url.setPath(server.path() + apiPath);
    return url;
}

} // namespace drawbridge::operators
