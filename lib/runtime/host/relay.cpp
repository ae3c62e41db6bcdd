#include "lib/runtime/host/relay.h"

#include "lib/base/core/ids.h"
#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/operators/erasedrecord.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/store.h"
#include "lib/trace/tap/tap.h"

namespace drawbridge::host {
namespace {

constexpr double longestWaitSeconds = 7 * 24 * 3600;

Decision decisionIn(const AuditRecord& record)
{
    const DecisionKind kind = *enumFromName<DecisionKind>(nameOf(record.verdict));
    return {kind, kind == DecisionKind::Edit ? record.argsRun : Json(), record.message};
}

operators::ErrorFrame visitorIsAway()
{
    return {session::ErrorCode::Unavailable,
            Relay::tr("This request is from another server, and can only be answered while its visitor is connected.")};
}

/// Everything else passes with no more than a look at its type.
bool mayConcernARequest(FrameType type)
{
    using enum FrameType;
    constexpr std::array types{BlockDelta,    BlockStart, MessageStart, MessageStop, Subscribed,
                               MessageQueued, AuthOk,     Error,        Chat,        PushMessage};
    return std::ranges::find(types, type) != types.end();
}

} // namespace

Relay::Relay(engine::Engine& engine, tap::Tap& tap) : m_engine(engine), m_tap(tap)
{
    tap.observe(this, std::bind_front(&Relay::see, this));
    connect(&engine.approvals(), &engine::Approvals::ended, this, &Relay::noteEnded);
    connect(&engine, &engine::Engine::forgotten, this, &Relay::forget);
}

void Relay::forget(const QString& id)
{
    dropSessionsWhere([&](const RelayedSession& session) { return operators::isNamedBy(session.record, id); });
}

void Relay::see(const trace::Entry& entry, const trace::Opening& opening)
{
    // An event stream has no way back on which a decision could be sent.
    if (opening.role == trace::Vantage::Server || opening.isRequest() || !entry.wasDelivered())
        return;
    if (entry.kind == trace::EntryKind::Close && m_clients.contains(entry.connection)) {
        m_clients.remove(entry.connection);
        for (auto& known : m_sessions) {
            if (known.second.connection == entry.connection)
                known.second.connection.reset();
        }
    }
    const FrameType type = trace::frameTypeOf(entry);
    if (!entry.isFrame() || !mayConcernARequest(type))
        return;
    // Both protocols have an `error`, so one does not show that this connection carries sessions.
    const bool isWatched = m_clients.contains(entry.connection);
    if (!isWatched && type == FrameType::Error)
        return;
    WatchedClient& client = m_clients[entry.connection];
    if (!isWatched)
        client.server = QUrl(opening.url).adjusted(QUrl::RemoveUserInfo).authority();
    RelayedSession* session = sessionOf(client, entry);

    if (type == FrameType::BlockDelta) {
        QByteArray scratch;
        // A character takes up to four bytes, and the line is cut anyway.
        constexpr qsizetype mostBytes = 4 * operators::TranscriptTail::maxLineLength;
        if (session && session->agentText.size() <= mostBytes)
            session->agentText += unquoted(memberOf(memberOf(entry.data, "delta"), "text"), scratch);
        return;
    }
    const Result<Json> json = Json::parse(entry.data);
    if (!json)
        return;
    if (entry.from == trace::Side::Client) {
        seeMessage(client, entry.connection, *json);
    } else if (const auto frame = session::readServerFrame(*json)) {
        if (const auto* welcome = std::get_if<session::AuthOk>(&*frame))
            client.user = welcome->userId;
        if (!session)
            return;
        const bool refuses = std::holds_alternative<session::ErrorFrame>(*frame);
        // A message that begins a session is taken when its turn starts, and any other when its session answers.
        const bool takesTheMessage = client.messageTo.isEmpty() ? std::holds_alternative<session::MessageStart>(*frame)
                                                                : client.messageTo == session->record.id && !refuses;
        if (client.message && takesTheMessage)
            addMessage(*session, *client.message);
        if (takesTheMessage || refuses)
            client.message.reset();
        seeServerFrame(*session, *frame);
    }
}

void Relay::seeMessage(WatchedClient& client, trace::ConnectionId connection, const Json& frame)
{
    if (const Json& agent = frame["agent_code"]; agent.isString())
        client.agent = agent.string();
    const auto message = UnreadMessage::of(frame["message"].string(), now());
    const QString& sessionId = frame["session_id"].string();
    const QString conversationId = sessionId.isEmpty() ? QString() : client.server + u'/' + sessionId;
    // Anyone can name a session, so on another connection the message counts only once the server has taken it.
    const auto found = m_sessions.find(conversationId);
    if (found != m_sessions.end() && found->second.connection == connection)
        return addMessage(found->second, message);
    client.message = message;
    client.messageTo = conversationId;
}

void Relay::addMessage(RelayedSession& session, const UnreadMessage& message)
{
    endAgentLine(session);
    session.transcript.add({operators::LineKind::Visitor, message.text, message.time});
    if (!session.inTurn)
        return;
    session.unread.append(message);
    if (session.unread.size() > Unread::maxKept)
        session.unread.removeFirst();
    for (const QueuedAction& action : std::as_const(session.actions))
        m_engine.approvals().addUnread(action.key, message);
}

Relay::RelayedSession* Relay::sessionOf(WatchedClient& client, const trace::Entry& entry)
{
    // Other servers leave the session out of some frames, which then belong to the one named last.
    const QByteArrayView named =
        entry.from == trace::Side::Server ? memberOf(entry.data, "session_id") : QByteArrayView();
    if (named.startsWith('"') && named != client.sessionId) {
        const QString sessionId = unquoted(named);
        client.sessionId = named.toByteArray();
        client.conversationId = client.server + u'/' + sessionId;
        if (!m_sessions.contains(client.conversationId))
            admit(client, sessionId);
    }
    const auto found = m_sessions.find(client.conversationId);
    if (found == m_sessions.end())
        return nullptr;
    found->second.connection = entry.connection;
    return &found->second;
}

void Relay::admit(const WatchedClient& client, const QString& sessionId)
{
    // A proxy may stand in front of this very server, whose requests are in the queue already.
    const Result<engine::ConversationPtr> ours = m_engine.find(sessionId);
    if (ours && *ours != nullptr)
        return;
    if (m_sessions.size() >= maxSessions)
        dropIdleSessions();
    if (m_sessions.size() >= maxSessions)
        return;
    ConversationRecord record{.id = client.conversationId,
                              .protocol = Protocol::Session,
                              .user = client.user,
                              .agent = client.agent,
                              .createdAt = now(),
                              .otherServer = client.server};
    m_sessions.try_emplace(client.conversationId, RelayedSession{std::move(record), sessionId});
}

void Relay::dropIdleSessions()
{
    const auto waits = [this](const QueuedAction& action) { return m_engine.approvals().find(action.key) != nullptr; };
    dropSessionsWhere([&](const RelayedSession& session) {
        return !session.connection && std::ranges::none_of(session.actions, waits);
    });
}

void Relay::dropSessionsWhere(const std::function<bool(const RelayedSession&)>& isUnwanted)
{
    auto known = m_sessions.begin();
    while (known != m_sessions.end()) {
        if (isUnwanted(known->second)) {
            withdraw(known->second);
            known = m_sessions.erase(known);
        } else {
            ++known;
        }
    }
}

void Relay::seeServerFrame(RelayedSession& session, const session::ServerFrame& frame)
{
    endAgentLine(session);
    if (const auto* start = std::get_if<session::BlockStart>(&frame)) {
        seeBlock(session, start->block);
    } else if (const auto* error = std::get_if<session::ErrorFrame>(&frame)) {
        noteRefused(session, *error);
    } else if (std::holds_alternative<session::MessageStart>(frame)) {
        // A replay starts the running turn again, which reads no further message.
        if (!session.inTurn && !session.unread.isEmpty())
            session.unread.removeFirst();
        session.inTurn = true;
    } else if (std::holds_alternative<session::MessageStop>(frame)) {
        session.inTurn = false;
        withdraw(session);
        session.actions.clear();
    }
}

void Relay::seeBlock(RelayedSession& session, const session::ContentBlock& block)
{
    std::visit(Overloaded{
                   [&](const session::ApprovalRequestBlock& request) {
                       // A replay shows a request again.
                       if (request.approvalKey == session.block.approvalKey || request.actions.size() > maxActions)
                           return;
                       withdraw(session);
                       session.block = request;
                       offer(session);
                   },
                   [&](const session::ApprovalResultBlock& result) {
                       if (result.approvalKey.isEmpty() || result.approvalKey == session.block.approvalKey)
                           withdraw(session);
                   },
                   [&](const session::ApprovalTimeoutBlock& timeout) {
                       if (timeout.approvalKey.isEmpty() || timeout.approvalKey == session.block.approvalKey)
                           withdraw(session);
                   },
                   [&](const session::ToolResultBlock& result) { seeToolResult(session, result); },
                   [](const auto&) {},
               },
               block);
}

void Relay::seeToolResult(RelayedSession& session, const session::ToolResultBlock& result)
{
    const bool failed = result.status == session::ToolStatus::Error;
    const operators::LineKind kind = failed ? operators::LineKind::ToolFailed : operators::LineKind::ToolSucceeded;
    session.transcript.add({kind, result.toolName, now()});
    for (const QueuedAction& action : std::as_const(session.actions)) {
        const bool awaitsItsOutcome = action.record && action.record->outcome == Outcome::Unknown;
        if (!awaitsItsOutcome || action.record->request.call.id != result.toolUseId)
            continue;
        AuditRecord record = *action.record;
        if (failed)
            record.failure = tr("The other server says that the call failed.");
        m_engine.approvals().recordOutcome(record, failed ? Outcome::Failed : Outcome::Succeeded);
    }
}

void Relay::endAgentLine(RelayedSession& session)
{
    if (session.agentText.isEmpty())
        return;
    session.transcript.add({operators::LineKind::Agent, QString::fromUtf8(session.agentText), now()});
    session.agentText.clear();
}

void Relay::offer(RelayedSession& session)
{
    session.stage = Stage::Deciding;
    session.inTurn = true;
    session.actions.clear();
    for (const session::RequestedAction& action : std::as_const(session.block.actions)) {
        // The other server's clock may differ from ours, so its time-out counts and not its deadline.
        const double seconds = session.block.reviewConfigs.value(session.actions.size()).timeout;
        const operators::Request request{
            .key = randomUuid(),
            .conversation = session.record,
            .call = {action.toolUseId, action.name, action.args.isNull() ? Json::Object() : action.args},
            .title = action.name,
            .description = action.description,
            .approver = session.block.approver == Approval::Operator ? Approval::Operator : Approval::User,
            .askedAt = now(),
            .expiresAt = now() + qint64(std::clamp(seconds, 1.0, longestWaitSeconds) * 1000)};
        session.actions.append({request.key});
        // Our rules are not for another server's tools, and a decision is passed on only once it is on disk.
        m_engine.approvals().ask(request, {.rulingFor = [](const Json&) { return engine::Ruling{Approval::User}; },
                                           .ended = [](const AuditRecord&) {}});
        for (const UnreadMessage& message : std::as_const(session.unread))
            m_engine.approvals().addUnread(request.key, message);
    }
}

void Relay::withdraw(RelayedSession& session)
{
    const bool unsent = session.stage == Stage::Deciding;
    session.stage = Stage::Over;
    for (QueuedAction& action : session.actions) {
        m_engine.approvals().withdraw(action.key, {Withdrawal::EndedElsewhere});
        if (action.record && unsent) {
            m_engine.approvals().recordOutcome(*action.record, Outcome::NotRun);
            action.record.reset();
        }
    }
}

void Relay::noteEnded(const AuditRecord& record)
{
    const auto found = m_sessions.find(record.request.conversation.id);
    if (found == m_sessions.end() || record.decidedBy.isEmpty())
        return;
    RelayedSession& session = found->second;
    QList<Decision> decisions;
    for (QueuedAction& action : session.actions) {
        if (action.key == record.request.key)
            action.record = record;
        if (action.record)
            decisions.append(decisionIn(*action.record));
    }
    const bool allAreDecided = !decisions.isEmpty() && decisions.size() == session.actions.size();
    if (!allAreDecided || session.stage != Stage::Deciding)
        return;
    session.stage = Stage::Sent;
    if (!inject(session, session::ApprovalFrame{session.sessionId, session.block.approvalKey, decisions}))
        noteRefused(session, {});
}

void Relay::noteRefused(RelayedSession& session, const session::ErrorFrame& error)
{
    if (session.stage != Stage::Sent)
        return;
    // The decisions did not count, so they are withdrawn as if they had not been sent.
    session.stage = Stage::Deciding;
    withdraw(session);
    if (error.code != nameOf(session::ErrorCode::AlreadyDecided))
        offer(session);
}

bool Relay::inject(const RelayedSession& session, const session::ClientFrame& frame)
{
    return session.connection && m_tap.inject(*session.connection, trace::Side::Client, session::serialize(frame));
}

Result<void, operators::ErrorFrame> Relay::checkCanDecide(const QString& key) const
{
    const operators::Request* request = m_engine.approvals().find(key);
    const auto found = request ? m_sessions.find(request->conversation.id) : m_sessions.end();
    if (found == m_sessions.end())
        return {};
    // No decision counts for it in any case, and the engine says why.
    if (request->approver == Approval::Operator)
        return {};
    if (!found->second.connection)
        return visitorIsAway();
    return {};
}

Result<void, operators::ErrorFrame> Relay::stop(const QString& conversationId)
{
    const auto found = m_sessions.find(conversationId);
    const bool sent = found != m_sessions.end() && inject(found->second, session::Stop{found->second.sessionId});
    if (!sent)
        return visitorIsAway();
    return {};
}

std::optional<operators::TranscriptTail> Relay::transcript(const QString& conversationId) const
{
    const auto found = m_sessions.find(conversationId);
    if (found == m_sessions.end())
        return std::nullopt;
    operators::TranscriptTail transcript = found->second.transcript;
    transcript.visitorConnected = found->second.connection.has_value();
    return transcript;
}

qint64 Relay::now() const
{
    return m_engine.services().scenarioClock.utc();
}

} // namespace drawbridge::host
