#include "transport/dialer.h"

#include "transport/failures.h"
#include "transport/httpparser.h"
#include "transport/socketlink.h"
#include "transport/tls.h"

#include <QCoreApplication>
#include <QSslSocket>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketHandshakeOptions>

namespace drawbridge::transport {
namespace {

QNetworkRequest networkRequest(const DialRequest& dial)
{
    QNetworkRequest request(dial.url);
    for (const auto& [name, value] : dial.headers) {
        // Qt keeps one field of each name.
        const char* separator = name.compare("Cookie", Qt::CaseInsensitive) == 0 ? "; " : ", ";
        QByteArray joined = request.hasRawHeader(name) ? request.rawHeader(name) + separator + value : value;
        request.setRawHeader(name, joined.replace('\r', ' ').replace('\n', ' '));
    }
    return request;
}

/// Takes the 101, which Qt has accepted already, off the stream.
Headers takeAnswerHeaders(Stream& stream)
{
    const QByteArray input = stream.read();
    QByteArray head = input.left(input.indexOf("\r\n\r\n") + 4);
    stream.unread(input.mid(head.size()));
    HttpParser parser(HttpParser::Kind::Response, 0);
    return !parser.parse(head) && parser.head() ? parser.head()->headers : Headers();
}

/// One attempt to connect. It is a child of the caller's context, and destroys itself when it has reported.
class DirectAttempt : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Dialer)
public:
    DirectAttempt(DialRequest request, QObject* context, Dialer::Callback done)
        : QObject(context), m_request(std::move(request)), m_done(std::move(done))
    {
        if (const Failure failure = start())
            conclude(DialError{failure->message});
    }

    ~DirectAttempt() override
    {
        if (m_socket)
            delete detach();
    }

private:
    Failure start()
    {
        const QUrl& url = m_request.url;
        if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "ws" && url.scheme() != "wss"))
            return Error{
                tr("This is not a WebSocket address. One looks like ws://127.0.0.1:8787/ws, or starts with wss://.")};
        m_webSocket = std::make_unique<QWebSocket>(m_request.origin.value_or(QString()));
        if (url.scheme() == "wss") {
            const Result<QSslConfiguration> tls = clientTls(m_request.caFile);
            if (!tls)
                return tls.error();
            m_webSocket->setSslConfiguration(*tls);
        }
        QWebSocketHandshakeOptions options;
        options.setSubprotocols(m_request.subprotocols);
        m_webSocket->open(networkRequest(m_request), options);
        m_socket = m_webSocket->findChild<QTcpSocket*>(QString(), Qt::FindDirectChildrenOnly);
        if (!m_socket)
            return Error{m_webSocket->errorString()};
        if (m_socket->state() == QAbstractSocket::UnconnectedState)
            return Error{describeFailure(*m_socket, url)};

        if (auto* secure = qobject_cast<QSslSocket*>(m_socket))
            connect(secure, &QSslSocket::sslErrors, this, [this, secure] { trustIfPinned(*secure); });
        // Qt has no way to ask for the answer's status or headers. A transaction keeps what it reads.
        m_socket->startTransaction();
        m_socket->setReadBufferSize(HttpParser::maxHeadBytes);
        connect(m_webSocket.get(), &QWebSocket::connected, this, &DirectAttempt::takeOver);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        connect(m_webSocket.get(), &QWebSocket::errorOccurred, this, &DirectAttempt::fail);
#else
        connect(m_webSocket.get(), qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this,
                &DirectAttempt::fail);
#endif
        QTimer::singleShot(m_request.timeout, this, [this] { conclude(DialError{describeSilence(m_request.url)}); });
        return {};
    }

    void trustIfPinned(QSslSocket& socket) const
    {
        if (!m_request.fingerprint.isEmpty() &&
            socket.peerCertificate().digest(QCryptographicHash::Sha256) == m_request.fingerprint)
            socket.ignoreSslErrors();
    }

    void takeOver()
    {
        m_socket->rollbackTransaction();
        Handshake handshake{m_request.url,           m_request.headers,   m_request.origin, m_webSocket->subprotocol(),
                            m_socket->peerAddress(), m_socket->peerPort()};
        // The stream empties the socket at once: frames may have come with the 101, and Qt is about to read them.
        m_stream = std::make_unique<Stream>(detach());
        handshake.answerHeaders = takeAnswerHeaders(*m_stream);
        conclude(std::move(handshake));
    }

    QTcpSocket* detach()
    {
        m_socket->disconnect(this);
        m_webSocket->disconnect(this);
        takeFromQt(*m_webSocket.release(), *m_socket);
        return std::exchange(m_socket, nullptr);
    }

    void fail()
    {
        QByteArray answer;
        if (m_socket->isTransactionStarted() && m_socket->isReadable()) {
            m_socket->rollbackTransaction();
            answer = m_socket->readAll();
        }
        const int status = answer.startsWith("HTTP/") ? answer.mid(sizeof "HTTP/1.1", 3).toInt() : 0;
        const QString server = hostAndPort(m_request.url);
        if (answer.isEmpty())
            conclude(DialError{describeFailure(*m_socket, m_request.url)});
        else if (status == 0)
            conclude(DialError{tr("%1 does not speak HTTP. Check the port, and whether it needs wss://.").arg(server)});
        else if (status == 101)
            conclude(DialError{
                tr("%1 did not complete the WebSocket handshake: %2").arg(server, m_webSocket->errorString())});
        else
            conclude(
                DialError{tr("%1 answered HTTP %2 (%3) in place of opening a WebSocket. Check the path, the origin and "
                             "the credentials.")
                              .arg(server, QString::number(status), reasonPhrase(status)),
                          status});
    }

    /// The first outcome counts. It is reported from the event loop, outside the signals of Qt's sockets.
    void conclude(Result<Handshake, DialError> outcome)
    {
        if (std::exchange(m_concluded, true))
            return;
        const auto report = [this, outcome = std::move(outcome)] {
            const Dialer::Callback done = std::move(m_done);
            Dialed dialed = outcome ? Dialed(std::make_unique<SocketLink>(std::move(m_stream), *outcome, Role::Client,
                                                                          maxRelayedMessageBytes))
                                    : Dialed(outcome.error());
            delete this;
            done(std::move(dialed));
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    }

    DialRequest m_request;
    Dialer::Callback m_done;
    std::unique_ptr<QWebSocket> m_webSocket;
    /// The QWebSocket's, until detach().
    QTcpSocket* m_socket = nullptr;
    std::unique_ptr<Stream> m_stream;
    bool m_concluded = false;
};

} // namespace

void DirectDialer::dial(const DialRequest& request, QObject* context, Callback done)
{
    new DirectAttempt(request, context, std::move(done));
}

} // namespace drawbridge::transport
