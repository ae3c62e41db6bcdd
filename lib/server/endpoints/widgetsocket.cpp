#include "lib/server/endpoints/widgetsocket.h"

#include "lib/server/endpoints/jsonbody.h"

namespace drawbridge::server {
namespace {

widget::ErrorFrame badFrame(const QString& problem)
{
    return WidgetRefusal{widget::ErrorCode::BadRequest, problem.left(500)}.frame();
}

} // namespace

WidgetSocket::WidgetSocket(std::unique_ptr<transport::Link> link, Admission& admission, QObject* parent)
    : QObject(parent), m_link(std::move(link)), m_admission(admission),
      m_heartbeat(admission.engine().services().realClock)
{
    connect(m_link.get(), &transport::Link::received, this, &WidgetSocket::receive);
    connect(m_link.get(), &transport::Link::drained, this, &WidgetSocket::advance);
    connect(m_link.get(), &transport::Link::closed, this, [this](const transport::Closure& closure) {
        leave(closure);
        deleteLater();
    });
    keepAlive();
}

WidgetSocket::~WidgetSocket()
{
    leave();
    m_link->close(transport::closecode::goingAway);
}

void WidgetSocket::receive(const QByteArray& bytes, transport::Payload payload)
{
    const Result<Json> json = parseFrame(bytes, payload);
    if (!json)
        return answerInOrder(badFrame(json.error().message));
    const Json& key = (*json)["widget_key"];
    if (!key.isNull() || !isBridgeReply(frameTypeOf(*json, Side::Client))) {
        const Result<void, WidgetRefusal> known = m_admission.authenticate(key.string(), m_link->handshake().origin);
        if (!known) {
            leave();
            m_link->send(textForWidget(known.error().frame(), m_admission.engine()));
            return m_link->close(transport::closecode::policyViolation, nameOf(known.error().code));
        }
    }
    receiveAuthenticated(*json, bytes.size());
}

void WidgetSocket::receiveAuthenticated(const Json& json, qsizetype bytes)
{
    const FrameType type = frameTypeOf(json, Side::Client);
    if (classOf(type) == FrameClass::Notice)
        return;
    if (isBridgeReply(type)) {
        // A late reply is dropped, but it too can show which fields are sensitive.
        const Json reply =
            m_sensitive->withheldFrom(json, widget::PageReader(m_admission.engine().workspace()->dialect));
        tools::PageTools* page = m_turn ? m_turn->pageTools() : nullptr;
        if (const Mismatch mismatch = page ? page->deliver(reply) : std::nullopt)
            answerInOrder(badFrame(mismatch->message()));
        return;
    }
    const Result<widget::ClientFrame, DecodeError> frame = widget::readClientFrame(json);
    if (!frame && type == FrameType::ProactiveTick)
        return answerInOrder(widget::ProactiveNone());
    if (!frame)
        return answerInOrder(badFrame(frame.error().message()));
    std::visit(Overloaded{
                   [&](const widget::Message& message) {
                       enqueue({message, bytes, m_admission.engine().services().realClock.utc()});
                   },
                   [&](const widget::ProactiveTick& tick) { answerInOrder(m_admission.answerTick(tick)); },
                   [&](const Unknown&) {
                       const QString named = QString::fromUtf8(json["type"].compact()).left(80);
                       answerInOrder(badFrame(tr("Unknown type %1. A message has no type.").arg(named)));
                   },
                   // These were dealt with above, where a faulty one gets no error.
                   [](const OfClass<FrameClass::Notice, FrameClass::BridgeReply> auto&) {},
               },
               *frame);
}

void WidgetSocket::enqueue(const Unadmitted& next)
{
    const int mostWaiting = m_turn && m_turn->pageTools() ? widget::maxWaitingBehindPage : widget::maxWaiting;
    // A message that waits only for keys stands where the running one would.
    const int waitingBehind = m_awaitsKeys ? m_waitingMessages - 1 : m_waitingMessages;
    const bool isFull = waitingBehind >= mostWaiting || m_waitingBytes + next.bytes > maxWaitingBytes;
    if (isFull)
        ++m_refusedMessages;
    // The visitor hears of a refusal only after the turn, too late to say it again. A flood is not passed on.
    if (m_turn && m_refusedMessages <= Unread::maxKept)
        showToApprovers(next);
    if (isFull)
        return answerInOrder(WidgetRefusal{
            widget::ErrorCode::Busy, tr("Too many messages were waiting, so this one was not run. Send it again.")}
                                 .frame());
    ++m_waitingMessages;
    m_waitingBytes += next.bytes;
    m_waiting.emplace_back(next);
    advance();
}

/// The turn ahead of it may be waiting for a decision that this message would change.
void WidgetSocket::showToApprovers(const Unadmitted& next)
{
    const widget::Message& message = next.message;
    // A widget may not have taken the id from `start` yet.
    const QString& id = message.conversationId.isEmpty() ? m_turn->conversationId() : message.conversationId;
    const Result<engine::ConversationPtr> found = m_admission.engine().find(id);
    // A store that cannot be read is reported when the message has its turn.
    const engine::ConversationPtr conversation = found ? *found : nullptr;
    if (conversation && m_admission.mayContinue(message, conversation->record))
        m_admission.engine().noteUnread(*conversation, UnreadMessage::of(message.message, next.sentAt));
}

void WidgetSocket::answerInOrder(const widget::ServerFrame& frame)
{
    m_waiting.emplace_back(textForWidget(frame, m_admission.engine()));
    advance();
}

void WidgetSocket::advance()
{
    while (!m_turn && !m_waiting.empty() && !m_link->isCongested() && !awaitKeys()) {
        const Waiting next = std::move(m_waiting.front());
        m_waiting.pop_front();
        if (const auto* answer = std::get_if<QByteArray>(&next))
            m_link->send(*answer);
        else
            begin(std::get<Unadmitted>(next));
    }
    m_link->setReading(m_waiting.size() < maxUnanswered);
}

/// Gives true while the first waiting message cannot begin.
bool WidgetSocket::awaitKeys()
{
    auto* first = std::get_if<Unadmitted>(&m_waiting.front());
    if (first && !first->hasAskedForKeys) {
        first->hasAskedForKeys = true;
        m_awaitsKeys = m_admission.awaitKeys(first->message, this, [this] {
            m_awaitsKeys = false;
            advance();
        });
    }
    return m_awaitsKeys;
}

void WidgetSocket::begin(const Unadmitted& next)
{
    const widget::Message& message = next.message;
    --m_waitingMessages;
    m_refusedMessages = 0;
    m_waitingBytes -= next.bytes;
    const transport::Handshake& handshake = m_link->handshake();
    Result<Admitted, WidgetRefusal> admitted =
        m_admission.admit(message, m_admission.addressOf(handshake.peerAddress, handshake.headers), next.sentAt);
    if (!admitted)
        return m_link->send(textForWidget(admitted.error().frame(), m_admission.engine()));
    m_presence.join(admitted->conversation);
    const auto nextRequestId = [this] {
        ++m_requests;
        return QString('r' + QString::number(m_requests));
    };
    const auto answer = [this](const widget::ServerFrame& last) {
        m_link->send(textForWidget(last, m_admission.engine()));
        m_turn.reset();
        advance();
    };
    const WidgetTurn::Outlet outlet{m_link.get(), nextRequestId, answer, m_sensitive};
    m_turn = std::make_shared<WidgetTurn>(m_admission.engine(), message, std::move(*admitted), outlet);
    m_turn->run(next.sentAt);
}

void WidgetSocket::keepAlive()
{
    m_heartbeat.start(m_admission.engine().workspace()->timeouts.heartbeat, [this] {
        m_link->ping();
        keepAlive();
    });
}

void WidgetSocket::leave(const transport::Closure& closure)
{
    m_heartbeat.stop();
    const std::deque<Waiting> behind = std::exchange(m_waiting, {});
    const std::shared_ptr<WidgetTurn> turn = std::exchange(m_turn, nullptr);
    if (!turn)
        return;
    if (closure.byPeer && closure.reason == stopReason)
        return turn->cancel(Withdrawal::VisitorStopped);
    const bool goesOn = turn->leave();
    // What the visitor wrote during the wait, such as a reply to an operator, still gets its turn. After a lost
    // connection it must not, as a widget then sends it again.
    const bool hasSaidGoodbye = closure.byPeer && closure.code != transport::closecode::lost;
    if (!goesOn || !hasSaidGoodbye)
        return;
    for (const Waiting& next : behind) {
        if (const auto* message = std::get_if<Unadmitted>(&next))
            queueInTheEngine(*message, turn->conversationId());
    }
}

void WidgetSocket::queueInTheEngine(const Unadmitted& next, const QString& conversationId)
{
    if (next.message.conversationId != conversationId)
        return;
    const transport::Handshake& handshake = m_link->handshake();
    Result<Admitted, WidgetRefusal> admitted =
        m_admission.admit(next.message, m_admission.addressOf(handshake.peerAddress, handshake.headers), next.sentAt);
    if (!admitted)
        return;
    const auto turn =
        std::make_shared<WidgetTurn>(m_admission.engine(), next.message, std::move(*admitted), WidgetTurn::Outlet());
    turn->run(next.sentAt);
    turn->leave();
}

} // namespace drawbridge::server
