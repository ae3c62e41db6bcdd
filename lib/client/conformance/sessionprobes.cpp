#include "lib/base/core/ids.h"
#include "lib/client/conformance/examination.h"
#include "lib/protocol/session/session.h"

#include <QDeadlineTimer>

namespace drawbridge::conformance {
namespace {

QString eventIdOf(const Json& frame)
{
    return frame["event_id"].text();
}

QList<Json> eventsOf(const Heard& heard)
{
    QList<Json> events = heard.frames;
    events.removeIf([](const Json& frame) { return frame["event_id"].isNull(); });
    return events;
}

/// A client of the session protocol. It rejects every approval request, and stops a turn whose request it may not
/// decide.
class SessionDialogue : public Dialogue
{
public:
    explicit SessionDialogue(Examination& examination) : Dialogue(examination)
    {
        m_react = [this](const Json& frame) { return react(frame); };
        greeting = await({session::Connected::type});
    }

    Heard greeting;
    QString sessionId;

    void send(const session::ClientFrame& frame) { line().send(session::serialize(frame)); }

    /// Up to a frame of one of these types, or an error.
    Heard await(const QStringList& types, std::optional<Millis> patience = {})
    {
        return until(
            [&](const Json& frame) {
                return types.contains(typeOf(frame)) || typeOf(frame) == session::ErrorFrame::type;
            },
            patience.value_or(m_examination.target.promptly()));
    }
    Heard turn() { return await({session::MessageStop::type}, m_examination.target.timeout); }

    Heard authenticate(const QString& token)
    {
        send(session::Auth{token});
        return await({session::AuthOk::type});
    }

    /// Up to the answer to the chat frame itself.
    Heard chat(const QString& text)
    {
        const QString& agent = m_examination.cases.agentCode;
        send(session::Chat{text, sessionId, agent == "default" ? QString() : agent});
        Heard heard = await({session::Subscribed::type, session::MessageQueued::type}, m_examination.target.timeout);
        if (sessionId.isEmpty())
            sessionId = heard.last["session_id"].string();
        return heard;
    }
    /// Up to the end of the turn that it starts.
    Heard ask(const QString& text)
    {
        const Heard accepted = chat(text);
        return accepted.expect({session::Subscribed::type, session::MessageQueued::type}).passed() ? turn() : accepted;
    }
    Heard subscribe(const QString& session, const QString& lastEventId)
    {
        sessionId = session;
        send(session::Subscribe{session, lastEventId});
        return await({session::Subscribed::type});
    }

private:
    bool react(const Json& frame)
    {
        const Json& block = frame["content_block"];
        if (blockTypeOf(frame) == session::ApprovalRequestBlock::type &&
            !m_examination.rejected.contains(block["approval_key"].text()))
            m_request = frame;
        if (typeOf(frame) == session::BlockStop::type && !m_request.isNull())
            reject(std::exchange(m_request, {}));
        if (blockTypeOf(frame) == session::ApprovalResultBlock::type || typeOf(frame) == session::MessageStop::type)
            m_deciding.reset();
        if (typeOf(frame) != session::ErrorFrame::type || !m_deciding)
            return true;
        send(session::Stop{*std::exchange(m_deciding, std::nullopt)});
        return false;
    }

    void reject(const Json& request)
    {
        const Json& block = request["content_block"];
        const Decision rejection{DecisionKind::Reject, {}, "Rejected by a conformance check."};
        m_deciding = sessionId.isEmpty() ? request["session_id"].string() : sessionId;
        m_examination.rejected.append(block["approval_key"].text());
        send(session::ApprovalFrame{
            *m_deciding, block["approval_key"].string(),
            QList<Decision>(std::max<qsizetype>(1, block["actions"].items().size()), rejection)});
    }

    /// The start of an approval_request block that has not ended yet.
    Json m_request;
    /// The session whose request was rejected, until the server has taken the rejection.
    std::optional<QString> m_deciding;
};

/// A client that has passed `auth`. If it has not, what the probe does next fails, and says how.
class SignedIn : public SessionDialogue
{
public:
    explicit SignedIn(Examination& examination) : SessionDialogue(examination)
    {
        authenticate(examination.target.token);
    }
};

Judgement tooQuick()
{
    return {Grade::NotExercised, Probe::tr("The turn ended too soon. Give a slow message in the cases file.")};
}

/// Whether a new connection that subscribes after the first of `events` is sent exactly the others.
Judgement expectReplay(Examination& examination, const QString& sessionId, const QList<Json>& events)
{
    if (events.size() < 2)
        return {Grade::Failed, Probe::tr("The events of the turn have no event_id to resume from.")};
    SignedIn client(examination);
    if (Judgement judgement =
            client.subscribe(sessionId, eventIdOf(events.first())).expect({session::Subscribed::type});
        !judgement.passed())
        return judgement;
    const Heard replayed = client.await({session::MessageStop::type});
    client.settle();
    if (!std::ranges::equal(events.mid(1), eventsOf(replayed), {}, eventIdOf, eventIdOf))
        return {Grade::Failed, Probe::tr("The replay is not the events that were sent live. Live: %1. Replayed: %2.")
                                   .arg(events.size() - 1)
                                   .arg(eventsOf(replayed).size())};
    return {};
}

Judgement answersChat(Examination& examination)
{
    SessionDialogue client(examination);
    if (client.greeting.type() != session::Connected::type)
        return client.greeting.expect({session::Connected::type});
    Heard heard = client.authenticate(examination.target.token);
    if (heard.type() == session::AuthOk::type)
        heard = client.chat(examination.cases.message);
    else if (heard.type() != session::ErrorFrame::type)
        return heard.expect({session::AuthOk::type});
    if (heard.type() == session::ErrorFrame::type)
        examination.lockedOut =
            Error{Probe::tr("The server refused a plain chat, so nothing can be tested. Check the token, "
                            "the origin and the agent's code. It sent: %1")
                      .arg(QString::fromUtf8(heard.last.compact().left(300)))};
    if (heard.type() != session::Subscribed::type)
        return heard.expect({session::Subscribed::type});
    heard = client.turn();
    client.settle();
    return heard.expect({session::MessageStop::type});
}

Judgement continuesSession(Examination& examination)
{
    SignedIn client(examination);
    if (Judgement judgement = client.ask(examination.cases.message).expect({session::MessageStop::type});
        !judgement.passed())
        return judgement;
    client.settle();
    const Heard accepted = client.chat(examination.cases.message);
    if (accepted.type() == session::Subscribed::type && accepted.last["session_id"].string() != client.sessionId)
        return {Grade::Failed, Probe::tr("The server opened another session in place of the one that was named.")};
    return accepted.type() == session::Subscribed::type ? client.turn().expect({session::MessageStop::type})
                                                        : accepted.expect({session::Subscribed::type});
}

Judgement answersPing(Examination& examination)
{
    SessionDialogue client(examination);
    client.send(session::Ping());
    if (Judgement judgement = client.await({session::Pong::type}).expect({session::Pong::type}); !judgement.passed())
        return judgement;
    client.authenticate(examination.target.token);
    client.send(session::Ping());
    return client.await({session::Pong::type}).expect({session::Pong::type});
}

/// The protocol does not say how to refuse, so only letting the client in breaks it.
Judgement expectRefusal(const Heard& heard)
{
    if (!heard.last.isNull())
        return heard.expect({session::ErrorFrame::type});
    if (heard.closeCode)
        return {};
    return {Grade::Warned,
            Probe::tr("The server neither sent an error nor closed the connection, so a client is left waiting.")};
}

Judgement rejectsWrongToken(Examination& examination)
{
    // The claims stay, so that only a server which checks the signature can tell.
    const QString& token = examination.target.token;
    const QString forged = token.left(token.lastIndexOf('.') + 1) + QString(43, 'A');
    return expectRefusal(SessionDialogue(examination).authenticate(forged));
}

Judgement needsAuth(Examination& examination)
{
    return expectRefusal(SessionDialogue(examination).chat(examination.cases.message));
}

Judgement replaysCompleted(Examination& examination)
{
    SignedIn client(examination);
    const Heard live = client.ask(examination.cases.message);
    client.settle();
    return live.type() == session::MessageStop::type ? expectReplay(examination, client.sessionId, eventsOf(live))
                                                     : live.expect({session::MessageStop::type});
}

Judgement resumesRunning(Examination& examination)
{
    SignedIn first(examination);
    first.chat(examination.cases.slowMessage());
    const Heard start = first.await({session::MessageStart::type}, examination.target.timeout);
    first.line().close(transport::closecode::lost);
    if (start.type() != session::MessageStart::type)
        return start.expect({session::MessageStart::type});

    SignedIn second(examination);
    const Heard subscribed = second.subscribe(first.sessionId, eventIdOf(start.last));
    if (subscribed.type() != session::Subscribed::type)
        return subscribed.expect({session::Subscribed::type});
    const Heard rest = second.turn();
    if (rest.type() != session::MessageStop::type)
        return rest.expect({session::MessageStop::type});
    second.settle();
    const Judgement judgement = expectReplay(examination, first.sessionId, QList<Json>{start.last} + eventsOf(rest));
    return judgement.passed() && subscribed.last["status"].string() != "running" ? tooQuick() : judgement;
}

Judgement queuesWhenBusy(Examination& examination)
{
    SignedIn client(examination);
    if (Judgement judgement = client.chat(examination.cases.slowMessage()).expect({session::Subscribed::type});
        !judgement.passed())
        return judgement;
    client.send(session::PushMessage{client.sessionId, examination.cases.message});
    const Heard first = client.turn();
    if (first.type() != session::MessageStop::type)
        return first.expect({session::MessageStop::type});
    const Heard second = client.turn();
    if (second.type() != session::MessageStop::type)
        return second.expect({session::MessageStop::type});
    if (first.has(session::MessageQueued::type))
        return {};
    return second.has(session::MessageQueued::type) || second.has(session::Subscribed::type)
               ? tooQuick()
               : Heard().expect({session::MessageQueued::type});
}

Judgement stopsTurn(Examination& examination)
{
    SignedIn client(examination);
    client.chat(examination.cases.slowMessage());
    if (const Heard start = client.await({session::MessageStart::type}, examination.target.timeout);
        start.type() != session::MessageStart::type)
        return start.expect({session::MessageStart::type});
    client.send(session::Stop{client.sessionId});
    // By its pong, the server has read the stop.
    client.send(session::Ping());
    const Heard before = client.await({session::Pong::type, session::MessageStop::type}, examination.target.timeout);
    const QDeadlineTimer allowance(Millis(500));
    const Heard rest = before.type() == session::Pong::type ? client.turn() : before;
    if (rest.type() != session::MessageStop::type)
        return rest.expect({session::MessageStop::type});
    if (before.has(session::UserStoppedBlock::type) || rest.has(session::UserStoppedBlock::type))
        return {};
    if (allowance.hasExpired() && rest.has(session::BlockDelta::type) && !rest.has(session::TerminalErrorBlock::type))
        return {Grade::Failed, Probe::tr("The turn went on after stop, and had no terminal_user_stopped block.")};
    return tooQuick();
}

Judgement takesRejection(Examination& examination)
{
    bool taken = false;
    for (const QString& prompt : examination.cases.prompts) {
        const Heard heard = SignedIn(examination).ask(prompt);
        if (Judgement judgement = heard.expect({session::MessageStop::type}); !judgement.passed())
            return {judgement.verdict, Probe::tr("After %1: %2").arg(prompt, judgement.detail)};
        if (heard.has(session::ApprovalRequestBlock::type) && !heard.has(session::UserStoppedBlock::type) &&
            !heard.has(session::ApprovalResultBlock::type))
            return Heard().expect({session::ApprovalResultBlock::type});
        taken |= heard.has(session::ApprovalResultBlock::type);
    }
    if (taken)
        return {};
    return {Grade::NotExercised,
            Probe::tr("No request came that this user may decide. Give prompts that need an approval.")};
}

Judgement reportsMistakes(Examination& examination)
{
    SignedIn client(examination);
    Judgement judgement = client.subscribe(randomUuid(), {}).expect({session::ErrorFrame::type});
    if (judgement.passed()) {
        client.line().send("not JSON");
        judgement = client.await({}).expect({session::ErrorFrame::type});
    }
    // The protocol's own document is silent on both.
    return {judgement.passed() ? Grade::Passed : Grade::Warned, judgement.detail};
}

} // namespace

const QList<Probe>& sessionProbes()
{
    static const QList<Probe> probes{
        {"answers-chat",
         QT_TRANSLATE_NOOP("Probe", "After connected and auth_ok, a chat gets subscribed and a whole turn."),
         answersChat},
        {"continues-session", QT_TRANSLATE_NOOP("Probe", "A chat with a session_id is the next turn of that session."),
         continuesSession},
        {"answers-ping", QT_TRANSLATE_NOOP("Probe", "A ping gets a pong at any time, also before auth."), answersPing},
        {"rejects-wrong-token", QT_TRANSLATE_NOOP("Probe", "A token with a wrong signature is refused."),
         rejectsWrongToken},
        {"needs-auth", QT_TRANSLATE_NOOP("Probe", "A chat before auth is refused."), needsAuth},
        {"replays-completed",
         QT_TRANSLATE_NOOP("Probe", "A completed session replays exactly the events after last_event_id."),
         replaysCompleted},
        {"resumes-running",
         QT_TRANSLATE_NOOP("Probe", "A turn goes on when its connection is cut, and resumes with nothing lost."),
         resumesRunning},
        {"queues-when-busy",
         QT_TRANSLATE_NOOP("Probe", "A message to a busy session gets message_queued, and runs afterwards."),
         queuesWhenBusy},
        {"stops-turn", QT_TRANSLATE_NOOP("Probe", "A stop ends the turn with terminal_user_stopped."), stopsTurn},
        {"takes-rejection",
         QT_TRANSLATE_NOOP("Probe", "A rejected approval request gets approval_result, and the turn ends."),
         takesRejection},
        {"reports-mistakes", QT_TRANSLATE_NOOP("Probe", "An unknown session and a malformed frame each get an error."),
         reportsMistakes},
    };
    return probes;
}

} // namespace drawbridge::conformance
