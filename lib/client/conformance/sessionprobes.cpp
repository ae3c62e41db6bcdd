#include "lib/base/core/ids.h"
#include "lib/client/conformance/sessiondialogue.h"

#include <QDeadlineTimer>

namespace drawbridge::conformance {
namespace {

constexpr Millis timeToActOnAFrame{500};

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

Judgement neverCame(const QString& type)
{
    return Heard().expect({type});
}

Judgement tooQuick()
{
    return {Grade::NotExercised, Probe::tr("The turn ended too soon. Give a slow message in the cases file.")};
}

/// Whether a new connection that subscribes after the first of `events` is sent exactly the others.
Judgement expectReplay(Examination& examination, const QString& sessionId, const QList<Json>& events)
{
    if (events.size() < 2)
        return {Grade::Failed, Probe::tr("The events of the turn have no event_id to resume from.")};
    SignedInDialogue client(examination);
    const Heard subscribed = client.subscribe(sessionId, eventIdOf(events.first()));
    if (subscribed.type() != session::Subscribed::type)
        return subscribed.expect({session::Subscribed::type});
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

Judgement endsStream(Examination& examination)
{
    SignedInDialogue client(examination);
    const Heard heard = client.ask(examination.cases.message);
    if (heard.type() != session::MessageStop::type)
        return heard.expect({session::MessageStop::type});
    const auto hasEnded = [&] { return examination.logbook.openConnections() == 0; };
    if (!client.link().waitUntil(hasEnded, examination.target.promptly()))
        return {Grade::Warned,
                Probe::tr("The stream stayed open, so a client that reads it to its end waits for ever.")};
    if (client.link().closure())
        return {Grade::Warned, Probe::tr("The stream was cut, which a client takes for a network failure.")};
    return {};
}

Judgement continuesSession(Examination& examination)
{
    SignedInDialogue client(examination);
    const Heard first = client.ask(examination.cases.message);
    if (first.type() != session::MessageStop::type)
        return first.expect({session::MessageStop::type});
    client.settle();
    const Heard accepted = client.chat(examination.cases.message);
    if (accepted.type() != session::Subscribed::type)
        return accepted.expect({session::Subscribed::type});
    if (accepted.last["session_id"].string() != client.sessionId)
        return {Grade::Failed, Probe::tr("The server opened another session in place of the one that was named.")};
    return client.turn().expect({session::MessageStop::type});
}

Judgement answersPing(Examination& examination)
{
    SessionDialogue client(examination);
    client.send(session::Ping());
    const Heard beforeAuth = client.await({session::Pong::type});
    if (beforeAuth.type() != session::Pong::type)
        return beforeAuth.expect({session::Pong::type});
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
    SessionDialogue client(examination);
    const Heard signedIn = client.authenticate(forged);
    // Over HTTP, the server first sees the token with a request.
    return expectRefusal(examination.target.isOverHttp() ? client.chat(examination.cases.message) : signedIn);
}

Judgement needsAuth(Examination& examination)
{
    return expectRefusal(SessionDialogue(examination).chat(examination.cases.message));
}

Judgement replaysCompleted(Examination& examination)
{
    SignedInDialogue client(examination);
    const Heard live = client.ask(examination.cases.message);
    client.settle();
    if (live.type() != session::MessageStop::type)
        return live.expect({session::MessageStop::type});
    return expectReplay(examination, client.sessionId, eventsOf(live));
}

Judgement resumesRunning(Examination& examination)
{
    SignedInDialogue first(examination);
    first.chat(examination.cases.slowMessage());
    const Heard start = first.await({session::MessageStart::type}, examination.target.timeout);
    first.link().close(transport::closecode::lost);
    if (start.type() != session::MessageStart::type)
        return start.expect({session::MessageStart::type});

    SignedInDialogue second(examination);
    const Heard subscribed = second.subscribe(first.sessionId, eventIdOf(start.last));
    if (subscribed.type() != session::Subscribed::type)
        return subscribed.expect({session::Subscribed::type});
    const Heard rest = second.turn();
    if (rest.type() != session::MessageStop::type)
        return rest.expect({session::MessageStop::type});
    second.settle();
    const Judgement judgement = expectReplay(examination, first.sessionId, QList<Json>{start.last} + eventsOf(rest));
    const bool wasStillRunning = subscribed.last["status"].string() == "running";
    if (judgement.passed() && !wasStillRunning)
        return tooQuick();
    return judgement;
}

Judgement queuesWhenBusy(Examination& examination)
{
    SignedInDialogue client(examination);
    const Heard accepted = client.chat(examination.cases.slowMessage());
    if (accepted.type() != session::Subscribed::type)
        return accepted.expect({session::Subscribed::type});
    client.send(session::PushMessage{client.sessionId, examination.cases.message});
    const QDeadlineTimer allowance(timeToActOnAFrame);
    const Heard first = client.turn();
    if (first.type() != session::MessageStop::type)
        return first.expect({session::MessageStop::type});
    // Over HTTP the answer has a connection of its own, so its place among the turns' events tells nothing.
    const bool mayHaveEndedFirst = examination.target.isOverHttp() && !allowance.hasExpired();
    const Heard second = client.turn();
    if (second.type() != session::MessageStop::type)
        return second.expect({session::MessageStop::type});
    if (first.has(session::MessageQueued::type))
        return {};
    const bool cameAfterFirstTurn = second.has(session::MessageQueued::type) || second.has(session::Subscribed::type);
    return cameAfterFirstTurn || mayHaveEndedFirst ? tooQuick() : neverCame(session::MessageQueued::type);
}

Judgement stopsTurn(Examination& examination)
{
    SignedInDialogue client(examination);
    client.chat(examination.cases.slowMessage());
    const Heard start = client.await({session::MessageStart::type}, examination.target.timeout);
    if (start.type() != session::MessageStart::type)
        return start.expect({session::MessageStart::type});
    client.send(session::Stop{client.sessionId});
    // Frames are read in order, so the pong shows that the server has read the stop.
    client.send(session::Ping());
    const Heard before = client.await({session::Pong::type, session::MessageStop::type}, examination.target.timeout);
    const QDeadlineTimer allowance(timeToActOnAFrame);
    const Heard rest = before.type() == session::Pong::type ? client.turn() : before;
    if (rest.type() != session::MessageStop::type)
        return rest.expect({session::MessageStop::type});
    if (before.has(session::UserStoppedBlock::type) || rest.has(session::UserStoppedBlock::type))
        return {};
    const bool streamedOn = allowance.hasExpired() && rest.has(session::BlockDelta::type);
    if (streamedOn && !rest.has(session::TerminalErrorBlock::type))
        return {Grade::Failed, Probe::tr("The turn went on after stop, and had no terminal_user_stopped block.")};
    return tooQuick();
}

Judgement takesRejection(Examination& examination)
{
    bool taken = false;
    for (const QString& prompt : examination.cases.prompts) {
        const Heard heard = SignedInDialogue(examination).ask(prompt);
        if (Judgement judgement = heard.expect({session::MessageStop::type}); !judgement.passed())
            return {judgement.verdict, Probe::tr("After %1: %2").arg(prompt, judgement.detail)};
        const bool hasResult = heard.has(session::ApprovalResultBlock::type);
        const bool owesResult =
            heard.has(session::ApprovalRequestBlock::type) && !heard.has(session::UserStoppedBlock::type);
        if (owesResult && !hasResult)
            return neverCame(session::ApprovalResultBlock::type);
        taken = taken || hasResult;
    }
    if (taken)
        return {};
    return {Grade::NotExercised,
            Probe::tr("No request came that this user may decide. Give prompts that need an approval.")};
}

Judgement reportsMistakes(Examination& examination)
{
    SignedInDialogue client(examination);
    // Over HTTP, it is the event's id that makes a request a resume.
    const QString lastEventId = examination.target.isOverHttp() ? randomUuid() : QString();
    Judgement judgement = client.subscribe(randomUuid(), lastEventId).expect({session::ErrorFrame::type});
    if (judgement.passed()) {
        client.link().send("not JSON");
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

const QList<Probe>& httpSessionProbes()
{
    static const QList<Probe> probes{
        {"answers-chat", QT_TRANSLATE_NOOP("Probe", "A POST with a message gets a whole turn, as an event stream."),
         answersChat},
        {"ends-stream", QT_TRANSLATE_NOOP("Probe", "The stream ends once the session has nothing more to do."),
         endsStream},
        {"continues-session", QT_TRANSLATE_NOOP("Probe", "A chat with a session_id is the next turn of that session."),
         continuesSession},
        {"rejects-wrong-token", QT_TRANSLATE_NOOP("Probe", "A token with a wrong signature is refused."),
         rejectsWrongToken},
        {"needs-auth", QT_TRANSLATE_NOOP("Probe", "A request with no Authorization header is refused."), needsAuth},
        {"replays-completed",
         QT_TRANSLATE_NOOP("Probe", "A completed session replays exactly the events after Last-Event-ID."),
         replaysCompleted},
        {"resumes-running",
         QT_TRANSLATE_NOOP("Probe", "A turn goes on when its connection is cut, and resumes with nothing lost."),
         resumesRunning},
        {"queues-when-busy",
         QT_TRANSLATE_NOOP("Probe", "A message to a busy session gets message_queued, and runs afterwards."),
         queuesWhenBusy},
        {"stops-turn", QT_TRANSLATE_NOOP("Probe", "A POST to terminate ends the turn with terminal_user_stopped."),
         stopsTurn},
        {"takes-rejection",
         QT_TRANSLATE_NOOP("Probe", "A rejected approval request gets approval_result, and the turn ends."),
         takesRejection},
        {"reports-mistakes", QT_TRANSLATE_NOOP("Probe", "An unknown session and a malformed body each get an error."),
         reportsMistakes},
    };
    return probes;
}

} // namespace drawbridge::conformance
