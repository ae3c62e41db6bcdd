#include "lib/trace/tap/answerlink.h"

#include "lib/base/core/footprint.h"
#include "lib/base/json/jsoncursor.h"
#include "lib/base/transport/sse.h"
#include "lib/protocol/frametype.h"
#include "lib/protocol/httpstatus.h"

namespace drawbridge::tap {
namespace {

/// The member as the value of an event's field, which is one line.
QByteArray eventFieldFrom(QByteArrayView frame, QByteArrayView key)
{
    return unquoted(memberOf(frame, key)).toUtf8().simplified();
}

/// Nothing for a frame that is no refusal.
std::optional<int> statusOfRefusal(QByteArrayView frame)
{
    const FrameType type = frameTypeOf(frame, Side::Server);
    const QString code = unquoted(memberOf(frame, type == FrameType::LimitReached ? "type" : "code"));
    if (type != FrameType::Error && code.isEmpty())
        return std::nullopt;
    return httpStatusOf(code);
}

} // namespace

transport::Handshake handshakeOf(const transport::HttpRequest& request)
{
    transport::Handshake handshake{.url = request.url,
                                   .headers = request.headers,
                                   .peerAddress = request.peerAddress,
                                   .peerPort = request.peerPort,
                                   .target = request.target,
                                   .method = request.method};
    if (const std::optional<QByteArray> origin = transport::header(request.headers, "Origin"))
        handshake.origin = QString::fromUtf8(*origin);
    return handshake;
}

AnswerLink::AnswerLink(std::unique_ptr<transport::HttpExchange> exchange)
    : m_exchange(std::move(exchange)), m_handshake(handshakeOf(m_exchange->request()))
{
    connect(m_exchange.get(), &transport::HttpExchange::drained, this, &Link::drained);
    connect(m_exchange.get(), &transport::HttpExchange::abandoned, this,
            [this] { finish({.code = transport::closecode::goingAway, .byPeer = true}); });
}

void AnswerLink::offerBody()
{
    emit received(m_exchange->request().body, transport::Payload::Text);
}

void AnswerLink::setHead(int status, const transport::Headers& headers)
{
    m_handshake.status = status;
    m_handshake.answerHeaders = headers;
}

void AnswerLink::beginBody()
{
    m_isStreaming = true;
    m_exchange->begin(m_handshake.status, m_handshake.answerHeaders);
}

void AnswerLink::send(QByteArrayView message, transport::Payload)
{
    const bool isStreamedHere = m_isStreaming || m_handshake.url.path().endsWith(u"/chat");
    // A rule that was written for a socket begins its answer so, and a JSON answer is only the turn's last frame.
    if (!isStreamedHere && frameTypeOf(message, Side::Server) == FrameType::Start)
        return;
    const std::optional<int> refusal = m_isStreaming ? std::nullopt : statusOfRefusal(message);
    if (m_handshake.status == 0)
        makeUpHead(isStreamedHere && !refusal);
    if (refusal)
        m_handshake.status = *refusal;
    if (!m_isStreaming)
        return respond(transport::without(m_handshake.answerHeaders, {"Content-Encoding", "ETag"}), message);
    QByteArray record;
    transport::appendSseRecord(record, eventFieldFrom(message, "type"), eventFieldFrom(message, "event_id"), message);
    m_exchange->write(record);
}

void AnswerLink::sendCarried(QByteArrayView, QByteArrayView carrier)
{
    Footprint::note(this, m_exchange, m_handshake.status, m_isStreaming);
    if (m_isStreaming)
        m_exchange->write(carrier);
    else
        respond(m_handshake.answerHeaders, carrier);
}

void AnswerLink::makeUpHead(bool isStream)
{
    transport::Headers headers{{"Content-Type", isStream ? "text/event-stream" : "application/json"},
                               {"Cache-Control", "no-store"}};
    // A page could not read the answer otherwise. It holds only what the fault's own rule says.
    if (m_handshake.origin)
        headers.emplaceBack("Access-Control-Allow-Origin", m_handshake.origin->toUtf8());
    setHead(200, headers);
    if (isStream)
        beginBody();
}

void AnswerLink::respond(const transport::Headers& headers, QByteArrayView body)
{
    m_exchange->respond(m_handshake.status, transport::without(headers, {"Content-Length"}), body);
}

void AnswerLink::close(int code, const QString& reason)
{
    if (m_closure)
        return;
    // After a whole JSON answer, cut() does nothing. Where a fault took that answer, the client must not wait for ever.
    if (code == transport::closecode::normal && m_isStreaming)
        m_exchange->end();
    else
        m_exchange->cut();
    finish({code, reason});
}

void AnswerLink::finish(const transport::Closure& closure)
{
    if (m_closure)
        return;
    m_closure = closure;
    m_reportClose.post();
}

} // namespace drawbridge::tap
