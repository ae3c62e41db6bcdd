#include "lib/client/conformance/playedserver.h"

#include "lib/client/conformance/waiting.h"

#include <QDeadlineTimer>

namespace drawbridge::conformance {
namespace {

bool isTick(const Json& frame)
{
    return frameTypeOf(frame, Side::Client) == FrameType::ProactiveTick;
}

} // namespace

PlayedServer::Visitor::Visitor(PlayedServer& server)
    : link({[this, &server](const Json& frame) { server.hear(*this, frame); }})
{}

PlayedServer::PlayedServer(Logbook& logbook, widget::Dialect dialect)
    : m_logbook(logbook), m_dialect(std::move(dialect))
{}

Result<QUrl> PlayedServer::listen(quint16 port)
{
    const auto upgrade = [this](std::unique_ptr<transport::Upgrade> offered) { admit(*offered); };
    const auto request = [](std::unique_ptr<transport::HttpExchange> exchange) {
        exchange->respondText(404, "This is drawbridge check --widget. It takes only a widget's WebSocket, on /ws.");
    };
    auto listener = transport::Listener::open({.port = port}, {upgrade, request});
    if (!listener)
        return Error{listener.error().message};
    m_listener = std::move(*listener);
    return m_listener->url();
}

void PlayedServer::admit(transport::Upgrade& upgrade)
{
    m_visitors.remove_if([this](const Visitor& each) { return each.link.closure() && &each != m_current; });
    if (upgrade.handshake().url.path().endsWith(u"/v2/ws"))
        return upgrade.refuse(404, "This check speaks the widget protocol, on /ws.");
    if (m_visitors.size() == maxVisitors)
        return upgrade.refuse(503, "Too many sockets are open.");
    m_hasHadVisitor = true;
    // A browser hangs up unless one of the subprotocols that it offers is chosen.
    std::unique_ptr<transport::Link> link = upgrade.accept(upgrade.offeredSubprotocols().value(0));
    m_visitors.emplace_back(*this).link.adopt(m_logbook.accept(std::move(link)));
}

void PlayedServer::hear(Visitor& visitor, const Json& frame)
{
    if (onFrame)
        onFrame(frame);
    const FrameType type = frameTypeOf(frame, Side::Client);
    // A wrong type on a message is for lint to report, and is no reason to wait for ever.
    const bool isMessage = type == FrameType::Message || (type == FrameType::Unknown && frame["message"].isString());
    if (isMessage || isTick(frame)) {
        if (visitor.waiting.size() < widget::maxWaiting)
            visitor.waiting.push_back(frame);
        return answerTicks(visitor);
    }
    const qsizetype request = m_requestIds.indexOf(frame["req_id"].text());
    const bool isForEarlierRequest = request >= 0 && request < m_requestIds.size() - 1;
    if (&visitor == m_current && type == m_awaited && !isForEarlierRequest && m_reply.isNull())
        m_reply = frame;
}

void PlayedServer::answerTicks(Visitor& visitor)
{
    if (m_isInTurn && &visitor == m_current)
        return;
    while (!visitor.waiting.empty() && isTick(visitor.waiting.front())) {
        visitor.waiting.pop_front();
        visitor.link.send(widget::serialize(widget::ServerFrame(widget::ProactiveNone())));
    }
}

Json PlayedServer::awaitMessage(Millis patience)
{
    const auto hasMessage = [this](const Visitor& each) {
        return !each.waiting.empty() && (!m_current || &each == m_current);
    };
    const QDeadlineTimer deadline(patience);
    runUntil([&] { return std::ranges::any_of(m_visitors, hasMessage) || hasWidgetLeft() || deadline.hasExpired(); });
    const auto visitor = std::ranges::find_if(m_visitors, hasMessage);
    if (visitor == m_visitors.end())
        return {};
    m_current = &*visitor;
    m_isInTurn = true;
    Json message = visitor->waiting.front();
    visitor->waiting.pop_front();
    return message;
}

void PlayedServer::send(const Json& frame)
{
    m_current->link.send(widget::inTheirWords(frame, m_dialect).compact());
}

void PlayedServer::endTurn(const widget::Done& done)
{
    send(done);
    m_isInTurn = false;
    answerTicks(*m_current);
}

bool PlayedServer::hasWidgetLeft() const
{
    return m_current && m_current->link.closure();
}

Json PlayedServer::ask(const widget::ServerFrame& request)
{
    m_requestIds.append(QString("check-%1").arg(m_requestIds.size() + 1));
    Json frame = widget::frameJson(request);
    frame.set("req_id", m_requestIds.last());
    m_awaited = replyTypeOf(frameTypeOf(frame, Side::Server));
    m_reply = {};
    send(frame);
    // A little past the deadline, so that lint sees it pass.
    const QDeadlineTimer deadline(widget::bridgeDeadline + Millis(500));
    runUntil([&] { return !m_reply.isNull() || hasWidgetLeft() || deadline.hasExpired(); });
    m_awaited = FrameType::None;
    m_silences = m_reply.isNull() ? m_silences + 1 : 0;
    return m_reply;
}

} // namespace drawbridge::conformance
