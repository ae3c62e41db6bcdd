#include "lib/client/simulator/sessionoverhttp.h"

#include "lib/base/transport/httpparser.h"
#include "lib/client/simulator/foreignframes.h"

#include <QPointer>

namespace drawbridge::client {

struct SessionOverHttp::Request : QObject {
    struct Event {
        QString id;
        FrameType type = FrameType::Unknown;
        QByteArray data;
    };

    Purpose purpose = Purpose::Chat;
    QString sessionId;
    std::unique_ptr<transport::Link> link;
    /// The answer, when it is no frame of the protocol: a refusal's body, or a page of text.
    QByteArray plainAnswer;
    /// The events that have not been passed on yet.
    std::deque<Event> events;
    /// The client has been told whether the request was accepted.
    bool isAnswered = false;
    /// It began behind another stream, and has so far only repeated that one.
    bool isCatchingUp = false;
    /// A turn has begun, or been promised, and has not ended.
    bool owesTurnEnd = false;
    bool wasCompleted = false;
    /// The code of the error frame that came last.
    QString errorCode;
    bool hasEnded = false;
    bool isDiscarded = false;

    /// Hangs up. It may be called from the link's own signals.
    void discard()
    {
        isDiscarded = true;
        if (link && !hasEnded)
            link->close(transport::closecode::goingAway);
        deleteLater();
    }
};

namespace {

/// For a refusal that names no code of its own.
QString errorCodeOfStatus(int status)
{
    using enum session::ErrorCode;
    static const QHash<int, session::ErrorCode> codes{{400, BadRequest}, {401, Unauthorized},   {403, Forbidden},
                                                      {404, NotFound},   {409, AlreadyDecided}, {410, Expired},
                                                      {422, BadRequest}, {429, Busy},           {503, Unavailable}};
    return codes.contains(status) ? nameOf(codes[status]) : QString();
}

} // namespace

SessionOverHttp::SessionOverHttp(transport::Dialer& dialer, transport::DialRequest server, widget::Dialect dialect)
    : m_dialer(dialer), m_server(std::move(server)),
      m_dialect(std::move(dialect)), m_handshake{m_server.url, m_server.headers, m_server.origin}
{
    tell(session::Connected());
}

SessionOverHttp::~SessionOverHttp() = default;

void SessionOverHttp::send(QByteArrayView message, transport::Payload)
{
    if (m_closure)
        return;
    const Result<Json> parsed = Json::parse(message);
    const Json frame = parsed ? widget::inOurWords(*parsed, m_dialect) : Json();
    switch (frame.isObject() ? frameTypeOf(frame, Side::Client) : FrameType::Unknown) {
    case FrameType::Auth:
        m_token = frame["token"].string();
        return tell(session::AuthOk());
    case FrameType::Ping:
        ++m_pongsOwed;
        return answerPings();
    case FrameType::Pong:
        return;
    case FrameType::Chat:
    case FrameType::PushMessage:
        return postChat(frame);
    case FrameType::Subscribe:
        return postResume(frame);
    case FrameType::Stop:
        return postCommand(frame, "terminate");
    case FrameType::Approval:
        return postCommand(frame, "approvals");
    default:
        // It is for the server to say what is wrong with it.
        return post(Purpose::Chat, m_server.url, message.toByteArray(), {});
    }
}

QByteArray SessionOverHttp::bodyOf(const Json& frame) const
{
    Json body = widget::inTheirWords(frame, m_dialect);
    body.remove("type");
    return body.compact();
}

void SessionOverHttp::postChat(const Json& frame)
{
    post(Purpose::Chat, m_server.url, bodyOf(frame), frame["session_id"].string());
}

void SessionOverHttp::postResume(Json frame)
{
    const QByteArray lastEventId = frame["last_event_id"].string().toUtf8();
    frame.remove("last_event_id");
    // A subscription takes the place of the one before, and may ask for its events again.
    for (Request* stream : std::exchange(m_streams, {}))
        stream->discard();
    post(Purpose::Resume, m_server.url, bodyOf(frame), frame["session_id"].string(), {{"Last-Event-ID", lastEventId}});
}

void SessionOverHttp::postCommand(Json frame, const QString& topic)
{
    const QString sessionId = frame["session_id"].string();
    frame.remove("session_id");
    QUrl url = m_server.url.adjusted(QUrl::StripTrailingSlash).adjusted(QUrl::RemoveFilename);
    const QString encodedId = QString::fromLatin1(QUrl::toPercentEncoding(sessionId));
    url.setPath(url.path(QUrl::FullyEncoded) + "sessions/" + encodedId + '/' + topic, QUrl::TolerantMode);
    post(Purpose::Command, url, bodyOf(frame), sessionId);
}

void SessionOverHttp::post(Purpose purpose, const QUrl& url, const QByteArray& body, const QString& sessionId,
                           transport::Headers headers)
{
    auto* request = new Request;
    request->setParent(this);
    request->purpose = purpose;
    request->sessionId = sessionId;
    request->isCatchingUp = !m_streams.isEmpty();
    QList<Request*>& itsLike = purpose == Purpose::Command ? m_commands : m_streams;
    itsLike.append(request);

    if (m_token)
        headers.emplaceBack("Authorization", "Bearer " + m_token->toUtf8());
    transport::DialRequest dial = m_server;
    dial.url = url;
    dial.headers += headers;
    dial.isPost = true;
    m_dialer.dial(dial, request, [this, request, body](transport::Dialed link) {
        if (request->isDiscarded)
            return;
        if (!link)
            return onUnreachable(*request, link.error().message);
        request->link = std::move(*link);
        connect(request->link.get(), &Link::received, request,
                [this, request](const QByteArray& message) { onMessage(*request, message); });
        connect(request->link.get(), &Link::closed, request,
                [this, request](const transport::Closure& closure) { onClosed(*request, closure); });
        request->link->send(body);
        request->link->setReading(m_reading);
    });
}

void SessionOverHttp::onUnreachable(Request& request, const QString& problem)
{
    // The message has certainly not arrived, which a mere break would leave in doubt. All else is sent again by itself.
    if (request.purpose == Purpose::Chat)
        tell(session::ErrorFrame{{}, problem});
    end({.byPeer = true});
}

void SessionOverHttp::onMessage(Request& request, const QByteArray& message)
{
    if (request.isDiscarded)
        return;
    const Result<Json> frame = Json::parse(widget::textInOurWords(message, m_dialect));
    const bool isFrame = frame && (*frame)["type"].isString();
    const FrameType type = isFrame ? frameTypeOf(*frame, Side::Server) : FrameType::Unknown;
    const bool isError = type == FrameType::Error || (frame && isUntypedError(*frame));
    const bool mayBeRefusal = !request.isAnswered && (!isFrame || isError);
    if (request.purpose == Purpose::Command || mayBeRefusal) {
        // What it means depends on the status, which comes with the end of the answer.
        request.plainAnswer = message;
        return;
    }
    if (!isFrame && !isError)
        return;

    if (classOf(type) == FrameClass::Acceptance) {
        // A stream may say so again for each queued turn, but its request gets one answer.
        if (!request.isAnswered)
            m_inbox.push_back(message);
        request.isAnswered = true;
        request.wasCompleted = (*frame)["status"].string() == nameOf(session::Status::Completed);
        request.owesTurnEnd = !request.wasCompleted;
    } else if (isError) {
        request.errorCode = readError(*frame).code;
        m_inbox.push_back(message);
    } else if (!isHeartbeat(type)) {
        if (request.sessionId.isEmpty())
            request.sessionId = (*frame)["session_id"].string();
        acknowledge(request, session::Status::Running);
        if (isEvent(type))
            request.owesTurnEnd = type != FrameType::MessageStop && !request.wasCompleted;
        request.events.push_back({session::readEnvelope(*frame).eventId, type, message});
    }
    m_deliver.post();
    advance();
}

/// Another server may begin its stream with the first event.
void SessionOverHttp::acknowledge(Request& request, session::Status status)
{
    if (!request.isAnswered)
        tell(session::Subscribed{request.sessionId, status});
    request.isAnswered = true;
}

void SessionOverHttp::onClosed(Request& request, const transport::Closure& closure)
{
    if (request.isDiscarded)
        return;
    request.hasEnded = true;
    const int status = request.link->handshake().status;
    const bool isWhole = closure.code == transport::closecode::normal && status != 0;
    // A fault that answers in the server's place gives no status.
    const bool isRefusal = status >= 300 || (status == 0 && !request.plainAnswer.isEmpty());
    const bool isNoStream = request.purpose != Purpose::Command && !request.isAnswered;
    const bool hadNothingToReplay = request.purpose == Purpose::Resume && request.plainAnswer.isEmpty();
    if (isRefusal || (isWhole && isNoStream && !hadNothingToReplay))
        refuse(request, status);
    else if (request.errorCode == nameOf(session::ErrorCode::Unauthorized))
        end({transport::closecode::policyViolation, {}, true});
    else if (!isWhole || request.owesTurnEnd)
        end({isWhole ? transport::closecode::lost : closure.code, {}, closure.byPeer});
    else if (isNoStream)
        acknowledge(request, session::Status::Completed);

    if (m_commands.removeOne(&request))
        request.discard();
    answerPings();
    advance();
}

void SessionOverHttp::refuse(const Request& request, int status)
{
    const Result<Json> answer = Json::parse(request.plainAnswer);
    const bool tellsOfError = answer && (isUntypedError(*answer) || (*answer)["type"].isString());
    ErrorWords error = answer ? readError(*answer) : ErrorWords();
    if (status >= 300) {
        if (error.code.isEmpty() || status == 401)
            error.code = errorCodeOfStatus(status);
        if (error.message.isEmpty())
            error.message = QString("HTTP %1 %2").arg(status).arg(transport::reasonPhrase(status));
    } else if (!tellsOfError) {
        error.message = tr("The answer is no text/event-stream of the session protocol's events.");
    }
    tell(session::ErrorFrame{error.code, error.message});
    // A command is also forbidden when the decision is an operator's, which is no reason to leave.
    const bool shutsOut = status == 401 || (status == 403 && request.purpose != Purpose::Command);
    if (shutsOut)
        end({transport::closecode::policyViolation, {}, true});
}

void SessionOverHttp::advance()
{
    while (!m_streams.isEmpty()) {
        Request& oldest = *m_streams.first();
        passOnEvents(oldest);
        const Request* next = m_streams.value(1);
        const bool nextRepeatsIt = next && !next->events.empty() && m_passedOn.contains(next->events.front().id);
        if (!oldest.hasEnded && !nextRepeatsIt)
            return;
        m_streams.takeFirst()->discard();
    }
}

void SessionOverHttp::passOnEvents(Request& stream)
{
    for (const Request::Event& event : std::exchange(stream.events, {})) {
        if (stream.isCatchingUp && m_passedOn.contains(event.id))
            continue;
        stream.isCatchingUp = false;
        // A stream that is opened from now on begins with this turn at the earliest.
        if (event.type == FrameType::MessageStart && m_streams.size() == 1)
            m_passedOn.clear();
        if (!event.id.isEmpty())
            m_passedOn.insert(event.id);
        m_inbox.push_back(event.data);
        m_deliver.post();
    }
}

/// On a socket, a pong shows that the server has read all that came before the ping. It shows the same here.
void SessionOverHttp::answerPings()
{
    for (; m_pongsOwed > 0 && m_commands.isEmpty(); --m_pongsOwed)
        tell(session::Pong());
}

void SessionOverHttp::tell(const session::ServerFrame& frame)
{
    if (m_closure)
        return;
    m_inbox.push_back(session::serialize(frame));
    m_deliver.post();
}

void SessionOverHttp::close(int code, const QString& reason)
{
    m_inbox.clear();
    for (const Request* request : m_streams + m_commands) {
        if (request->link && code == transport::closecode::lost)
            request->link->abort();
    }
    end({code, reason});
}

void SessionOverHttp::end(const transport::Closure& closure)
{
    m_deliver.post();
    if (m_closure)
        return;
    m_closure = closure;
    for (Request* request : m_streams + m_commands)
        request->discard();
    m_streams.clear();
    m_commands.clear();
}

void SessionOverHttp::setReading(bool reading)
{
    m_reading = reading;
    for (const Request* stream : std::as_const(m_streams)) {
        if (stream->link)
            stream->link->setReading(reading);
    }
    m_deliver.post();
}

void SessionOverHttp::deliver()
{
    const QPointer<SessionOverHttp> alive(this);
    while (m_reading && !m_inbox.empty()) {
        const QByteArray message = std::move(m_inbox.front());
        m_inbox.pop_front();
        emit received(message, transport::Payload::Text);
        if (!alive)
            return;
    }
    if (m_closure && m_inbox.empty() && !m_hasReportedClose) {
        m_hasReportedClose = true;
        emit closed(*m_closure);
    }
}

} // namespace drawbridge::client
