#include "lib/base/transport/connector.h"

#include "lib/base/core/worker.h"
#include "lib/base/transport/failures.h"
#include "lib/base/transport/tls.h"

#include <QSslSocket>

namespace drawbridge::transport {
namespace {

/// A child of the caller's context, which destroys itself when it has reported.
class Connector : public QObject
{
public:
    Connector(const Endpoint& endpoint, QObject* context, std::function<void(ConnectedStream)> done)
        : QObject(context), m_done(std::move(done))
    {
        const QUrl& url = endpoint.url;
        QTcpSocket* socket = endpoint.tls ? new QSslSocket(this) : new QTcpSocket(this);
        // The tag is how Qt chooses among the system's proxies.
        socket->setProtocolTag(endpoint.tls ? "https" : "http");
        connect(socket, &QAbstractSocket::errorOccurred, this,
                [this, socket, url] { conclude(Error{describeFailure(*socket, url)}); });
        const auto succeed = [this, socket] { conclude(std::make_unique<Stream>(socket)); };
        if (auto* secure = qobject_cast<QSslSocket*>(socket)) {
            connect(secure, &QSslSocket::sslErrors, this, [secure, pinned = endpoint.fingerprint] {
                if (!pinned.isEmpty() && secure->peerCertificate().digest(QCryptographicHash::Sha256) == pinned)
                    secure->ignoreSslErrors();
            });
            connect(secure, &QSslSocket::encrypted, this, succeed);
            secure->setSslConfiguration(*endpoint.tls);
            secure->connectToHostEncrypted(url.host(), url.port(443));
        } else {
            connect(socket, &QAbstractSocket::connected, this, succeed);
            socket->connectToHost(url.host(), url.port(80));
        }
    }

private:
    /// The first outcome counts. It is reported from the event loop, outside the signals of Qt's socket.
    void conclude(ConnectedStream outcome)
    {
        if (m_outcome)
            return;
        m_outcome = std::move(outcome);
        postTo(this, [this] {
            const auto done = std::move(m_done);
            ConnectedStream connected = std::move(*m_outcome);
            delete this;
            done(std::move(connected));
        });
    }

    std::function<void(ConnectedStream)> m_done;
    std::optional<ConnectedStream> m_outcome;
};

} // namespace

Result<Endpoint> endpointOf(const QUrl& url, const QString& caFile)
{
    if (url.scheme() != u"wss")
        return Endpoint{url};
    const Result<QSslConfiguration> tls = clientTls(caFile);
    if (!tls)
        return tls.error();
    return Endpoint{url, *tls};
}

void openStream(const Endpoint& endpoint, QObject* context, std::function<void(ConnectedStream)> done)
{
    new Connector(endpoint, context, std::move(done));
}

} // namespace drawbridge::transport
