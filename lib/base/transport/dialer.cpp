#include "lib/base/transport/dialer.h"

#include "lib/base/core/worker.h"
#include "lib/base/transport/connector.h"
#include "lib/base/transport/failures.h"
#include "lib/base/transport/httpparser.h"
#include "lib/base/transport/postlink.h"
#include "lib/base/transport/socketlink.h"
#include "lib/base/transport/upgrade.h"
#include "lib/base/transport/urls.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <array>

namespace drawbridge::transport {
namespace {

QByteArray targetOf(const DialRequest& request)
{
    if (!request.target.isEmpty())
        return request.target;
    const QByteArray target = request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    return target.startsWith('/') ? target : '/' + target;
}

QByteArray randomKey()
{
    std::array<quint32, 4> words{};
    QRandomGenerator::global()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toBase64();
}

/// One attempt to connect. It is a child of the caller's context, and destroys itself when it has reported.
/// QWebSocket will not do for a relay: it respells the target, joins repeated fields and keeps the answer to itself.
class DirectAttempt : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Dialer)
public:
    DirectAttempt(DialRequest request, QObject* context, Dialer::Callback done)
        : QObject(context), m_request(std::move(request)), m_done(std::move(done))
    {
        const Result<void> started = start();
        if (!started)
            postTo(this, [this, started] { conclude(DialError{started.error().message}); });
    }

private:
    Result<void> start()
    {
        if (!isWebSocketUrl(m_request.url))
            return Error{
                tr("This is not a WebSocket address. One looks like ws://127.0.0.1:8787/ws, or starts with wss://.")};
        Result<Endpoint> endpoint = endpointOf(m_request.url, m_request.caFile);
        if (!endpoint)
            return endpoint.error();
        endpoint->fingerprint = m_request.fingerprint;
        openStream(*endpoint, this, [this](ConnectedStream stream) {
            if (stream)
                sendRequest(std::move(*stream));
            else
                conclude(DialError{stream.error().message});
        });
        startTimer(m_request.timeout);
        return {};
    }

    void timerEvent(QTimerEvent*) override { conclude(DialError{describeSilence(m_request.url)}); }

    void sendRequest(std::unique_ptr<Stream> stream)
    {
        Headers headers{{"Host", hostField(m_request.url)},
                        {"Upgrade", "websocket"},
                        {"Connection", "Upgrade"},
                        {"Sec-WebSocket-Key", m_key},
                        {"Sec-WebSocket-Version", "13"}};
        if (!m_request.origin.value_or(QString()).isEmpty())
            headers.emplaceBack("Origin", m_request.origin->toUtf8());
        if (!m_request.subprotocols.isEmpty())
            headers.emplaceBack("Sec-WebSocket-Protocol", m_request.subprotocols.join(", ").toLatin1());

        m_stream = std::move(stream);
        m_stream->output() += "GET " + targetOf(m_request) + " HTTP/1.1\r\n";
        appendHeaders(m_stream->output(), headers + m_request.headers);
        connect(m_stream.get(), &Stream::readable, this, &DirectAttempt::readAnswer);
        awaitAnswer();
    }

    void awaitAnswer()
    {
        // A refusal's body is of no use here.
        m_parser.emplace(HttpParser::Kind::ResponseToHead, std::numeric_limits<qsizetype>::max());
        m_stream->wake();
    }

    void readAnswer()
    {
        QByteArray input = m_stream->read();
        const bool isMalformed = !m_parser->parse(input);
        // Frames may have come with the answer.
        m_stream->unread(input);
        const HttpHead* head = m_parser->head();
        const bool isInterim = head && head->status < 200 && head->status != 101;
        const bool endedInsideTheHead = m_stream->isLost() && !input.isEmpty();
        if (isInterim)
            awaitAnswer();
        else if (head)
            conclude(judge(*head));
        else if (isMalformed || endedInsideTheHead)
            conclude(DialError{tr("%1 does not speak HTTP. Check the port, and whether it needs wss://.")
                                   .arg(hostAndPort(m_request.url))});
        else if (m_stream->isLost())
            conclude(DialError{describeFailure(m_stream->socket(), m_request.url)});
    }

    Dialed judge(const HttpHead& answer)
    {
        const QString server = hostAndPort(m_request.url);
        if (answer.status != 101)
            return DialError{tr("%1 answered HTTP %2 (%3) in place of opening a WebSocket. Check the path, the origin "
                                "and the credentials.")
                                 .arg(server, QString::number(answer.status), reasonPhrase(answer.status)),
                             answer.status, answer.headers};
        const QString subprotocol = QString::fromLatin1(header(answer.headers, "Sec-WebSocket-Protocol").value_or(""));
        if (const char* field = wrongFieldOf(answer, subprotocol))
            return DialError{
                tr("%1 did not complete the WebSocket handshake: its answer's %2 header is missing or wrong.")
                    .arg(server, QLatin1String(field))};
        const QTcpSocket& socket = m_stream->socket();
        Handshake handshake{m_request.url,        m_request.headers, m_request.origin, subprotocol,
                            socket.peerAddress(), socket.peerPort(), answer.headers,   targetOf(m_request)};
        return {std::make_unique<SocketLink>(std::move(m_stream), std::move(handshake), LinkEnd::Client)};
    }

    /// The name of the first field that is not as a handshake needs it; null when all are.
    const char* wrongFieldOf(const HttpHead& answer, const QString& subprotocol) const
    {
        if (!hasItem(answer.headers, "Upgrade", "websocket"))
            return "Upgrade";
        if (!hasItem(answer.headers, "Connection", "Upgrade"))
            return "Connection";
        if (header(answer.headers, "Sec-WebSocket-Accept") != acceptanceOf(m_key))
            return "Sec-WebSocket-Accept";
        if (!subprotocol.isEmpty() && !m_request.subprotocols.contains(subprotocol))
            return "Sec-WebSocket-Protocol";
        if (!headerItems(answer.headers, "Sec-WebSocket-Extensions").isEmpty())
            return "Sec-WebSocket-Extensions";
        return nullptr;
    }

    void conclude(Dialed outcome)
    {
        const Dialer::Callback done = std::move(m_done);
        delete this;
        done(std::move(outcome));
    }

    DialRequest m_request;
    Dialer::Callback m_done;
    QByteArray m_key = randomKey();
    std::unique_ptr<Stream> m_stream;
    std::optional<HttpParser> m_parser;
};

} // namespace

void DirectDialer::dial(const DialRequest& request, QObject* context, Callback done)
{
    if (request.isPost)
        dialPost(request, context, std::move(done));
    else
        new DirectAttempt(request, context, std::move(done));
}

} // namespace drawbridge::transport
