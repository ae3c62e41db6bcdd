#include "lib/client/simulator/sessionclient.h"

#include "lib/client/simulator/foreignframes.h"
#include "lib/client/simulator/notices.h"

namespace drawbridge::client {
namespace {

/// The event, with the words of a terminal_error read from whatever shape they came in.
session::ServerFrame withErrorWords(session::ServerFrame event, const Json& json)
{
    auto* piece = std::get_if<session::BlockDelta>(&event);
    if (auto* error = piece ? std::get_if<session::TerminalErrorDelta>(&piece->delta) : nullptr) {
        const ErrorWords words = readError(json["delta"]);
        error->code = words.code;
        error->message = words.message;
    }
    return event;
}

} // namespace

SessionClient::SessionClient(transport::Dialer& dialer, Clock& clock)
    : Client(dialer, clock), m_cards(transcript(), clock), m_confirmation(clock), m_replayEnd(clock), m_pulse(clock)
{}

void SessionClient::stop()
{
    m_stopWanted = isInTurn();
    if (m_stopWanted && m_phase == Phase::Ready)
        send(session::Stop{m_sessionId});
}

void SessionClient::decide(ItemId card, qsizetype action, const Decision& decision)
{
    const bool isComplete = m_cards.decide(card, action, decision);
    if (isComplete && m_phase == Phase::Ready)
        send(m_cards.frameFor(card, m_sessionId));
}

void SessionClient::send(const session::ClientFrame& frame)
{
    connection().send(session::serialize(frame));
}

void SessionClient::transmit(ItemId id, const Outgoing& message, const Settings& settings)
{
    // A push_message waits behind the running turn, but can carry nothing besides its text.
    const bool isOnlyText = message.attachments.isEmpty() && message.agentCode.isEmpty();
    const bool isSessionBusy = isAwaiting() && !m_sessionId.isEmpty();
    if (!message.frame.isEmpty())
        connection().sendAsItIs(message.frame);
    else if (isSessionBusy && isOnlyText)
        send(session::PushMessage{m_sessionId, message.text});
    else
        send(session::Chat{message.text, m_sessionId, settings.agentCode, message.attachments});
    m_pending.push_back({id});
    m_inFlight = id;
}

void SessionClient::onOpened()
{
    m_silentBeats = 0;
    m_pulse.start(m_heartbeat, [this] { checkPulse(); });
}

void SessionClient::checkPulse()
{
    constexpr int beatsUntilPing = 2;
    ++m_silentBeats;
    if (m_silentBeats > beatsUntilPing)
        return connection().drop();
    if (m_silentBeats == beatsUntilPing)
        send(session::Ping());
    m_pulse.start(m_heartbeat, [this] { checkPulse(); });
}

void SessionClient::onFrame(const Json& json)
{
    m_silentBeats = 0;
    const auto readAnyError = [&] {
        const ErrorWords words = readError(json);
        onError({words.code, words.message});
    };
    if (isUntypedError(json))
        return readAnyError();
    const auto frame = session::readServerFrame(json);
    if (!frame)
        return;
    std::visit(Overloaded{
                   [&](const session::Connected& greeting) { signIn(greeting); },
                   [&](const session::AuthOk&) { resume(); },
                   [&](const session::Subscribed& answer) { onSubscribed(answer); },
                   [&](const session::MessageQueued& answer) { acknowledge(answer.sessionId, true); },
                   [&](const session::ErrorFrame&) { readAnyError(); },
                   [&](const session::Ping&) { send(session::Pong()); },
                   [](const session::Pong&) {},
                   [](const Unknown&) {},
                   [&](const OfClass<FrameClass::Event, FrameClass::StreamedEvent, FrameClass::LastEvent> auto&) {
                       onEvent(withErrorWords(*frame, json), session::readEnvelope(json));
                   },
               },
               *frame);
}

void SessionClient::signIn(const session::Connected& greeting)
{
    const Millis named(greeting.heartbeatIntervalMs);
    m_heartbeat = defaultHeartbeat;
    if (named > Millis(0))
        m_heartbeat = std::clamp<Millis>(named, std::chrono::seconds(5), std::chrono::hours(1));
    m_pulse.start(m_heartbeat, [this] { checkPulse(); });
    m_token = usesTokenSource() ? m_tokenSource() : dialed().token;
    send(session::Auth{m_token});
}

bool SessionClient::usesTokenSource() const
{
    return dialed().token.isEmpty() && m_tokenSource;
}

bool SessionClient::canRenew() const
{
    // A token that never let us in was wrong, not expired, and the next from the same source would be wrong too.
    const bool wasSignedIn = m_phase != Phase::SignedOut;
    return wasSignedIn && usesTokenSource() && m_tokenSource() != m_token;
}

void SessionClient::resume()
{
    if (m_phase == Phase::Ready)
        return;
    if (m_sessionId.isEmpty())
        return becomeReady();
    m_phase = Phase::Resuming;
    m_seen.expectReplay();
    send(session::Subscribe{m_sessionId, m_seen.lastId()});
}

void SessionClient::becomeReady()
{
    m_phase = Phase::Ready;
    // A decision names its request, so a second copy can do no harm.
    for (const ItemId card : m_cards.sending())
        send(m_cards.frameFor(card, m_sessionId));
    if (m_stopWanted)
        stop();
    awaitConfirmation();
    pump();
}

void SessionClient::onSubscribed(const session::Subscribed& answer)
{
    const bool endedMeanwhile = m_phase == Phase::Resuming && answer.status == session::Status::Completed;
    if (endedMeanwhile && isInTurn())
        awaitReplayedEnd();
    acknowledge(answer.sessionId, false);
}

void SessionClient::acknowledge(const QString& sessionId, bool queued)
{
    if (m_phase == Phase::Resuming)
        return becomeReady();
    if (m_inFlight == 0)
        return;
    if (!sessionId.isEmpty())
        m_sessionId = sessionId;
    // Its turn may have begun ahead of this answer.
    if (!m_pending.empty() && m_pending.back().message == m_inFlight) {
        m_pending.back().confirmed = true;
        if (queued)
            transcript().setState(m_inFlight, UserMessage::State::Queued);
    }
    m_inFlight = 0;
    pump();
}

void SessionClient::onError(const session::ErrorFrame& error)
{
    using enum session::ErrorCode;
    const auto code = enumFromName<session::ErrorCode>(error.code);
    // The socket is about to close, and the next one signs in with a new token.
    if (code == Unauthorized && canRenew())
        return;
    if (m_phase == Phase::Resuming && code != Unauthorized)
        return onResumeRefused(error);
    // An error does not say which frame it answers, so that is told from its code and from what is unanswered.
    const bool hasDecisionCode = code == AlreadyDecided || code == Forbidden;
    const bool hasNoOtherCause = code != Unauthorized && m_inFlight == 0;
    if (m_phase == Phase::Ready && (hasDecisionCode || hasNoOtherCause)) {
        const bool wasAboutCard = m_cards.refuse(error);
        if (wasAboutCard)
            return;
    }
    // A decision that was sent again after a break is refused once the replay has shown how the request ended.
    if (code == AlreadyDecided && m_inFlight == 0)
        return;
    const Notice notice = notices::forError(Protocol::Session, error.code, error.message);
    if (m_phase == Phase::SignedOut)
        return failNextUnsent(notice);
    // The socket is about to close, and would take the next message with it.
    if (code == Unauthorized)
        m_phase = Phase::SignedOut;
    if (m_inFlight == 0) {
        transcript().add(notice);
        return;
    }
    const ItemId refused = std::exchange(m_inFlight, 0);
    dropPending(refused, notice);
    pump();
}

void SessionClient::onResumeRefused(const session::ErrorFrame& error)
{
    const bool expired = error.code == nameOf(session::ErrorCode::Expired);
    const bool awaitsNextTurn = !isInTurn() && !m_pending.empty();
    // Our place was in an older turn, which has been deleted. All that the log still holds is new to us.
    if (expired && awaitsNextTurn && !m_seen.lastId().isEmpty()) {
        m_seen.forgetLastId();
        return resume();
    }
    const bool nothingWasMissed = expired && !isAwaiting();
    if (!nothingWasMissed)
        transcript().add(notices::forError(Protocol::Session, error.code, error.message));
    giveUp();
    m_seen.forgetLastId();
    if (error.code == nameOf(session::ErrorCode::NotFound))
        forgetConversation();
    becomeReady();
}

void SessionClient::onEvent(const session::ServerFrame& event, const session::Envelope& envelope)
{
    if (m_sessionId.isEmpty())
        m_sessionId = envelope.sessionId;
    const bool starts = std::holds_alternative<session::MessageStart>(event);
    const bool isOfOtherSession = !envelope.sessionId.isEmpty() && envelope.sessionId != m_sessionId;
    if (isOfOtherSession || !m_seen.isNew(envelope, starts))
        return;
    ++m_eventCount;
    const bool lacksItsStart = !isInTurn() && std::holds_alternative<session::BlockStart>(event);
    if (starts || lacksItsStart)
        beginTurn();
    if (!isInTurn())
        return;
    std::visit(Overloaded{
                   [&](const session::BlockStart& start) { m_turn->read(start); },
                   [&](const session::BlockDelta& delta) { m_turn->read(delta); },
                   [&](const session::BlockStop& stop) { m_turn->read(stop); },
                   [&](const session::MessageDelta& ending) { m_turn->read(ending); },
                   [&](const session::MessageStop&) {
                       finishTurn(true);
                       awaitConfirmation();
                       pump();
                   },
                   [](const auto&) {},
               },
               event);
}

void SessionClient::beginTurn()
{
    if (isInTurn())
        transcript().add(notices::endMissing());
    finishTurn(false);
    m_confirmation.stop();
    if (!m_pending.empty()) {
        transcript().setState(m_pending.front().message, UserMessage::State::Taken);
        m_pending.pop_front();
    }
    m_turn.emplace(transcript(), m_cards);
    emit activityChanged();
}

void SessionClient::finishTurn(bool complete)
{
    if (!m_turn)
        return;
    const TurnOutcome outcome = m_turn->finish(complete);
    m_turn.reset();
    m_replayEnd.stop();
    m_stopWanted = false;
    endTurn(outcome);
}

void SessionClient::dropPending(ItemId message, const Notice& why)
{
    const auto isIt = [message](const PendingMessage& each) { return each.message == message; };
    const bool wasPending = std::erase_if(m_pending, isIt) > 0;
    if (wasPending)
        failMessage(message, why);
    else
        transcript().add(why);
}

void SessionClient::awaitConfirmation()
{
    if (isInTurn() || m_pending.empty())
        return;
    const PendingMessage& next = m_pending.front();
    const bool lostItsAnswer = !next.confirmed && next.message != m_inFlight;
    if (!lostItsAnswer)
        return;
    m_confirmation.start(resumeGrace, [this] {
        dropPending(m_pending.front().message, notices::unconfirmed());
        awaitConfirmation();
        pump();
    });
}

void SessionClient::awaitReplayedEnd()
{
    m_replayEnd.start(resumeGrace, [this, seen = m_eventCount] {
        if (m_eventCount != seen)
            return awaitReplayedEnd();
        transcript().add(notices::endMissing());
        finishTurn(false);
        awaitConfirmation();
        pump();
    });
}

void SessionClient::onSocketEnded()
{
    m_phase = Phase::SignedOut;
    m_inFlight = 0;
    m_pulse.stop();
    m_replayEnd.stop();
    m_confirmation.stop();
    // Without the session's id there is no way to learn what became of its first message.
    if (m_sessionId.isEmpty() && !m_pending.empty())
        dropPending(m_pending.front().message, notices::unconfirmed());
}

void SessionClient::giveUp()
{
    m_confirmation.stop();
    m_inFlight = 0;
    finishTurn(false);
    const std::deque<PendingMessage> abandoned = std::exchange(m_pending, {});
    for (const PendingMessage& each : abandoned)
        failMessage(each.message);
}

void SessionClient::forgetConversation()
{
    m_sessionId.clear();
    m_seen = {};
}

} // namespace drawbridge::client
