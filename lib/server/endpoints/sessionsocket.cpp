#include "lib/server/endpoints/sessionsocket.h"

#include "lib/base/core/footprint.h"
#include "lib/base/transport/listener.h"
#include "lib/server/endpoints/jsonbody.h"

namespace drawbridge::server {

SessionSocket::SessionSocket(std::unique_ptr<transport::Link> link, Sessions& sessions, QObject* parent)
    : QObject(parent), m_link(std::move(link)), m_sessions(sessions), m_clock(sessions.engine().services().realClock),
      m_heartbeatInterval(sessions.engine().workspace()->timeouts.heartbeat), m_authDeadline(m_clock),
      m_heartbeat(m_clock), m_revocation(sessions.engine().store(), m_clock)
{
    connect(m_link.get(), &transport::Link::received, this, &SessionSocket::receive);
    connect(m_link.get(), &transport::Link::drained, this, &SessionSocket::pumpAll);
    connect(m_link.get(), &transport::Link::heldChanged, this, [this](bool held) {
        m_authDeadline.setPaused(held);
        m_heartbeat.setPaused(held);
    });
    connect(m_link.get(), &transport::Link::closed, this, [this] {
        m_closed = true;
        deleteLater();
    });
    if (const OrRefusal<void> allowed = sessions.checkOrigin(m_link->handshake().origin); !allowed) {
        refuseAndClose(allowed.error());
        return;
    }
    const Millis authTime = sessions.engine().workspace()->timeouts.auth;
    send(session::Connected{randomUuid(), m_heartbeatInterval.count(), authTime.count(),
                            transport::maxClientMessageBytes});
    m_authDeadline.start(authTime, [this] {
        refuseAndClose({session::ErrorCode::Unauthorized, tr("No auth frame came in time.")});
    });
    m_heartbeat.start(m_heartbeatInterval, [this] { keepAlive(); });
}

SessionSocket::~SessionSocket()
{
    m_link->close(transport::closecode::goingAway);
}

bool SessionSocket::canTake()
{
    return !m_closed && checkToken() && !m_link->isCongested();
}

void SessionSocket::take(QByteArrayView, QByteArrayView frame)
{
    Footprint::note(static_cast<Outlet*>(this), m_link, m_claims, m_closed);
    m_link->send(frame);
}

void SessionSocket::receive(const QByteArray& bytes, transport::Payload payload)
{
    m_unansweredPings = 0;
    // The watch may be a second late, and nothing is to be done for a revoked token even then.
    if (m_claims) {
        if (const OrRefusal<void> valid = checkNotRevoked(*m_claims, m_sessions.engine().store()); !valid)
            return refuseAndClose(valid.error());
    }
    const Result<Json> json = parseFrame(bytes, payload);
    const auto frame = json ? session::readClientFrame(*json) : DecodeError{{}, json.error().message};
    if (frame && std::holds_alternative<session::Pong>(*frame))
        return;
    if (frame && std::holds_alternative<session::Ping>(*frame))
        return send(session::Pong());
    if (json && (*json)["type"].string() == session::Auth::type)
        return authenticate(frame ? std::get<session::Auth>(*frame) : session::Auth());
    if (!m_claims)
        return refuseAndClose({session::ErrorCode::Unauthorized, tr("Send auth first.")});
    if (!checkToken())
        return;
    const QString sessionId = json ? (*json)["session_id"].string().left(200) : QString();
    if (frame)
        handle(*frame, sessionId);
    else
        refuse({session::ErrorCode::BadRequest, frame.error().message()}, sessionId);
}

void SessionSocket::authenticate(const session::Auth& auth)
{
    // A key may have to be fetched, and the frames behind this one must not overtake it.
    setAwaitingAnswer(true);
    m_authDeadline.stop();
    m_sessions.authenticate(auth.token, this, std::bind_front(&SessionSocket::signIn, this));
}

void SessionSocket::signIn(const OrRefusal<Claims>& claims)
{
    setAwaitingAnswer(false);
    if (m_closed)
        return;
    if (!claims)
        return refuseAndClose(claims.error());
    if (m_claims && m_claims->owner() != claims->owner())
        return refuseAndClose({session::ErrorCode::Unauthorized, tr("A fresh token must be for the same user.")});
    m_claims = *claims;
    m_revocation.watch(*m_claims, [this](const SessionRefusal& refusal) { refuseAndClose(refusal); });
    send(session::AuthOk{m_claims->subject});
}

void SessionSocket::handle(const session::ClientFrame& frame, const QString& sessionId)
{
    const Claims& user = *m_claims;
    const auto answered = [this, sessionId](const OrRefusal<void>& outcome) {
        setAwaitingAnswer(false);
        if (!outcome)
            refuse(outcome.error(), sessionId);
    };
    const auto joined = [this, sessionId](const OrRefusal<Joining>& joining) {
        setAwaitingAnswer(false);
        if (joining)
            follow(*joining);
        else
            refuse(joining.error(), sessionId);
    };
    const bool mayFollow =
        !std::holds_alternative<session::Stop>(frame) && !std::holds_alternative<session::ApprovalFrame>(frame);
    if (mayFollow && !makeRoomFor(sessionId))
        return refuse(
            {session::ErrorCode::Busy, tr("This connection already follows %1 running sessions.").arg(maxFollowed)},
            sessionId);
    const auto refuseType = [&] {
        answered(SessionRefusal{session::ErrorCode::BadRequest, tr("The frame's type is missing or unknown.")});
    };
    // Nothing more is read until this frame has its answer, which keeps the answers in order.
    setAwaitingAnswer(true);
    std::visit(
        Overloaded{[&](const session::Chat& chat) { m_sessions.chat(user, chat, this, joined); },
                   [&](const session::PushMessage& push) { m_sessions.push(user, push, this, joined); },
                   [&](const session::ApprovalFrame& approval) { m_sessions.decide(user, approval, this, answered); },
                   [&](const session::Stop& stop) { answered(m_sessions.stop(user, stop.sessionId)); },
                   [&](const session::Subscribe& subscribe) {
                       const OrRefusal<Joining> joining = m_sessions.subscribe(user, subscribe);
                       if (joining)
                           unfollow(sessionId);
                       joined(joining);
                   },
                   // These are answered before they get here.
                   [&](const OfClass<FrameClass::Handshake, FrameClass::Heartbeat> auto&) { refuseType(); },
                   [&](const Unknown&) { refuseType(); }},
        frame);
}

bool SessionSocket::makeRoomFor(const QString& sessionId)
{
    if (m_subscriptions.contains(sessionId))
        return true;
    if (m_subscriptions.size() >= maxFollowed) {
        for (const QString& id : m_subscriptions.keys()) {
            if (m_subscriptions[id]->isIdle())
                unfollow(id);
        }
    }
    return m_subscriptions.size() < maxFollowed;
}

void SessionSocket::follow(const Joining& joining)
{
    send(joining.acknowledgement);
    m_presence.join(joining.session->conversation());
    const QString id = joining.session->id();
    Subscription* subscription = m_subscriptions.value(id);
    if (subscription) {
        subscription->keepFollowing();
    } else {
        subscription = new Subscription(joining, *this, m_sessions.engine(), this);
        m_subscriptions.insert(id, subscription);
        connect(subscription, &Subscription::stalled, this,
                [this, id](const SessionRefusal& reason) { refuse(reason, id); });
        connect(subscription, &Subscription::ended, this, [this, id](const std::optional<SessionRefusal>& reason) {
            unfollow(id);
            if (reason)
                refuse(*reason, id);
        });
    }
    subscription->pump();
}

void SessionSocket::unfollow(const QString& sessionId)
{
    if (Subscription* subscription = m_subscriptions.take(sessionId))
        subscription->discard();
}

void SessionSocket::pumpAll()
{
    m_repliesWhileCongested = 0;
    updateReading();
    // The first to be served changes each time, so that one busy session cannot starve the others.
    QList<Subscription*> all = m_subscriptions.values();
    if (all.isEmpty())
        return;
    ++m_drains;
    const auto first = static_cast<qsizetype>(m_drains % all.size());
    std::rotate(all.begin(), all.begin() + first, all.end());
    for (Subscription* subscription : std::as_const(all))
        subscription->pump();
}

/// An idle socket outlives its token, so that a fresh auth can renew it; its next event or request ends it.
bool SessionSocket::checkToken()
{
    const bool valid = m_clock.utc() < m_claims->expiresAt;
    if (!valid)
        refuseAndClose({session::ErrorCode::Unauthorized, tr("The token has expired.")});
    return valid;
}

void SessionSocket::keepAlive()
{
    constexpr int mostUnansweredPings = 2;
    if (m_unansweredPings == mostUnansweredPings) {
        m_closed = true;
        return m_link->close(transport::closecode::heartbeatTimeout, "heartbeat timeout");
    }
    ++m_unansweredPings;
    send(session::Ping());
    m_heartbeat.start(m_heartbeatInterval, [this] { keepAlive(); });
}

void SessionSocket::send(const session::ServerFrame& frame)
{
    m_link->send(session::serialize(frame));
    if (m_link->isCongested()) {
        ++m_repliesWhileCongested;
        updateReading();
    }
}

void SessionSocket::refuse(const SessionRefusal& refusal, const QString& sessionId)
{
    send(session::ErrorFrame{nameOf(refusal.code), refusal.message, sessionId});
}

void SessionSocket::refuseAndClose(const SessionRefusal& refusal)
{
    if (m_closed)
        return;
    m_closed = true;
    m_heartbeat.stop();
    refuse(refusal);
    m_link->close(transport::closecode::policyViolation, nameOf(refusal.code));
}

void SessionSocket::setAwaitingAnswer(bool awaiting)
{
    m_awaitingAnswer = awaiting;
    updateReading();
}

void SessionSocket::updateReading()
{
    // A client that asks and never reads is held back; one that is merely slow can still say stop.
    constexpr int mostUnreadReplies = 1000;
    m_link->setReading(!m_awaitingAnswer && m_repliesWhileCongested < mostUnreadReplies);
}

} // namespace drawbridge::server
