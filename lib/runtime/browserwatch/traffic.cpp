#include "lib/runtime/browserwatch/traffic.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/base/transport/closecode.h"
#include "lib/client/browser/tab.h"

#include <QDateTime>

namespace drawbridge::witness {
namespace {

namespace cdp = browser::cdp;
using trace::Side;

qint64 timeOfHearing()
{
    return QDateTime::currentMSecsSinceEpoch() * 1000;
}

QString originOfUrl(const QString& url)
{
    return QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QString headerValue(const cdp::Headers& headers, QStringView name)
{
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        if (header.key().compare(name, Qt::CaseInsensitive) == 0)
            return header.value();
    }
    return {};
}

QList<trace::Header> listOf(const cdp::Headers& headers)
{
    QList<trace::Header> list;
    for (auto header = headers.begin(); header != headers.end(); ++header)
        list.append({header.key(), header.value()});
    return list;
}

/// The browser tells no method for a socket.
trace::Opening openingOf(const cdp::NetworkRequest& request)
{
    return {.role = trace::Vantage::Browser,
            .url = request.url,
            .origin = headerValue(request.headers, u"Origin"),
            .headers = listOf(request.headers),
            .method = request.method};
}

QByteArray bytesOf(const cdp::GetResponseBody::Reply& reply)
{
    const QByteArray body = reply.body.toUtf8();
    return reply.base64Encoded ? QByteArray::fromBase64(body) : body;
}

bool hasMember(const QByteArray& body, QByteArrayView key)
{
    return !memberOf(body, key).isNull();
}

} // namespace

Traffic::Traffic(browser::Tab& tab) : m_tab(tab)
{
    connect(&tab, &browser::Tab::attached, this, [this] { m_tab.devTools().send(cdp::EnableNetwork()); });
    // The browser does not tell of the ends of what a document leaves behind.
    connect(&tab, &browser::Tab::documentLeft, this, [this] {
        for (const QString& name : m_channels.keys())
            close(name, timeOfHearing());
    });
    listenToSockets();
    listenToStreams();
}

void Traffic::listenToSockets()
{
    browser::DevTools& devTools = m_tab.devTools();
    devTools.listen<cdp::SocketCreated>(this, [this](const auto& event) {
        m_channels.insert(event.requestId, {.request = {.url = event.url}, .start = timeOfHearing()});
    });
    devTools.listen<cdp::SocketHandshakeSent>(this, [this](const auto& event) {
        setWallTime(event);
        if (m_channels.contains(event.requestId))
            m_channels[event.requestId].request.headers = event.request.headers;
    });
    devTools.listen<cdp::SocketHandshakeAnswered>(this, [this](const auto& event) {
        if (!m_channels.contains(event.requestId))
            return;
        m_channels[event.requestId].start = timeOf(event);
        open(event.requestId, headerValue(event.response.headers, u"Sec-WebSocket-Protocol"));
    });
    devTools.listen<cdp::SocketFrameSent>(this, [this](const auto& event) { tellSocketFrame(event, Side::Client); });
    devTools.listen<cdp::SocketFrameReceived>(this,
                                              [this](const auto& event) { tellSocketFrame(event, Side::Server); });
    devTools.listen<cdp::SocketClosed>(this, [this](const auto& event) { close(event.requestId, timeOf(event)); });
}

void Traffic::listenToStreams()
{
    browser::DevTools& devTools = m_tab.devTools();
    devTools.listen<cdp::RequestWillBeSent>(this, [this](const auto& event) { onRequest(event); });
    devTools.listen<cdp::ResponseReceived>(this, [this](const auto& event) { onResponse(event); });
    devTools.listen<cdp::EventSourceMessage>(this, [this](const auto& event) {
        emit framed(event.requestId, timeOf(event), Side::Server, event.data.toUtf8(), false);
    });
    devTools.listen<cdp::DataReceived>(this, [this](const auto& event) {
        readEvents(event.requestId, QByteArray::fromBase64(event.data.toLatin1()), timeOf(event));
    });
    devTools.listen<cdp::LoadingFinished>(this, [this](const auto& event) { onFinished(event.requestId); });
    devTools.listen<cdp::LoadingFailed>(this, [this](const auto& event) { onFailed(event); });
}

void Traffic::tellSocketFrame(const cdp::SocketFrameEvent& event, Side from)
{
    const bool isBinary = event.frame.opcode != cdp::SocketFrame::textOpcode;
    const QByteArray payload = event.frame.payloadData.toUtf8();
    emit framed(event.requestId, timeOf(event), from, isBinary ? QByteArray::fromBase64(payload) : payload, isBinary);
}

void Traffic::onRequest(const cdp::RequestWillBeSent& event)
{
    setWallTime(event);
    const bool isEventSource = event.resourceType == u"EventSource";
    if (!isEventSource && event.resourceType != u"Fetch" && event.resourceType != u"XHR")
        return;
    Channel channel{.request = event.request, .start = timeOf(event), .isEventSource = isEventSource};
    // A request that is redirected is told of again.
    const bool isRepeated = m_channels.contains(event.requestId);
    const bool wasSentOnStream = !isRepeated && sendOnOpenStream(event.request, channel.start);
    if (isRepeated)
        channel.request.postData = m_channels[event.requestId].request.postData;
    else if (wasSentOnStream)
        channel.request.postData.clear();
    const trace::Opening opening = openingOf(channel.request);
    channel.isOfTheProtocols = !wasSentOnStream && trace::isCapturedRequest(opening, channel.request.postData.toUtf8());
    channel.isAnnounced =
        m_channels.value(event.requestId).isAnnounced || isEventSource || trace::isRecordedRequest(opening);
    channel.closing.code = transport::closecode::goingAway;
    m_channels.insert(event.requestId, channel);
    if (channel.isAnnounced)
        emit requested(event.requestId, opening);
}

/// A stream has no way back, so its client sends by further requests. Only a body in the protocol's words is taken
/// for that: the page's other requests are none of our business.
bool Traffic::sendOnOpenStream(const cdp::NetworkRequest& request, qint64 time)
{
    const QByteArray body = request.postData.toUtf8();
    const bool isBridgeReply = hasMember(body, "req_id") && unquoted(memberOf(body, "type")).startsWith(u"page_");
    const bool isMessage = hasMember(body, "widget_key");
    if (!isBridgeReply && !isMessage)
        return false;

    auto newest = m_channels.end();
    for (auto at = m_channels.begin(); at != m_channels.end(); ++at) {
        const bool isOpenStream = at->isOpen && (at->isEventSource || at->reader);
        // A stream that answers one message does not take the next.
        const bool takesIt = isBridgeReply || at->request.postData.isEmpty();
        const bool isNewer = newest == m_channels.end() || at->start > newest->start;
        if (isOpenStream && takesIt && isNewer && originOfUrl(at->request.url) == originOfUrl(request.url))
            newest = at;
    }
    if (newest == m_channels.end())
        return false;
    if (newest->awaitsContent)
        newest->earlyReplies.append(body);
    else
        emit framed(newest.key(), time, Side::Client, body, false);
    return true;
}

void Traffic::onResponse(const cdp::ResponseReceived& event)
{
    const QString& name = event.requestId;
    if (!m_channels.contains(name))
        return;
    Channel& channel = m_channels[name];
    const trace::BodyKind kind = trace::bodyKindOf(event.response.mimeType);
    if (kind != trace::BodyKind::Events && !channel.isOfTheProtocols)
        return close(name, timeOf(event));
    openRequest(name);
    channel.closing.status = event.response.status;
    channel.closing.headers = listOf(event.response.headers);
    channel.hasJsonAnswer = kind == trace::BodyKind::Json;
    if (kind == trace::BodyKind::Other && event.response.status != 204)
        channel.closing.leaveOut(trace::answerIsOfAnotherKind);
    if (kind != trace::BodyKind::Events || channel.isEventSource)
        return;
    channel.reader.emplace();
    channel.awaitsContent = true;
    channel.answered = timeOf(event);
    askForContent(name);
}

void Traffic::openRequest(const QString& name)
{
    open(name, {});
    Channel& channel = m_channels[name];
    const QByteArray body = channel.request.postData.toUtf8();
    if (trace::isRecordedBody(headerValue(channel.request.headers, u"Content-Type"), body)) {
        const trace::Implied type = trace::RequestLine::of(openingOf(channel.request)).typeOfBody(body);
        emit framed(name, channel.start, Side::Client, body, false, type);
    } else if (!body.isEmpty()) {
        channel.closing.leaveOut(trace::whyBodyIsLeftOut(body));
    }
}

void Traffic::onFinished(const QString& name)
{
    const auto channel = m_channels.find(name);
    if (channel == m_channels.end())
        return;
    channel->closing.code = transport::closecode::normal;
    channel->closedBy = Side::Server;
    if (channel->hasJsonAnswer)
        askForJson(name);
    else
        end(name, timeOfHearing());
}

void Traffic::onFailed(const cdp::LoadingFailed& event)
{
    const auto channel = m_channels.find(event.requestId);
    if (channel == m_channels.end())
        return;
    if (channel->isOfTheProtocols && !channel->isOpen)
        openRequest(event.requestId);
    if (!event.canceled) {
        channel->closing.code = transport::closecode::lost;
        channel->closing.reason = event.errorText;
        channel->closedBy = Side::Server;
    }
    end(event.requestId, timeOfHearing());
}

void Traffic::askForJson(const QString& name)
{
    m_tab.devTools().send(cdp::GetResponseBody{name}, this, [this, name, time = timeOfHearing()](const auto& whole) {
        const auto channel = m_channels.find(name);
        if (channel == m_channels.end())
            return;
        const QByteArray answer = whole ? bytesOf(*whole) : QByteArray();
        const trace::RequestLine line = trace::RequestLine::of(openingOf(channel->request));
        if (!whole || answer.size() > trace::maxRecordedBodyBytes || !answer.isValidUtf8())
            channel->closing.leaveOut("the answer is too large, or the browser did not keep it");
        else if (!answer.isEmpty())
            emit framed(name, time, Side::Server, answer, false, line.typeOfAnswer(channel->closing.status, answer));
        close(name, time);
    });
}

void Traffic::askForContent(const QString& name)
{
    m_tab.devTools().send(cdp::StreamContent{name}, this, [this, name](const auto& streamed) {
        if (streamed)
            return takeFirstContent(name, QByteArray::fromBase64(streamed->bufferedData.toLatin1()));
        // A short answer has ended before it could be asked for.
        m_tab.devTools().send(cdp::GetResponseBody{name}, this, [this, name](const auto& whole) {
            const QString type = trace::headerValue(m_channels.value(name).closing.headers, u"Content-Type");
            takeFirstContent(name, whole ? trace::streamAsSent(type, bytesOf(*whole)) : QByteArray());
        });
    });
}

void Traffic::takeFirstContent(const QString& name, const QByteArray& content)
{
    // The page has read these events already, and may have acted on them.
    readEvents(name, content, m_channels.value(name).answered);
    const auto channel = m_channels.find(name);
    if (channel == m_channels.end())
        return;
    channel->awaitsContent = false;
    for (const QByteArray& reply : std::exchange(channel->earlyReplies, {}))
        emit framed(name, timeOfHearing(), Side::Client, reply, false);
    if (channel->hasEnded)
        close(name, timeOfHearing());
}

void Traffic::readEvents(const QString& name, const QByteArray& bytes, qint64 time)
{
    const auto channel = m_channels.find(name);
    if (channel == m_channels.end())
        return;
    std::optional<transport::SseReader>& reader = channel->reader;
    if (!reader)
        return;
    const Result<QList<transport::SseEvent>> events = reader->feed(bytes);
    if (!events) {
        channel->closing.leaveOut(trace::whyEventsAreLeftOut(transport::SseReader::maxEventBytes));
        return close(name, time);
    }
    for (const transport::SseEvent& event : *events)
        emit framed(name, time, Side::Server, event.data, false);
}

void Traffic::open(const QString& name, const QString& subprotocol)
{
    Channel& channel = m_channels[name];
    channel.isOpen = true;
    trace::Opening opening = openingOf(channel.request);
    opening.subprotocol = subprotocol;
    emit opened(name, channel.start, opening);
}

void Traffic::end(const QString& name, qint64 time)
{
    const auto channel = m_channels.find(name);
    if (channel != m_channels.end() && channel->awaitsContent)
        channel->hasEnded = true;
    else
        close(name, time);
}

void Traffic::close(const QString& name, qint64 time)
{
    const Channel channel = m_channels.take(name);
    if (channel.isOpen || channel.isAnnounced)
        emit closed(name, time, channel.closedBy, channel.closing);
}

void Traffic::setWallTime(const cdp::RequestEvent& event)
{
    m_timeOffset = event.wallTime - event.timestamp;
}

qint64 Traffic::timeOf(const cdp::NetworkEvent& event) const
{
    return qRound64((event.timestamp + m_timeOffset) * 1e6);
}

} // namespace drawbridge::witness
