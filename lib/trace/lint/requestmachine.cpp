#include "lib/trace/lint/requestmachine.h"

#include "lib/base/transport/closecode.h"

namespace drawbridge::lint {

using trace::Route;

RequestMachine::RequestMachine(Journal& journal, EventLogs& logs, Protocol protocol, trace::RequestLine line,
                               std::unique_ptr<Machine> stream)
    : m_journal(journal), m_logs(logs), m_protocol(protocol), m_line(std::move(line)), m_stream(std::move(stream))
{}

void RequestMachine::receive(const Frame& frame, Facts& facts)
{
    facts.conversation = m_journal.conversation(m_line.sessionId);
    if (frame.place.client)
        receiveBody(frame, facts);
    else if (frame.isWholeAnswer)
        receiveAnswer(frame, facts);
    else if (m_stream)
        receiveEvent(frame, facts);
}

void RequestMachine::receiveForeign(const Frame& frame)
{
    if (m_stream)
        m_stream->receiveForeign(frame);
}

void RequestMachine::dropped(const Frame& frame)
{
    if (m_stream)
        m_stream->dropped(frame);
}

void RequestMachine::receiveBody(const Frame& frame, Facts& facts)
{
    // A fault's second copy is a request of its own, whose answer goes nowhere. A bridge reply is no such copy.
    const bool isCopy = m_body && m_line.isKnown() && !isBridgeReply(frame.type);
    if (isCopy)
        return;
    if (m_stream && !frame.isOfNoProtocol)
        m_stream->receive(frame, facts);
    if (!m_body) {
        m_body = frame.place;
        m_turn = facts.turn;
    }
    if (frame.type != FrameType::Approval || facts.conversation == none)
        return;
    if (const EventHistory& log = m_logs.of(facts.conversation); log.isWhole)
        m_journal.check(Rule::ApprovalOrder, frame.place, log.askedApproval,
                        [] { return tr("The session has had no approval_request"); });
}

void RequestMachine::receiveEvent(const Frame& frame, Facts& facts)
{
    // The status has said already that the request was taken, so a stream may begin with its first event.
    if (!m_hasEvents && isEvent(frame.type)) {
        Frame acceptance = frame;
        acceptance.type = FrameType::Subscribed;
        acceptance.json = Json::Object{Json::Member{"session_id", QString::fromUtf8(frame.glance.sessionId)}};
        Facts unused;
        m_stream->receive(acceptance, unused);
    }
    m_hasEvents = m_hasEvents || !isHeartbeat(frame.type);
    m_mayEnd = frame.type == FrameType::Error;
    m_stream->receive(frame, facts);
}

void RequestMachine::receiveAnswer(const Frame& frame, Facts& facts)
{
    m_stream.reset();
    if (frame.type == FrameType::Error)
        m_journal.reportErrorFrame(frame, m_protocol);
    else if (frame.type == FrameType::LimitReached)
        m_journal.report(Rule::ErrorAnswer, frame.place, tr("The site has reached its monthly ceiling"));
    else if (m_line.route == Route::Terminate)
        passOnStop(frame, facts.conversation);

    if (m_turn != none) {
        if (const int named = m_journal.conversation(frame.id("conversation_id")); named != none)
            m_journal.turn(m_turn).conversation = named;
        const bool isDone = frame.type == FrameType::Done;
        m_journal.endTurn(m_turn, frame, facts, isDone ? TurnSpan::State::Done : TurnSpan::State::Failed);
    } else if (m_body) {
        frame.answers(*m_body, facts);
    }
}

/// Tells the connection that streams the session. The request needs no body, and its answer stands for it then.
void RequestMachine::passOnStop(const Frame& answer, int conversation)
{
    m_logs.of(conversation).stopFromElsewhere = m_body.value_or(answer.place.blamingReceiver());
}

QList<Overdue> RequestMachine::overdue(qint64 time) const
{
    // A posted message is answered only when its turn ends, which may wait for a person.
    const bool isAnsweredAtTheEnd = m_line.route == Route::Message && !m_hasEvents;
    return m_stream && !isAnsweredAtTheEnd ? m_stream->overdue(time) : QList<Overdue>();
}

void RequestMachine::closing(const trace::Closing& closing)
{
    m_mayEnd = m_mayEnd || closing.partial;
    const bool isRefusedWithoutJson = closing.status >= 400 && m_stream && !m_hasEvents;
    if (!isRefusedWithoutJson || !m_body)
        return;
    m_stream.reset();
    m_journal.report(Rule::ErrorAnswer, m_body->blamingReceiver(),
                     tr("The request was answered with the status %1").arg(closing.status));
    if (m_turn != none)
        m_journal.turn(m_turn).state = TurnSpan::State::Failed;
}

void RequestMachine::closed(const Place& last, int code)
{
    if (!m_stream)
        return;
    // The rules hold nothing against a client that leaves, so an end that is in order is told as that.
    Place ending = last;
    ending.client = last.client || m_mayEnd;
    m_stream->closed(ending, m_mayEnd ? transport::closecode::normal : code);
}

void RequestMachine::finish(qint64 time)
{
    if (m_stream)
        m_stream->finish(time);
}

} // namespace drawbridge::lint
