#include "lib/trace/lint/sessionmachine.h"

#include <algorithm>

namespace drawbridge::lint {

SessionMachine::SessionMachine(Journal& journal, EventLogs& logs, bool fromStart)
    : m_journal(journal), m_logs(logs), m_fromStart(fromStart)
{}

void SessionMachine::receive(const Frame& frame, Facts& facts)
{
    if (isHeartbeat(frame.type)) {
        keepAlive(frame, facts);
        return;
    }
    if (frame.type == FrameType::Error) {
        error(frame, facts);
        return;
    }
    if (!m_authenticated || !isEvent(frame.type))
        checkOpening(frame);
    if (isEvent(frame.type)) {
        streamOfEvent(frame).receive(frame, facts);
    } else if (classOf(frame.type) == FrameClass::Acceptance) {
        accepted(frame, facts);
    } else if (frame.type == FrameType::Auth) {
        m_auth = frame.place;
    } else if (frame.type == FrameType::AuthOk) {
        m_journal.check(Rule::AuthFirst, frame.place, m_auth || !m_fromStart,
                        [] { return tr("auth_ok came without auth"); });
        if (m_auth)
            frame.answers(*m_auth, facts);
        m_auth.reset();
        m_authenticated = true;
    } else if (frame.place.client) {
        command(frame, facts);
    }
}

void SessionMachine::dropped(const Frame& frame)
{
    if (isEvent(frame.type))
        streamOfEvent(frame).countDropped();
}

void SessionMachine::checkOpening(const Frame& frame)
{
    const Place& place = frame.place;
    const auto tooEarly = [] { return tr("The frame came before connected"); };
    if (frame.type == FrameType::Connected) {
        m_journal.exercise(Rule::ConnectedFirst);
        // A log that does not tell its connections apart looks like this after a reconnect.
        m_journal.checkHabit(Rule::UnusualShape, place, !m_connected, [] { return tr("connected came twice"); });
        // An imported capture shows only now that it began with the connection.
        if (m_early && !m_fromStart)
            m_journal.report(Rule::ConnectedFirst, *m_early, tooEarly());
        m_early.reset();
        m_connected = true;
        m_fromStart = true;
        return;
    }
    if (!m_connected && !m_early) {
        m_early = place;
        if (m_fromStart)
            m_journal.report(Rule::ConnectedFirst, place, tooEarly());
    }
    if (frame.type == FrameType::Auth || frame.type == FrameType::AuthOk || !m_fromStart)
        return;
    m_journal.checkHabit(Rule::AuthFirst, place, m_authenticated, [&] {
        return place.client ? tr("%1 came before auth_ok").arg(typeName(frame.type))
                            : tr("The server serves a client that has not signed in");
    });
}

void SessionMachine::keepAlive(const Frame& frame, Facts& facts)
{
    const Place& place = frame.place;
    if (frame.type == FrameType::Ping) {
        pushBounded(m_pings[place.client], place);
        return;
    }
    std::deque<Place>& pings = m_pings[!place.client];
    m_journal.check(Rule::PingPong, place, !pings.empty() || !m_fromStart,
                    [] { return tr("pong came without a ping"); });
    if (pings.empty())
        return;
    // A pong answers the oldest ping that has not been given up on, or else the newest.
    while (pings.size() > 1 && place.time - pings.front().time > patience) {
        m_journal.reportUnanswered(Rule::PingPong, pings.front());
        pings.pop_front();
    }
    frame.answers(pings.front(), facts);
    pings.pop_front();
}

void SessionMachine::command(const Frame& frame, Facts& facts)
{
    const QString sessionId = frame.id("session_id");
    facts.conversation = m_journal.conversation(sessionId);
    EventWatch* stream = nullptr;
    if (sessionId.isEmpty())
        stream = m_latest;
    else if (const auto named = m_streams.find(sessionId); named != m_streams.end())
        stream = &named->second;
    if (frame.type == FrameType::Stop) {
        if (stream)
            stream->stopAsked(frame.place);
    } else if (frame.type == FrameType::Approval) {
        if (stream && stream->log().isWhole)
            m_journal.check(Rule::ApprovalOrder, frame.place, stream->log().askedApproval,
                            [] { return tr("The session has had no approval_request"); });
    } else {
        if (isVisitorMessage(frame.type))
            facts.turn = m_journal.beginTurn(frame.place, facts.conversation);
        pushBounded(m_requests, {frame.type, frame.place, sessionId, frame.id("last_event_id"), facts.turn});
    }
}

std::optional<SessionMachine::Request> SessionMachine::take(FrameType answer, const QString& sessionId)
{
    const bool isNew = !m_streams.contains(sessionId);
    // An answer does not name its request, so the likeliest one is taken: one that was not refused comes before one
    // that may have been, and one that names this session before one that names none.
    constexpr int impossible = 4;
    const auto unlikeliness = [&](const Request& request) {
        const bool namesIt = sessionId.isEmpty() || request.sessionId == sessionId;
        const bool mayHaveOpenedIt = request.sessionId.isEmpty() && isNew;
        const bool getsOtherAnswer = answer == FrameType::MessageQueued && request.type == FrameType::Subscribe;
        if (getsOtherAnswer || !(namesIt || mayHaveOpenedIt))
            return impossible;
        return (request.maybeRefused ? 2 : 0) + (namesIt ? 0 : 1);
    };
    const auto best = std::ranges::min_element(m_requests, {}, unlikeliness);
    if (best == m_requests.end() || unlikeliness(*best) == impossible)
        return std::nullopt;
    Request request = std::move(*best);
    m_requests.erase(best);
    return request;
}

void SessionMachine::accepted(const Frame& frame, Facts& facts)
{
    const bool subscribed = frame.type == FrameType::Subscribed;
    QString sessionId = frame.id("session_id");
    const std::optional<Request> request = take(frame.type, sessionId);
    if (request && sessionId.isEmpty())
        sessionId = request->sessionId;
    // A server may say subscribed again when a queued message starts.
    const bool restates = subscribed && (m_streams.contains(sessionId) || (sessionId.isEmpty() && m_latest));
    m_journal.checkRequested(Rule::RequestAnswer, frame, request || restates || !m_fromStart);
    EventWatch& stream = streamOf(sessionId);
    m_journal.exercise(Rule::SubscribedFirst);
    facts.conversation = stream.conversation();
    if (!request) {
        if (!restates)
            stream.resume({});
        return;
    }
    facts.turn = request->turn;
    frame.answers(request->place, facts);
    if (request->type == FrameType::Subscribe) {
        stream.resume(request->lastEventId);
        return;
    }
    if (subscribed) {
        m_journal.check(Rule::RequestAnswer, frame.place, frame.json["status"].string() != u"completed",
                        [] { return tr("A message was answered with the status completed"); });
    }
    if (request->sessionId.isEmpty()) {
        if (subscribed && sessionId.isEmpty())
            m_journal.reportMissing(frame.place, "session_id");
        stream.log().isWhole = true;
    }
    m_journal.turn(request->turn).state = TurnSpan::State::Running;
    stream.expectTurn(request->turn, subscribed);
}

void SessionMachine::error(const Frame& frame, Facts& facts)
{
    const QString sessionId = frame.id("session_id");
    m_journal.reportErrorFrame(frame, Protocol::Session);
    facts.conversation = m_journal.conversation(sessionId);
    for (auto& [id, stream] : m_streams) {
        if (sessionId.isEmpty() || id == sessionId)
            stream.stopRefused();
    }
    const auto refused = std::ranges::find_if(m_requests, [&](const Request& request) {
        return !request.maybeRefused && (sessionId.isEmpty() || request.sessionId == sessionId);
    });
    if (refused == m_requests.end())
        return;
    refused->maybeRefused = true;
    m_journal.exercise(Rule::RequestAnswer);
    if (refused->turn != none)
        m_journal.endTurn(refused->turn, frame, facts, TurnSpan::State::Failed);
    frame.answers(refused->place, facts);
}

EventWatch& SessionMachine::streamOf(const QString& sessionId)
{
    if (!sessionId.isEmpty() || !m_latest) {
        m_latest =
            &m_streams.try_emplace(sessionId, m_journal, m_logs, m_journal.conversation(sessionId)).first->second;
        m_latestId = sessionId.toUtf8();
    }
    return *m_latest;
}

EventWatch& SessionMachine::streamOfEvent(const Frame& frame)
{
    const QByteArrayView id = frame.glance.sessionId;
    if (m_latest && (id.isEmpty() || id == QByteArrayView(m_latestId)))
        return *m_latest;
    const QString sessionId = frame.json.isNull() ? QString::fromUtf8(id) : frame.id("session_id");
    // A subscribed that named no session, or events that named none so far, stand for this one.
    if (m_streams.size() == 1 && m_streams.begin()->first.isEmpty()) {
        auto unnamed = m_streams.extract(m_streams.begin());
        unnamed.key() = sessionId;
        m_streams.insert(std::move(unnamed));
    }
    m_journal.check(Rule::SubscribedFirst, frame.place, m_streams.contains(sessionId) || !m_fromStart,
                    [&] { return tr("An event of session %1 came before its subscribed").arg(quoted(sessionId)); });
    return streamOf(sessionId);
}

void SessionMachine::closed(const Place& last, int code)
{
    finish(last.time);
    const bool inTurn = std::ranges::any_of(m_streams, [](const auto& named) { return named.second.isInTurn(); });
    m_journal.checkCutOff(last, code, inTurn);
    for (auto& [id, stream] : m_streams)
        stream.cutOff();
    for (const Request& request : m_requests) {
        if (request.turn != none && !request.maybeRefused)
            m_journal.turn(request.turn).state = TurnSpan::State::CutOff;
    }
}

QList<Overdue> SessionMachine::overdue(qint64 time) const
{
    QList<Overdue> found;
    for (const std::deque<Place>& pings : m_pings) {
        if (!pings.empty() && time - pings.front().time > patience)
            found.append({Rule::PingPong, pings.front()});
    }
    for (const Request& request : m_requests) {
        if (!request.maybeRefused && time - request.place.time > patience)
            found.append({Rule::RequestAnswer, request.place});
    }
    return found;
}

void SessionMachine::finish(qint64 time)
{
    for (auto& [id, stream] : m_streams)
        stream.finish(time);
}

} // namespace drawbridge::lint
