#include "lib/base/transport/listener.h"

#include "lib/base/core/slice.h"
#include "lib/base/core/system.h"
#include "lib/base/transport/httpconnection.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTimer>

namespace drawbridge::transport {

Result<std::unique_ptr<Listener>, ListenError> Listener::open(const ListenOptions& options, Handlers handlers)
{
    const bool isLocalhost = options.host.compare("localhost", Qt::CaseInsensitive) == 0;
    const QHostAddress address = isLocalhost ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(options.host);
    if (address.isNull())
        return ListenError{
            tr("Cannot listen on '%1': give an IP address of this machine, or localhost.").arg(options.host)};

    std::unique_ptr<RenewedTls> tls;
    if (options.tls) {
        Result<std::unique_ptr<RenewedTls>> loaded = RenewedTls::load(*options.tls);
        if (!loaded)
            return ListenError{loaded.error().message};
        tls = std::move(*loaded);
    }

    std::unique_ptr<Listener> listener(new Listener(options, std::move(handlers), std::move(tls)));
    if (listener->listen(address, options.port)) {
        listener->takeOverAccepting();
        return listener;
    }
    if (listener->serverError() == QAbstractSocket::AddressInUseError)
        return ListenError{tr("Port %1 on %2 is in use by another program. Stop that one, or choose another port.")
                               .arg(QString::number(options.port), options.host),
                           true};
    return ListenError{tr("Cannot listen on port %1 of %2: %3")
                           .arg(QString::number(options.port), options.host, listener->errorString())};
}

Listener::Listener(ListenOptions options, Handlers handlers, std::unique_ptr<RenewedTls> tls)
    : m_options(std::move(options)), m_handlers(std::move(handlers)), m_tls(std::move(tls))
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(m_options.maxWaiting);
    connect(this, &QTcpServer::acceptError, this, &Listener::makeRoom);
}

Listener::~Listener()
{
    // They use members of this class, which are gone by the time that ~QObject gets to its children.
    qDeleteAll(findChildren<HttpConnection*>(Qt::FindDirectChildrenOnly));
}

QUrl Listener::url() const
{
    QUrl url;
    url.setScheme(m_tls ? "https" : "http");
    url.setHost(serverAddress().toString());
    url.setPort(serverPort());
    return url;
}

void Listener::stopAccepting()
{
    m_arrivals.setEnabled(false);
    close();
}

/// QTcpServer remembers only the first outcome of an accept that failed. Once that was an empty queue, it takes a lack
/// of descriptors for the same, and spins.
void Listener::takeOverAccepting()
{
    pauseAccepting();
    m_arrivals.setSocket(socketDescriptor());
    m_arrivals.setEnabled(true);
    connect(&m_arrivals, &QSocketNotifier::activated, this, &Listener::acceptWaiting);
}

void Listener::acceptWaiting()
{
    for (Slice slice; !slice.isOver();) {
        const Result<qintptr, system::NoConnection> descriptor = system::acceptConnection(socketDescriptor());
        if (!descriptor) {
            if (descriptor.error() == system::NoConnection::OutOfResources)
                emit acceptError(QAbstractSocket::SocketResourceError);
            return;
        }
        incomingConnection(*descriptor);
    }
}

void Listener::incomingConnection(qintptr descriptor)
{
    std::unique_ptr<QTcpSocket> socket(m_tls ? new QSslSocket : new QTcpSocket);
    if (!socket->setSocketDescriptor(descriptor))
        return;
    if (m_tls) {
        auto& secure = static_cast<QSslSocket&>(*socket);
        secure.setSslConfiguration(m_tls->configuration());
        secure.startServerEncryption();
    }
    new HttpConnection(socket.release(), *this);
}

/// Out of descriptors, it drops the connections that are idle and pauses. New clients wait in the system's queue.
void Listener::makeRoom()
{
    m_arrivals.setEnabled(false);
    while (!m_waiting.empty() && m_waiting.front()->hasWaited(m_options.crowdedPatience))
        m_waiting.front()->cut();
    QTimer::singleShot(100, this, [this] { m_arrivals.setEnabled(isListening()); });
}

} // namespace drawbridge::transport
