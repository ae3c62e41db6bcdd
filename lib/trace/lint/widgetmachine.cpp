#include "lib/trace/lint/widgetmachine.h"

#include "lib/base/transport/closecode.h"

#include <algorithm>

namespace drawbridge::lint {
namespace {

/// Longer than frames take to cross each other on the wire.
constexpr qint64 crossingTime = 1'000'000;

} // namespace

WidgetMachine::WidgetMachine(Journal& journal, bool fromStart)
    : m_journal(journal), m_bridge(journal), m_knowsTurnState(fromStart)
{}

void WidgetMachine::receive(const Frame& frame, Facts& facts)
{
    if (frame.place.client) {
        clientFrame(frame, facts);
        return;
    }
    m_bridge.advance(frame.place.time);
    if (frame.place.isInjected && isBridgeRequest(frame.type)) {
        m_bridge.awaitReply(frame, facts);
        return;
    }
    if (m_lastError) {
        // The socket has outlived the error, which is right for most errors and wrong for the others.
        const Rule rule = m_mustClose ? Rule::AuthClose : Rule::StaysOpen;
        m_journal.check(rule, *m_lastError, !m_mustClose,
                        [] { return tr("The server went on sending instead of closing the socket"); });
        m_lastError.reset();
    }
    if (frame.type == FrameType::Start)
        start(frame, facts);
    else if (frame.type == FrameType::Error)
        error(frame, facts);
    else if (classOf(frame.type) == FrameClass::TickAnswer)
        teaser(frame, facts);
    else
        withinTurn(frame, facts);
    m_lastAnswerTime = frame.place.time;
}

void WidgetMachine::receiveForeign(const Frame& frame)
{
    if (!frame.place.client)
        return;
    if (frame.json.isObject())
        pushBounded(m_refusable, frame.place.entry);
    else
        enqueue({.kind = Request::Kind::Unreadable, .place = frame.place, .invalid = true});
}

void WidgetMachine::clientFrame(const Frame& frame, Facts& facts)
{
    if (frame.type == FrameType::Message) {
        enqueueMessage(frame, facts);
    } else if (frame.type == FrameType::ProactiveTick) {
        enqueue({.kind = Request::Kind::Tick, .place = frame.place});
    } else if (isBridgeReply(frame.type)) {
        m_bridge.replied(frame, facts, !m_knowsTurnState || m_mayLackRequests);
        m_mayLackRequests = m_mayLackRequests || !m_knowsTurnState;
        if (!widget::readClientFrame(frame.json))
            pushBounded(m_refusable, frame.place.entry);
    }
}

void WidgetMachine::enqueue(Request request)
{
    // A request from before the capture, or one typed into its first turn, would have had its answer by now.
    if (m_knowsTurnState && isIdle() && request.place.time - m_lastAnswerTime > crossingTime) {
        m_mayLackRequests = false;
        reportStartless();
    }
    m_mayLackRequests = m_mayLackRequests || m_waiting.size() == maxOpenRequests;
    request.ahead = m_waiting.size() + (m_turn ? 1 : 0);
    pushBounded(m_waiting, std::move(request));
}

void WidgetMachine::enqueueMessage(const Frame& frame, Facts& facts)
{
    Request request{.place = frame.place};
    if (const auto message = decode<widget::Message>(frame.json, Keys::Forgiving))
        request.message = *message;
    request.invalid = !frame.json["message"].isString() || !frame.json["widget_key"].isString();
    request.waits = bool(decode<widget::Message>(frame.json));
    const bool placesAreTaken = std::ranges::count(m_waiting, true, &Request::waits) >= widget::maxWaitingBehindPage;
    if (m_turn && m_turnMayAct && placesAreTaken) {
        request.overflowed = m_turn->index();
        request.waits = false;
    }
    request.turn = m_journal.beginTurn(frame.place, m_journal.conversation(frame.id("conversation_id")));
    m_journal.extendTurn(request.turn, frame, facts);
    enqueue(std::move(request));
}

std::optional<WidgetMachine::Request> WidgetMachine::take(const Frame& answer, Request::Kind kind)
{
    const auto found = std::ranges::find(m_waiting, kind, &Request::kind);
    if (found == m_waiting.end()) {
        const auto overtaken = std::ranges::find(m_overtaken, kind, &Request::kind);
        if (overtaken == m_overtaken.end())
            return std::nullopt;
        Request request = std::move(*overtaken);
        m_overtaken.erase(overtaken);
        return request;
    }
    Request request = std::move(*found);
    if (!m_mayLackRequests) {
        m_journal.check(Rule::AnswerOrder, answer.place, found == m_waiting.begin() && !m_turn, [&] {
            return m_turn ? tr("Frame #%1 is answered while another turn is running").arg(request.place.frame)
                          : tr("Frame #%1 is answered before frame #%2")
                                .arg(request.place.frame)
                                .arg(m_waiting.front().place.frame);
        });
        std::for_each(m_waiting.begin(), found, [&](Request& passed) { pushBounded(m_overtaken, std::move(passed)); });
    }
    m_waiting.erase(m_mayLackRequests ? found : m_waiting.begin(), std::next(found));
    m_journal.exercise(Rule::Unanswered);
    return request;
}

void WidgetMachine::expectRequest(const Frame& answer, bool found)
{
    m_mayLackRequests = m_mayLackRequests || (!found && !m_knowsTurnState);
    if (!found)
        m_startless.reset();
    m_journal.checkRequested(Rule::OneAnswer, answer, found || m_mayLackRequests);
}

void WidgetMachine::reportStartless()
{
    if (!m_startless)
        return;
    m_journal.report(Rule::StartFirst, m_startless->place, tr("%1 came before start").arg(typeName(m_startless->type)));
    m_startless.reset();
}

void WidgetMachine::start(const Frame& frame, Facts& facts)
{
    const int conversation = m_journal.conversation(frame.id("conversation_id"));
    const auto isWaiting = [&](Request::Kind kind) {
        return std::ranges::find(m_waiting, kind, &Request::kind) != m_waiting.end();
    };
    if (m_turn && !isWaiting(Request::Kind::Message)) {
        // A second start, or the first one after frames that it should have preceded.
        m_journal.check(Rule::OneAnswer, frame.place, !m_turn->isWhole(),
                        [] { return tr("The turn has already started"); });
        m_journal.turn(m_turn->index()).conversation = conversation;
        m_journal.extendTurn(m_turn->index(), frame, facts);
        reportStartless();
        return;
    }
    const bool answersUnreadable = isWaiting(Request::Kind::Unreadable) && !isWaiting(Request::Kind::Message);
    const std::optional<Request> request =
        take(frame, answersUnreadable ? Request::Kind::Unreadable : Request::Kind::Message);
    expectRequest(frame, request.has_value());
    m_journal.check(Rule::StartFirst, frame.place, !m_turn || !m_mayLackRequests,
                    [] { return tr("start came in the middle of a turn"); });
    if (m_turn)
        m_journal.turn(m_turn->index()).state = TurnSpan::State::CutOff;

    const Request* known = request && !m_mayLackRequests ? &*request : nullptr;
    if (known)
        checkAdmission(frame, *known, conversation);
    const bool messageBeganTurn = request && request->turn != none;
    m_turn.emplace(m_journal, messageBeganTurn ? request->turn : m_journal.beginTurn(frame.place, none));
    m_turn->start(known ? std::optional(known->message.spoken) : std::nullopt);
    m_turnMayAct = known && known->message.page && known->message.page->actionable;
    m_bridge.beginTurn(known ? &known->message : nullptr);
    m_journal.turn(m_turn->index()).conversation = conversation;
    m_journal.extendTurn(m_turn->index(), frame, facts);
    m_knowsTurnState = true;
    m_strayReported = false;
}

void WidgetMachine::checkAdmission(const Frame& frame, const Request& request, int conversation)
{
    const qint64 asked = request.place.frame;
    std::erase_if(m_refusable, [&](qint64 entry) { return entry < request.place.entry; });
    if (request.invalid)
        m_journal.report(Rule::InvalidAccepted, frame.place,
                         tr("A turn started for frame #%1, which is not valid").arg(asked));
    if (request.overflowed != none) {
        m_journal.check(
            Rule::BusyDepth, frame.place, m_journal.turn(request.overflowed).end - request.place.time < crossingTime,
            [&] { return tr("Frame #%1 should have got busy: two messages were already waiting").arg(asked); });
    }
    if (const QString& named = request.message.conversationId; !named.isEmpty() && conversation != none) {
        m_journal.check(Rule::ConversationId, frame.place, m_journal.conversation(named) == conversation,
                        [&] { return tr("Frame #%1 named the conversation %2").arg(asked).arg(quoted(named)); });
    }
}

bool WidgetMachine::beganInsideTurn() const
{
    // A widget that types into a running turn has been given that turn's conversation_id.
    return !m_knowsTurnState &&
           (m_mayLackRequests || m_waiting.size() != 1 || !m_waiting.front().message.conversationId.isEmpty());
}

bool WidgetMachine::joinTurn(const Frame& frame)
{
    const bool repeatsEnd =
        frame.type == FrameType::Done && m_knowsTurnState && frame.id("message_id") == m_lastMessageId;
    const std::optional<Request> request =
        repeatsEnd || beganInsideTurn() ? std::nullopt : take(frame, Request::Kind::Message);
    if (request) {
        reportStartless();
        m_startless = StartlessAnswer{frame.place, frame.type};
        if (m_knowsTurnState)
            reportStartless();
    } else if (m_knowsTurnState) {
        // A run of stray tokens is one finding.
        const bool continuesStrayRun = isStreamed(frame.type) && m_strayReported;
        if (isStreamed(frame.type))
            m_strayReported = true;
        if (!continuesStrayRun)
            m_journal.report(Rule::OneAnswer, frame.place,
                             tr("%1 came while no turn was running").arg(typeName(frame.type)));
        return false;
    }
    m_mayLackRequests = m_mayLackRequests || !m_knowsTurnState;
    m_turn.emplace(m_journal, request ? request->turn : m_journal.beginTurn(frame.place, none));
    m_turnMayAct = false;
    m_bridge.beginTurn(nullptr);
    return true;
}

void WidgetMachine::withinTurn(const Frame& frame, Facts& facts)
{
    if (m_turn || joinTurn(frame))
        m_journal.extendTurn(m_turn->index(), frame, facts);
    if (isBridgeRequest(frame.type))
        m_bridge.requested(frame, facts, m_turn && m_turn->hasStreamed());
    if (!m_turn)
        return;
    m_turn->receive(frame);
    if (frame.type == FrameType::Token)
        m_bridge.answerGoesOn(frame);
    if (frame.type == FrameType::Done) {
        m_lastMessageId = frame.id("message_id");
        m_bridge.turnEnded(frame);
        endTurn(frame, facts, TurnSpan::State::Done);
    } else if (endsWidgetTurn(frame.type)) {
        endTurn(frame, facts, TurnSpan::State::Failed);
    }
    if (frame.type == FrameType::LimitReached)
        m_journal.report(Rule::ErrorAnswer, frame.place, tr("The site has reached its monthly ceiling"));
}

void WidgetMachine::endTurn(const Frame& frame, Facts& facts, TurnSpan::State state)
{
    if (m_turn)
        m_journal.endTurn(m_turn->index(), frame, facts, state);
    m_turn.reset();
    m_journal.exercise(Rule::CutOff);
    m_journal.exercise(Rule::ErrorAnswer);
    m_knowsTurnState = true;
}

void WidgetMachine::teaser(const Frame& frame, Facts& facts)
{
    const std::optional<Request> tick = take(frame, Request::Kind::Tick);
    expectRequest(frame, tick.has_value());
    if (tick) {
        m_knowsTurnState = true;
        frame.answers(tick->place, facts);
    }
    if (frame.type == FrameType::ProactiveTeaser) {
        const qsizetype length = frame.json["text"].string().toUcs4().size();
        m_journal.check(Rule::TeaserLength, frame.place, length <= widget::maxTeaserCharacters,
                        [&] { return tr("The teaser has %1 characters").arg(length); });
    }
}

void WidgetMachine::error(const Frame& frame, Facts& facts)
{
    using enum widget::ErrorCode;
    const std::optional<widget::ErrorCode> code = enumFromName<widget::ErrorCode>(frame.id("code"));
    m_journal.reportErrorFrame(frame, Protocol::Widget);
    m_lastError = frame.place;
    m_mustClose = code == Unauthorized || code == Forbidden;
    if (code == Declined)
        m_journal.check(Rule::DeclinedEmpty, frame.place, frame.json["message"].string().isEmpty(),
                        [] { return tr("declined has a message"); });

    const bool isAboutTurn = code == AgentError || code == Declined;
    const bool nothingElseWaits = m_waiting.empty() && m_refusable.empty();
    if (m_mustClose) {
        // Any frame can earn this, at any time, and it is the last answer to all that wait.
        m_journal.exercise(Rule::InvalidAccepted);
        m_startless.reset();
        endTurn(frame, facts, TurnSpan::State::Failed);
        for (const Request& request : std::exchange(m_waiting, {})) {
            if (request.turn != none)
                m_journal.endTurn(request.turn, frame, facts, TurnSpan::State::Failed);
        }
    } else if (m_turn && (isAboutTurn || nothingElseWaits)) {
        m_bridge.turnEnded(frame);
        endTurn(frame, facts, TurnSpan::State::Failed);
    } else {
        refuse(frame, facts, code);
    }
}

void WidgetMachine::refuse(const Frame& frame, Facts& facts, std::optional<widget::ErrorCode> code)
{
    const bool isBusy = code == widget::ErrorCode::Busy;
    const bool nextIsInvalid =
        !m_waiting.empty() && m_waiting.front().kind != Request::Kind::Tick && !m_waiting.front().waits;
    if (code == widget::ErrorCode::BadRequest && !m_refusable.empty() && !nextIsInvalid) {
        m_refusable.pop_front();
        return;
    }
    std::optional<Request> request;
    if (m_turn && isBusy && !m_waiting.empty() && !m_mayLackRequests) {
        // Sent at once, it is about the newest message.
        request = std::move(m_waiting.back());
        m_waiting.pop_back();
        m_journal.report(Rule::AnswerOrder, frame.place,
                         tr("Frame #%1 is answered while another turn is running").arg(request->place.frame));
    } else if (const auto& queue = m_waiting.empty() ? m_overtaken : m_waiting; !queue.empty()) {
        request = take(frame, queue.front().kind);
    }
    expectRequest(frame, request.has_value());
    if (!request)
        return;
    if (request->turn != none)
        m_journal.endTurn(request->turn, frame, facts, TurnSpan::State::Failed);
    frame.answers(request->place, facts);
    // Before any turn is seen, the error may just as well belong to a message from before the capture.
    if (m_mayLackRequests || (!m_knowsTurnState && isBusy)) {
        m_mayLackRequests = true;
        return;
    }
    m_knowsTurnState = true;
    if (request->invalid)
        m_journal.exercise(Rule::InvalidAccepted);
    m_journal.check(Rule::OneAnswer, frame.place, request->kind != Request::Kind::Tick, [&] {
        return tr("The tick in frame #%1 got an error instead of proactive_teaser or proactive_none")
            .arg(request->place.frame);
    });
    if (isBusy) {
        m_journal.check(Rule::BusyDepth, frame.place, request->ahead > widget::maxWaitingBehindPage, [&] {
            return tr("Frame #%1 got busy, though fewer than two messages were waiting").arg(request->place.frame);
        });
    }
}

void WidgetMachine::closed(const Place& last, int code)
{
    // A lost link, a shutdown and an oversized frame say nothing about how the server meant to close.
    using namespace transport::closecode;
    const bool deliberate = !last.client && code != goingAway && code != lost && code != tooBig && code != restarting;
    if (deliberate && m_lastError && m_mustClose) {
        m_journal.check(Rule::AuthClose, *m_lastError, code == policyViolation,
                        [&] { return tr("The socket was closed with %1, not 1008").arg(code); });
    } else if (deliberate && m_lastError && last.time - m_lastError->time < crossingTime) {
        m_journal.report(Rule::StaysOpen, *m_lastError, tr("The socket was closed with %1 after this error").arg(code));
    } else if (deliberate && code == policyViolation) {
        m_journal.report(Rule::AuthClose, last, tr("The socket was closed with 1008, and no error frame said why"));
    }
    m_lastError.reset();
    finish(last.time);
    if (m_turn) {
        m_journal.turn(m_turn->index()).state = TurnSpan::State::CutOff;
        m_journal.checkCutOff(last, code, true);
    }
    for (const auto* queue : {&m_waiting, &m_overtaken}) {
        for (const Request& request : *queue) {
            if (request.turn != none)
                m_journal.turn(request.turn).state = TurnSpan::State::CutOff;
        }
    }
}

void WidgetMachine::finish(qint64 time)
{
    m_bridge.advance(time);
    if (isIdle())
        reportStartless();
}

bool WidgetMachine::waitsForAnotherSocket(const Request& request) const
{
    const Analysis& analysis = m_journal.analysis();
    const int conversation = request.turn == none ? none : analysis.turns[request.turn].conversation;
    return conversation != none && std::ranges::any_of(analysis.turns, [&](const TurnSpan& turn) {
               return turn.conversation == conversation && turn.connection != request.place.connection &&
                      turn.state == TurnSpan::State::Running;
           });
}

QList<Overdue> WidgetMachine::overdue(qint64 time) const
{
    QList<Overdue> found;
    if (m_mayLackRequests)
        return found;
    const auto add = [&](const Request& request) { found.append({Rule::Unanswered, request.place}); };
    std::ranges::for_each(m_overtaken, add);
    if (m_turn || m_waiting.empty())
        return found;
    const qint64 silentSince = std::max(m_lastAnswerTime, m_waiting.front().place.time);
    if (time - silentSince > patience && !waitsForAnotherSocket(m_waiting.front()))
        std::ranges::for_each(m_waiting, add);
    return found;
}

} // namespace drawbridge::lint
