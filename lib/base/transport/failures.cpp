#include "lib/base/transport/failures.h"

#include <QAbstractSocket>
#include <QCoreApplication>
#include <QUrl>

namespace drawbridge::transport {

QString hostAndPort(const QUrl& url)
{
    return url.adjusted(QUrl::RemoveUserInfo).authority();
}

QString describeFailure(const QAbstractSocket& socket, const QUrl& url)
{
    const QString server = hostAndPort(url);
    switch (socket.error()) {
    case QAbstractSocket::ConnectionRefusedError:
        return QCoreApplication::translate("Dialer",
                                           "Nothing is listening at %1. Start the server, or check the address.")
            .arg(server);
    case QAbstractSocket::HostNotFoundError:
        return QCoreApplication::translate("Dialer", "There is no host named %1. Check the address.").arg(url.host());
    case QAbstractSocket::RemoteHostClosedError:
        return QCoreApplication::translate("Dialer",
                                           "%1 hung up without an answer. Check whether it needs ws:// or wss://.")
            .arg(server);
    case QAbstractSocket::SslHandshakeFailedError:
        return QCoreApplication::translate("Dialer",
                                           "No secure connection to %1: %2. If its certificate is private, name "
                                           "the CA file; if it has no TLS, use ws://.")
            .arg(server, socket.errorString());
    default:
        return QCoreApplication::translate("Dialer", "Cannot connect to %1: %2").arg(server, socket.errorString());
    }
}

QString describeSilence(const QUrl& url)
{
    return QCoreApplication::translate(
               "Dialer", "%1 did not answer in time. Check the address, and that no firewall is in the way.")
        .arg(hostAndPort(url));
}

} // namespace drawbridge::transport
