#include "lib/base/transport/httpconnection.h"

#include "lib/base/core/footprint.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTcpSocket>
#include <array>
#include <charconv>

namespace drawbridge::transport {
namespace {

/// An IPv4 client of a dual-stack port arrives as ::ffff:a.b.c.d.
QHostAddress plainAddress(const QHostAddress& address)
{
    bool isV4 = false;
    const quint32 v4 = address.toIPv4Address(&isV4);
    return isV4 && v4 != 0 ? QHostAddress(v4) : address;
}

QByteArray httpDateOfNow()
{
    return QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'").toLatin1();
}

/// A target may be a whole URL, whose host then counts in place of the Host field (RFC 9112, 3.2.2). Such a request is
/// rewritten to the usual form, so that no handler has to know of two.
HttpHead withPathAsTarget(HttpHead head)
{
    if (head.target.startsWith('/'))
        return head;
    static const QRegularExpression schemeAndHost("^(?:https?|wss?)://([^/?]+)",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = schemeAndHost.match(QString::fromLatin1(head.target));
    if (!match.hasMatch())
        return head;
    head.headers = without(head.headers, {"Host"});
    head.headers.emplaceFront("Host", match.captured(1).toLatin1());
    head.target.remove(0, match.capturedEnd());
    if (!head.target.startsWith('/'))
        head.target.prepend('/');
    return head;
}

/// Invalid unless the target is a path, and Host a host and no more.
QUrl urlOf(const HttpHead& head, const QUrl& listener)
{
    const QByteArray host = header(head.headers, "Host").value_or(listener.authority().toUtf8());
    if (!head.target.startsWith('/') || std::ranges::any_of(host, [](char c) { return std::strchr("/?#@", c); }))
        return {};
    return QUrl::fromEncoded(listener.scheme().toUtf8() + "://" + host + head.target);
}

/// Each event of a stream is a chunk, so this allocates nothing of its own.
void appendChunk(QByteArray& out, QByteArrayView bytes)
{
    std::array<char, 2 * sizeof(qsizetype)> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), bytes.size(), 16).ptr;
    out.append(digits.data(), end - digits.data()).append("\r\n").append(bytes).append("\r\n");
}

} // namespace

HttpConnection::HttpConnection(QTcpSocket* socket, Listener& listener)
    : QObject(&listener), m_listener(listener), m_stream(std::make_unique<Stream>(socket))
{
    connect(m_stream.get(), &Stream::readable, this, &HttpConnection::onReadable);
    connect(m_stream.get(), &Stream::drained, this, [this] {
        if (m_state == State::Reading)
            m_stream->wake();
        else
            emit drained();
    });
    awaitRequest();
}

HttpConnection::~HttpConnection()
{
    stopWaiting();
    emit lost();
}

void HttpConnection::awaitRequest()
{
    m_state = State::Reading;
    m_parser.emplace(HttpParser::Kind::Request, m_listener.m_options.maxBodyBytes);
    m_parsedBytes = 0;
    if (std::ssize(m_listener.m_waiting) >= m_listener.m_options.maxWaiting)
        m_listener.m_waiting.front()->cut();
    m_waiting = m_listener.m_waiting.insert(m_listener.m_waiting.end(), this);
    noteProgress();
    m_stream->wake();
}

void HttpConnection::noteProgress()
{
    m_patience.start(int(m_listener.m_options.patience.count()), this);
    m_sinceProgress.start();
    m_listener.m_waiting.splice(m_listener.m_waiting.end(), m_listener.m_waiting, *m_waiting);
}

void HttpConnection::stopWaiting()
{
    m_patience.stop();
    m_arriving.release();
    if (m_waiting)
        m_listener.m_waiting.erase(*m_waiting);
    m_waiting.reset();
}

void HttpConnection::onReadable()
{
    // A client that sends requests and reads no answers is held back.
    if (m_state == State::Reading && !m_stream->isCongested())
        readRequest();
    if (m_stream && m_stream->isLost())
        cut();
}

void HttpConnection::readRequest()
{
    const bool hadHead = m_parser->head();
    const qsizetype stridesBefore = m_parser->body().size() / strideBytes;
    QByteArray input = m_stream->read();
    const qsizetype offered = input.size();
    const Result<void, HttpParser::Fault> parsed = m_parser->parse(input);
    m_stream->unread(input);
    if (!parsed)
        return rejectFor(parsed.error());
    if (m_parser->isDone())
        return offer();

    m_parsedBytes += offered - input.size();
    if (!m_arriving.hold(m_parsedBytes + input.size()))
        return reject(503, "Too many large requests are arriving at once. Try again.");
    const HttpHead* head = m_parser->head();
    if (!head)
        return;
    const bool bodyHasGrownByAStride = m_parser->body().size() / strideBytes > stridesBefore;
    if (!hadHead || bodyHasGrownByAStride)
        noteProgress();
    if (!hadHead && head->isHttp11 && hasItem(head->headers, "Expect", "100-continue"))
        m_stream->output() += "HTTP/1.1 100 Continue\r\n\r\n";
}

void HttpConnection::offer()
{
    stopWaiting();
    m_state = State::Offered;
    const HttpHead head = withPathAsTarget(*m_parser->head());
    const QUrl url = urlOf(head, m_listener.url());
    if (!url.isValid())
        return reject(400, "The request's target or Host header is not valid.");
    if (head.upgrade && hasItem(head.headers, "Upgrade", "websocket"))
        return offerUpgrade(head, url);

    m_keepAlive = head.keepAlive && head.isHttp11;
    HttpRequest request{head.method,
                        head.target,
                        url,
                        head.headers,
                        std::move(m_parser->body()),
                        plainAddress(m_stream->socket().peerAddress()),
                        m_stream->socket().peerPort()};
    m_listener.m_handlers.request(std::make_unique<HttpExchange>(std::move(request), this));
}

void HttpConnection::offerUpgrade(const HttpHead& head, QUrl url)
{
    const QByteArray key = header(head.headers, "Sec-WebSocket-Key").value_or("");
    if (head.method != "GET" || !head.isHttp11 || QByteArray::fromBase64(key).size() != 16)
        return reject(400, "This is not a valid WebSocket handshake.");
    if (!hasItem(head.headers, "Sec-WebSocket-Version", "13"))
        return reject(426, "Only version 13 of WebSocket is spoken here.", {{"Sec-WebSocket-Version", "13"}});

    m_keepAlive = false;
    url.setScheme(m_listener.m_tls ? "wss" : "ws");
    Handshake handshake{.url = url,
                        .headers = head.headers,
                        .peerAddress = plainAddress(m_stream->socket().peerAddress()),
                        .peerPort = m_stream->socket().peerPort(),
                        .target = head.target};
    if (const std::optional<QByteArray> origin = header(head.headers, "Origin"))
        handshake.origin = QString::fromUtf8(*origin);
    m_listener.m_handlers.upgrade(std::make_unique<Upgrade>(std::move(handshake), this));
}

void HttpConnection::begin(int status, Headers headers)
{
    if (!m_stream || isAnswering())
        return;
    m_state = State::Answering;
    const HttpHead* request = m_parser->head();
    const bool hasNoBody = status == 204 || status == 304 || (request && request->method == "HEAD");
    const bool clientKnowsChunks = request && request->isHttp11;
    if (hasNoBody)
        m_framing = Framing::NoBody;
    else if (header(headers, "Content-Length") || !clientKnowsChunks)
        m_framing = Framing::Plain;
    else
        m_framing = Framing::Chunked;
    if (m_framing == Framing::Chunked)
        headers.emplaceBack("Transfer-Encoding", "chunked");
    if (!m_keepAlive)
        headers.emplaceBack("Connection", "close");
    // A relayed answer keeps its server's date.
    if (!header(headers, "Date"))
        headers.emplaceBack("Date", httpDateOfNow());
    m_stream->output() += "HTTP/1.1 " + QByteArray::number(status) + ' ' + reasonPhrase(status) + "\r\n";
    appendHeaders(m_stream->output(), headers);
}

bool HttpConnection::makeRoomFor(qsizetype bytes)
{
    if (!m_stream || bytes <= Allowance::smallAnswer)
        return true;
    // An answer that is larger than the whole allowance may still go, when it is the only one.
    const qsizetype wanted = std::min(m_stream->backlog() + bytes, m_listener.m_options.maxLeavingBytes);
    return m_stream->reserve(m_listener.m_leavingAnswers, wanted);
}

void HttpConnection::write(QByteArrayView bytes)
{
    Footprint::note(this, m_stream, m_state, m_framing);
    if (!m_stream || !isAnswering() || bytes.isEmpty())
        return;
    if (!makeRoomFor(bytes.size()))
        cut();
    else if (m_framing == Framing::Plain)
        m_stream->output().append(bytes);
    else if (m_framing == Framing::Chunked)
        appendChunk(m_stream->output(), bytes);
}

void HttpConnection::end()
{
    if (!m_stream)
        return;
    if (m_framing == Framing::Chunked)
        m_stream->output() += "0\r\n\r\n";
    // Hanging up on a request that is still arriving would reset the connection, and lose the answer.
    const auto readUntilItHangsUp = [](const QByteArray&) { return false; };
    if (m_keepAlive)
        awaitRequest();
    else if (m_parser->isDone())
        cut();
    else
        linger(takeStream(), readUntilItHangsUp);
}

void HttpConnection::respondText(int status, const QString& text, Headers headers)
{
    const QByteArray body = text.toUtf8() + '\n';
    headers += {{"Content-Type", "text/plain; charset=utf-8"},
                {"X-Content-Type-Options", "nosniff"},
                {"Content-Length", QByteArray::number(body.size())}};
    begin(status, std::move(headers));
    write(body);
    end();
}

void HttpConnection::rejectFor(HttpParser::Fault fault)
{
    switch (fault) {
    case HttpParser::Fault::Malformed:
        return reject(400, "This is not an HTTP request. If the address is https:// or wss://, this port has no TLS.");
    case HttpParser::Fault::HeadTooLarge:
        return reject(431, QString("The request's head is over %1 bytes or %2 fields.")
                               .arg(HttpParser::maxHeadBytes)
                               .arg(HttpParser::maxFields));
    case HttpParser::Fault::BodyTooLarge:
        return reject(413, QString("The request's body is over %1 bytes.").arg(m_listener.m_options.maxBodyBytes));
    }
}

void HttpConnection::reject(int status, const QString& text, Headers headers)
{
    stopWaiting();
    m_keepAlive = false;
    respondText(status, text, std::move(headers));
}

void HttpConnection::cut()
{
    if (m_stream)
        linger(takeStream());
}

std::unique_ptr<Stream> HttpConnection::takeStream()
{
    stopWaiting();
    deleteLater();
    if (m_stream)
        m_stream->disconnect(this);
    return std::move(m_stream);
}

LinkLimits HttpConnection::linkLimits() const
{
    return {m_listener.m_options.maxMessageBytes, m_listener.m_arrivingMessages, m_listener.m_options.patience};
}

void HttpConnection::timerEvent(QTimerEvent*)
{
    if (m_parser->head())
        reject(408, "The request's body is arriving too slowly.");
    else
        cut();
}

} // namespace drawbridge::transport
