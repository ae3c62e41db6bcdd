#include "lib/trace/proxy/httprelay.h"

#include "lib/base/transport/dialer.h"
#include "lib/base/transport/failures.h"
#include "lib/base/transport/urls.h"

#include <QTimer>

namespace drawbridge::proxy {

using namespace transport;

Headers endToEnd(const Headers& headers)
{
    const QList<QByteArray> alwaysOfOneHop{"Connection", "Keep-Alive",        "Proxy-Connection", "TE",
                                           "Trailer",    "Transfer-Encoding", "Upgrade"};
    // The Connection field may name more.
    return without(headers, alwaysOfOneHop + headerItems(headers, "Connection"));
}

HttpRelay::HttpRelay(std::unique_ptr<HttpExchange> exchange, const Endpoint& upstream, QObject* parent)
    : QObject(parent), m_exchange(std::move(exchange)), m_upstream(upstream.url)
{
    connect(m_exchange.get(), &HttpExchange::abandoned, this, &HttpRelay::finish);
    QTimer::singleShot(DialRequest().timeout, this, [this] {
        if (!m_stream && m_exchange)
            fail(describeSilence(m_upstream));
    });
    openStream(upstream, this, [this](ConnectedStream stream) {
        if (!m_exchange)
            return;
        if (stream)
            sendRequest(std::move(*stream));
        else
            fail(stream.error().message);
    });
}

void HttpRelay::sendRequest(std::unique_ptr<Stream> stream)
{
    const HttpRequest& request = m_exchange->request();
    Headers headers = without(endToEnd(request.headers), {"Host", "Expect", "Content-Length"});
    headers.emplaceFront("Host", hostField(m_upstream));
    if (!request.body.isEmpty() || header(request.headers, "Content-Length"))
        headers.emplaceBack("Content-Length", QByteArray::number(request.body.size()));
    headers.emplaceBack("Connection", "close");

    m_stream = std::move(stream);
    m_stream->output() += request.method + ' ' + request.target + " HTTP/1.1\r\n";
    appendHeaders(m_stream->output(), headers);
    m_stream->output() += request.body;
    connect(m_stream.get(), &Stream::readable, this, &HttpRelay::readResponse);
    connect(m_exchange.get(), &HttpExchange::drained, m_stream.get(), &Stream::wake);
    awaitResponse();
}

void HttpRelay::awaitResponse()
{
    const bool isHead = m_exchange->request().method == "HEAD";
    const HttpParser::Kind kind = isHead ? HttpParser::Kind::ResponseToHead : HttpParser::Kind::Response;
    // The body is passed on as it comes, so it needs no limit.
    m_parser.emplace(kind, std::numeric_limits<qsizetype>::max());
    m_stream->wake();
}

void HttpRelay::readResponse()
{
    if (m_exchange->isCongested())
        return;
    QByteArray input = m_stream->read();
    if (!m_parser->parse(input))
        return fail(tr("The answer of %1 is not valid HTTP.").arg(hostAndPort(m_upstream)));
    m_stream->unread(input);

    if (const HttpHead* head = m_parser->head()) {
        const bool isInterim = head->status < 200;
        if (isInterim)
            return awaitResponse();
        if (!m_begun)
            m_exchange->begin(head->status, endToEnd(head->headers));
        m_begun = true;
        m_exchange->write(m_parser->body());
        m_parser->body().clear();
    }
    if (m_parser->isDone() || (m_stream->isLost() && m_parser->endsWithConnection())) {
        m_exchange->end();
        finish();
    } else if (m_stream->isLost()) {
        fail(tr("%1 hung up before the end of its answer.").arg(hostAndPort(m_upstream)));
    }
}

void HttpRelay::fail(const QString& message)
{
    // An answer that has begun is cut, as the server's was.
    if (!m_begun)
        m_exchange->respondText(502, noAnswerText);
    finish();
    emit failed(message);
}

void HttpRelay::finish()
{
    m_exchange.reset();
    m_stream.reset();
    deleteLater();
}

} // namespace drawbridge::proxy
