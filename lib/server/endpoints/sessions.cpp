#include "lib/server/endpoints/sessions.h"

#include "lib/server/endpoints/revocation.h"

namespace drawbridge::server {

using engine::Refusal;

Sessions::Sessions(engine::Engine& engine, Tokens tokens)
    : m_engine(engine), m_tokens(std::move(tokens)), m_sweep(engine.services().realClock)
{
    engine.recover([this](const engine::ConversationPtr& conversation) { return sessionOf(conversation); });
    m_sweep.start(Millis(1000), [this] { sweep(); });
}

Sessions::OrRefusal<Claims> Sessions::authenticate(const QString& token) const
{
    const Result<Claims> claims = m_tokens.verify(token, m_engine.services().realClock.utc());
    if (!claims)
        return Refusal{session::ErrorCode::Unauthorized, claims.error().message};
    const std::optional<Refusal> revoked = checkRevocation(*claims, m_engine.store());
    return revoked ? OrRefusal<Claims>(*revoked) : *claims;
}

std::optional<Refusal> Sessions::checkOrigin(const std::optional<QString>& origin)
{
    if (workspace::admits(m_engine.workspace()->session.origins, origin))
        return std::nullopt;
    emit originRefused(*origin);
    return Refusal{session::ErrorCode::Forbidden, tr("The origin %1 is not allowed.").arg(origin->left(200))};
}

SessionPtr Sessions::sessionOf(const engine::ConversationPtr& conversation, bool isNew)
{
    SessionPtr session = m_sessions.find(conversation->record.id);
    if (!session) {
        session = std::make_shared<Session>(m_engine, conversation, isNew);
        m_sessions.insert(session->id(), session);
    }
    if (!conversation->isBusy() && session->log().expireIfCompletedBefore(expiryTime()))
        m_engine.store().hold(session);
    return session;
}

Sessions::OrRefusal<SessionPtr> Sessions::find(const QString& user, const QString& id)
{
    SessionPtr session;
    const Result<void> done = guarded([&] {
        const engine::ConversationPtr conversation = m_engine.find(id);
        if (conversation && conversation->record.protocol == Protocol::Session && conversation->record.owner == user)
            session = sessionOf(conversation);
    });
    if (!done)
        return Refusal{session::ErrorCode::Unavailable, done.error().message};
    return session ? OrRefusal<SessionPtr>(session)
                   : Refusal{session::ErrorCode::NotFound, tr("There is no such session.")};
}

bool Sessions::isFollowed(const QString& id) const
{
    const SessionPtr session = m_sessions.find(id);
    return session && session->subscribers > 0;
}

void Sessions::chat(const QString& user, const session::Chat& chat, QObject* context, Joined joined)
{
    acknowledge(submit(user, chat), context, std::move(joined));
}

void Sessions::push(const QString& user, const session::PushMessage& push, QObject* context, Joined joined)
{
    const OrRefusal<SessionPtr> session = find(user, push.sessionId);
    if (!session)
        return acknowledge(session.error(), context, std::move(joined));
    // It has no agent_code of its own, so it goes to the agent that the session is talking to, while that is allowed.
    const QString& current = (*session)->conversation()->record.agent;
    const QString agent = m_engine.workspace()->session.agents.contains(current) ? current : QString();
    OrRefusal<Joining> outcome = submit(user, {push.message, push.sessionId, agent});
    if (outcome && std::holds_alternative<session::Subscribed>(outcome->acknowledgement))
        outcome->acknowledgement = session::MessageQueued{push.sessionId, 1};
    acknowledge(outcome, context, std::move(joined));
}

Sessions::OrRefusal<Joining> Sessions::submit(const QString& user, const session::Chat& chat)
{
    if (const Result<void> outcome = m_engine.checkOpen(); !outcome)
        return Refusal{session::ErrorCode::Unavailable, outcome.error().message};
    if (const Result<void>& health = m_engine.store().health(); !health)
        return Refusal{session::ErrorCode::Unavailable, health.error().message};
    const workspace::Workspace& workspace = *m_engine.workspace();
    const QString agent =
        chat.agentCode.isEmpty() || chat.agentCode == u"default" ? workspace.session.agent : chat.agentCode;
    if (!workspace.agents.contains(agent) ||
        (agent != workspace.session.agent && !workspace.session.agents.contains(agent)))
        return Refusal{session::ErrorCode::NotFound, tr("There is no agent \"%1\" for sessions.").arg(agent.left(80))};
    const store::TurnRecord turn{.message = chat.message, .agent = agent, .contentUrls = chat.contentUrls};
    if (const engine::TurnBudget::Room room = m_engine.backlog().roomFor(user, turn);
        room != engine::TurnBudget::Room::Enough)
        return Refusal{session::ErrorCode::Busy,
                       room == engine::TurnBudget::Room::OwnerFull
                           ? tr("You have too many messages running or queued. Send this one when some have ended.")
                           : tr("The server has too many messages running or queued. Send this one again later.")};

    const OrRefusal<SessionPtr> found =
        chat.sessionId.isEmpty()
            ? sessionOf(m_engine.create({.protocol = Protocol::Session, .owner = user, .user = user, .agent = agent}),
                        true)
            : find(user, chat.sessionId);
    if (!found)
        return found.error();
    const SessionPtr& session = *found;
    const int position = static_cast<int>(session->conversation()->turns.size());
    if (position > session::maxQueued)
        return Refusal{session::ErrorCode::Busy,
                       tr("%1 messages are already queued in this session.").arg(session::maxQueued)};
    Joining joining{session, store::EventCursor(session->joinPoint()),
                    session::Subscribed{session->id(), session::Status::Running}};
    if (position > 0)
        joining.acknowledgement = session::MessageQueued{session->id(), position};
    m_engine.submit(session->conversation(), turn, session);
    return joining;
}

void Sessions::acknowledge(const OrRefusal<Joining>& outcome, QObject* context, Joined joined)
{
    m_engine.store().confirm(context, [outcome, joined = std::move(joined)](const Result<void>& stored) {
        joined(!stored && outcome ? Refusal{session::ErrorCode::Unavailable, stored.error().message} : outcome);
    });
}

Sessions::OrRefusal<Joining> Sessions::subscribe(const QString& user, const session::Subscribe& subscribe)
{
    const OrRefusal<SessionPtr> found = find(user, subscribe.sessionId);
    if (!found)
        return found.error();
    const SessionPtr& session = *found;
    store::EventLog& log = session->log();
    const bool completed = session->status() == session::Status::Completed;
    std::optional<store::EventCursor> cursor;
    if (const std::optional<EventId> id = EventId::parse(subscribe.lastEventId)) {
        if (const Result<void> done = guarded([&] { cursor = store::EventCursor::after(log, *id); }); !done)
            return Refusal{session::ErrorCode::Unavailable, done.error().message};
    } else if (subscribe.lastEventId.isEmpty() && !(completed && log.expiredThrough() == log.lastId())) {
        cursor.emplace(log.expiredThrough());
    }
    if (!cursor)
        return Refusal{session::ErrorCode::Expired,
                       tr("These events are not in the log. Read the session's history, or go on with chat.")};
    return Joining{session, *cursor, session::Subscribed{session->id(), session->status()}, completed};
}

std::optional<Refusal> Sessions::stop(const QString& user, const QString& id)
{
    const OrRefusal<SessionPtr> session = find(user, id);
    if (!session)
        return session.error();
    (*session)->conversation()->stop();
    return std::nullopt;
}

void Sessions::decide(const QString& user, const session::ApprovalFrame& approval, QObject* context,
                      engine::Approvals::Answer answer)
{
    std::optional<Refusal> refusal;
    if (const OrRefusal<SessionPtr> session = find(user, approval.sessionId); !session)
        refusal = session.error();
    else if (approval.approvalKey.isEmpty() || approval.decisions.size() != 1)
        refusal = Refusal{session::ErrorCode::BadRequest, tr("Give the approval_key, and exactly one decision.")};
    else if (approval.approvalKey.section('_', 0, 0) != approval.sessionId)
        refusal = Refusal{session::ErrorCode::NotFound, tr("This session has no such request.")};
    if (refusal)
        return postTo(context, [answer = std::move(answer), refusal] { answer(refusal); });
    m_engine.approvals().decide(approval.approvalKey, approval.decisions.first(), {user}, context, std::move(answer));
}

qint64 Sessions::expiryTime() const
{
    return m_engine.services().realClock.utc() - m_engine.workspace()->timeouts.eventTtl.count();
}

/// A session that is asked for expires on the spot; this frees the space of those that nobody asks for.
void Sessions::sweep()
{
    constexpr int atOnce = 50;
    QStringList due;
    const Result<void> done = guarded([&] {
        due = store::EventLog::completedBefore(m_engine.store().reader(), expiryTime(), atOnce);
        for (const QString& id : std::as_const(due)) {
            if (const engine::ConversationPtr conversation = m_engine.find(id))
                sessionOf(conversation);
        }
    });
    const Millis rest = std::clamp(m_engine.workspace()->timeouts.eventTtl, Millis(1000), Millis(60'000));
    m_engine.store().whenKept(
        [this, wait = done && due.size() == atOnce ? Millis(20) : rest] { m_sweep.start(wait, [this] { sweep(); }); });
}

} // namespace drawbridge::server
