#include "lib/server/endpoints/sessions.h"

#include "lib/server/endpoints/revocation.h"

namespace drawbridge::server {

Sessions::Sessions(engine::Engine& engine, Tokens tokens, identity::Providers& providers)
    : m_engine(engine), m_tokens(std::move(tokens)), m_providers(providers), m_sweep(engine.services().realClock)
{
    m_sweep.start(Millis(1000), [this] { sweep(); });
}

void Sessions::authenticate(const QString& token, QObject* context, const SignedIn& signedIn)
{
    const auto judge = [this, token, signedIn] {
        const OrRefusal<Claims> claims = claimsOf(token);
        if (!claims)
            emit refused(nameOf(claims.error().code));
        signedIn(claims);
    };
    identity::Provider* provider = providerFor(token);
    if (!provider || !provider->awaitKeys(token, context, judge))
        judge();
}

identity::Provider* Sessions::providerFor(const QString& token) const
{
    identity::Provider* provider = m_providers.find(m_engine.workspace()->session.identity);
    return provider && !m_tokens.hasSigned(token) ? provider : nullptr;
}

OrRefusal<Claims> Sessions::claimsOf(const QString& token)
{
    const qint64 now = m_engine.services().realClock.utc();
    if (identity::Provider* provider = providerFor(token)) {
        const Result<identity::Verified> verified = provider->verify(token, now);
        if (!verified)
            return SessionRefusal{session::ErrorCode::Unauthorized, verified.error().message};
        // Whatever role it claims, it has none here.
        return Claims{
            .subject = verified->customer.id.subject, .expiresAt = verified->expiresAt, .customer = verified->customer};
    }
    const Result<Claims> claims = m_tokens.verify(token, now);
    if (!claims)
        return SessionRefusal{session::ErrorCode::Unauthorized, claims.error().message};
    if (claims->readsMetrics)
        return SessionRefusal{session::ErrorCode::Unauthorized, tr("This token is only for /metrics.")};
    if (const OrRefusal<void> valid = checkNotRevoked(*claims, m_engine.store()); !valid)
        return valid.error();
    return *claims;
}

OrRefusal<void> Sessions::checkOrigin(const std::optional<QString>& origin)
{
    if (workspace::admits(m_engine.workspace()->session.origins, origin))
        return {};
    emit originRefused(*origin);
    emit refused(nameOf(session::ErrorCode::Forbidden));
    return SessionRefusal{session::ErrorCode::Forbidden, tr("The origin %1 is not allowed.").arg(origin->left(200))};
}

SessionPtr Sessions::adopt(const engine::ConversationPtr& conversation, std::shared_ptr<store::EventLog> log)
{
    auto session = std::make_shared<Session>(m_engine, conversation, std::move(log));
    m_sessions.insert(session->id(), session);
    return session;
}

SessionPtr Sessions::create(const Claims& user, const QString& agent)
{
    const engine::ConversationPtr conversation = m_engine.create({.protocol = Protocol::Session,
                                                                  .owner = user.subject,
                                                                  .user = user.subject,
                                                                  .agent = agent,
                                                                  .customer = user.owner()});
    return adopt(conversation, std::make_shared<store::EventLog>(m_engine.store(), conversation->record.id));
}

Result<SessionPtr> Sessions::sessionOf(const engine::ConversationPtr& conversation)
{
    SessionPtr session = m_sessions.find(conversation->record.id);
    if (!session) {
        const auto log = store::EventLog::open(m_engine.store(), conversation->record.id);
        if (!log)
            return log.error();
        session = adopt(conversation, *log);
    }
    if (const Result<void> expired = session->expireEvents(); !expired)
        return expired.error();
    return session;
}

OrRefusal<SessionPtr> Sessions::find(const Claims& user, const QString& id)
{
    const Result<engine::ConversationPtr> found = m_engine.find(id);
    if (!found)
        return SessionRefusal::unavailable(found.error());
    const engine::ConversationPtr& conversation = *found;
    const bool isTheUsersSession = conversation && conversation->record.protocol == Protocol::Session &&
                                   customerOf(conversation->record) == user.owner();
    if (!isTheUsersSession)
        return SessionRefusal{session::ErrorCode::NotFound, tr("There is no such session.")};
    const Result<SessionPtr> session = sessionOf(conversation);
    if (!session)
        return SessionRefusal::unavailable(session.error());
    return *session;
}

bool Sessions::isFollowed(const QString& id) const
{
    const SessionPtr session = m_sessions.find(id);
    return session && session->log().isFollowed();
}

void Sessions::chat(const Claims& user, const session::Chat& chat, QObject* context, Joined joined)
{
    acknowledge(submit(user, chat), context, std::move(joined));
}

void Sessions::push(const Claims& user, const session::PushMessage& push, QObject* context, Joined joined)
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

OrRefusal<QString> Sessions::agentNamed(const QString& agentCode) const
{
    const workspace::Workspace& workspace = *m_engine.workspace();
    const bool meansTheDefault = agentCode.isEmpty() || agentCode == u"default";
    const QString agent = meansTheDefault ? workspace.session.agent : agentCode;
    const bool isForSessions = agent == workspace.session.agent || workspace.session.agents.contains(agent);
    if (!isForSessions || !workspace.agents.contains(agent))
        return SessionRefusal{session::ErrorCode::NotFound,
                              tr("There is no agent \"%1\" for sessions.").arg(agent.left(80))};
    return agent;
}

OrRefusal<void> Sessions::checkRoomFor(const Claims& user, const store::TurnRecord& turn) const
{
    const engine::TurnBudget::Room room = m_engine.turnBudget().roomFor(user.subject, turn);
    if (room == engine::TurnBudget::Room::OwnerFull)
        return SessionRefusal{session::ErrorCode::Busy,
                              tr("You have too many messages running or queued. Send this one when some have ended.")};
    if (room == engine::TurnBudget::Room::AllFull)
        return SessionRefusal{session::ErrorCode::Busy,
                              tr("The server has too many messages running or queued. Send this one again later.")};
    return {};
}

OrRefusal<Joining> Sessions::submit(const Claims& user, const session::Chat& chat)
{
    if (const Result<void> open = m_engine.checkOpen(); !open)
        return SessionRefusal::unavailable(open.error());
    if (const Result<void>& health = m_engine.store().health(); !health)
        return SessionRefusal::unavailable(health.error());
    const OrRefusal<QString> agent = agentNamed(chat.agentCode);
    if (!agent)
        return agent.error();
    const store::TurnRecord turn{
        .message = chat.message, .agent = *agent, .contentUrls = chat.contentUrls, .customer = user.customer};
    if (const OrRefusal<void> hasRoom = checkRoomFor(user, turn); !hasRoom)
        return hasRoom.error();

    const OrRefusal<SessionPtr> found = chat.sessionId.isEmpty() ? create(user, *agent) : find(user, chat.sessionId);
    if (!found)
        return found.error();
    const SessionPtr& session = *found;
    const int position = static_cast<int>(session->conversation()->turns.size());
    if (position > session::maxQueued)
        return SessionRefusal{session::ErrorCode::Busy,
                              tr("%1 messages are already queued in this session.").arg(session::maxQueued)};
    Joining joining{session, store::EventCursor(session->joinPoint()),
                    session::Subscribed{session->id(), session::Status::Running}};
    if (position > 0)
        joining.acknowledgement = session::MessageQueued{session->id(), position};
    m_engine.submit(session->conversation(), turn, session);
    keepForAWhile(session);
    return joining;
}

void Sessions::keepForAWhile(const SessionPtr& session)
{
    constexpr size_t mostKept = 1000;
    m_latest.push_back(session);
    if (m_latest.size() > mostKept)
        m_latest.pop_front();
}

void Sessions::acknowledge(const OrRefusal<Joining>& outcome, QObject* context, Joined joined)
{
    if (!outcome)
        emit refused(nameOf(outcome.error().code));
    m_engine.store().confirm(context, [outcome, joined = std::move(joined)](const Result<void>& stored) {
        if (outcome && !stored)
            joined(SessionRefusal::unavailable(stored.error()));
        else
            joined(outcome);
    });
}

OrRefusal<Joining> Sessions::subscribe(const Claims& user, const session::Subscribe& subscribe)
{
    const OrRefusal<SessionPtr> found = find(user, subscribe.sessionId);
    if (!found)
        return found.error();
    const SessionPtr& session = *found;
    store::EventLog& log = session->log();
    const bool completed = session->status() == session::Status::Completed;
    const bool allHasExpired = completed && log.expiredThrough() == log.lastId();
    std::optional<store::EventCursor> cursor;
    if (const std::optional<EventId> id = EventId::parse(subscribe.lastEventId)) {
        const Result<std::optional<store::EventCursor>> after = store::EventCursor::after(log, *id);
        if (!after)
            return SessionRefusal::unavailable(after.error());
        cursor = *after;
    } else if (subscribe.lastEventId.isEmpty() && !allHasExpired) {
        cursor.emplace(log.expiredThrough());
    }
    if (!cursor)
        return SessionRefusal{session::ErrorCode::Expired,
                              tr("These events are not in the log. Read the session's history, or go on with chat.")};
    return Joining{session, *cursor, session::Subscribed{session->id(), session->status()}, completed};
}

OrRefusal<void> Sessions::stop(const Claims& user, const QString& id)
{
    const OrRefusal<SessionPtr> session = find(user, id);
    if (!session)
        return session.error();
    (*session)->conversation()->stop();
    return {};
}

OrRefusal<void> Sessions::checkApproval(const Claims& user, const session::ApprovalFrame& approval)
{
    if (const OrRefusal<SessionPtr> session = find(user, approval.sessionId); !session)
        return session.error();
    if (approval.approvalKey.isEmpty() || approval.decisions.size() != 1)
        return SessionRefusal{session::ErrorCode::BadRequest, tr("Give the approval_key, and exactly one decision.")};
    // A request's key starts with the id of its conversation.
    if (approval.approvalKey.section('_', 0, 0) != approval.sessionId)
        return SessionRefusal{session::ErrorCode::NotFound, tr("This session has no such request.")};
    return {};
}

void Sessions::decide(const Claims& user, const session::ApprovalFrame& approval, QObject* context, Answer answer)
{
    const OrRefusal<void> checked = checkApproval(user, approval);
    if (!checked)
        return postTo(context, [answer = std::move(answer), checked] { answer(checked); });
    const auto translate = [answer = std::move(answer)](const Result<void, engine::Refusal>& decided) {
        if (decided)
            answer({});
        else
            answer(SessionRefusal::from(decided.error()));
    };
    m_engine.approvals().decide(approval.approvalKey, approval.decisions.first(), {user.subject}, context, translate);
}

qint64 Sessions::expiryTime() const
{
    return m_engine.services().realClock.utc() - m_engine.workspace()->timeouts.eventTtl.count();
}

/// A session expires when it is looked up, so this looks up those that nobody asks for.
Result<bool> Sessions::expireSome()
{
    constexpr int atOnce = 50;
    const Result<QStringList> due = m_engine.store().read(store::EventLog::completedBefore, expiryTime(), atOnce);
    if (!due)
        return due.error();
    for (const QString& id : *due) {
        const Result<engine::ConversationPtr> conversation = m_engine.find(id);
        if (!conversation)
            return conversation.error();
        if (*conversation == nullptr)
            continue;
        if (const Result<SessionPtr> session = sessionOf(*conversation); !session)
            return session.error();
    }
    return due->size() == atOnce;
}

void Sessions::sweep()
{
    m_latest.clear();
    // After a failure, the next sweep tries again.
    const Result<bool> moreIsDue = expireSome();
    for (const SessionPtr& session : m_sessions.all())
        std::ignore = session->expireEvents();
    const Millis usualWait = std::clamp(m_engine.workspace()->timeouts.eventTtl, Millis(1000), Millis(60'000));
    const Millis wait = moreIsDue && *moreIsDue ? Millis(20) : usualWait;
    // Until this sweep is committed, the next would find the same sessions.
    m_engine.store().whenKept([this, wait] { m_sweep.start(wait, [this] { sweep(); }); });
}

} // namespace drawbridge::server
