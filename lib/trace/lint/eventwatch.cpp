#include "lib/trace/lint/eventwatch.h"

#include "lib/protocol/session/blocks.h"
#include "lib/trace/entries/entry.h"

namespace drawbridge::lint {
namespace {

using Phase = Position::Phase;

/// A turn that ends sooner after a stop may have been ending anyway.
constexpr qint64 stopAllowance = 5'000'000;

size_t hashOf(QByteArrayView bytes)
{
    return qHashBits(bytes.data(), bytes.size());
}

} // namespace

EventWatch::EventWatch(Journal& journal, EventLogs& logs, int conversation)
    : m_journal(journal), m_logs(logs), m_log(logs.of(conversation)), m_conversation(conversation), m_grammar(journal)
{}

void EventWatch::resume(const QString& lastEventId)
{
    const size_t id = lastEventId.isEmpty() ? 0 : hashOf(lastEventId.toUtf8());
    m_mayJump = false;
    m_dropped = 0;
    if (id != 0 && id == m_lastId)
        return;
    cutOff();
    m_lastId = id;
    m_cursor = id == 0 ? none : m_log.find(id).value_or(none);
    m_grammar.jumpTo(m_cursor == none ? Position() : m_log.at(m_cursor).after);
    const std::optional<EventHistory::CutTurn> cut = m_log.cutTurn;
    const bool resumesCutTurn = cut && m_cursor != none && cut->first <= m_cursor && m_cursor <= cut->last;
    if (resumesCutTurn) {
        m_log.cutTurn.reset();
        m_turn = cut->turn;
        m_turnStart = cut->first;
        m_journal.turn(m_turn).state = TurnSpan::State::Running;
    }
}

void EventWatch::expectTurn(int turn, bool atOnce)
{
    const Phase phase = m_grammar.position().phase;
    if (phase == Phase::Unknown || phase == Phase::BetweenTurns) {
        // Turns may have run while this socket was not following, and a queued message may join one half-way.
        m_mayJump = true;
        const bool isSurelyIdle = atOnce && (phase != Phase::Unknown || m_lastId == 0);
        m_grammar.jumpTo({.phase = isSurelyIdle ? Phase::BetweenTurns : Phase::Unknown});
    }
    if (!atOnce && m_lastId == 0)
        m_queuedAt = m_log.size();
    if (turn != none && m_comingTurns.size() < maxOpenRequests) {
        m_comingTurns.push_back(turn);
        m_journal.turn(turn).conversation = m_conversation;
    }
}

void EventWatch::stopAsked(const Place& place)
{
    if (isInTurn() && !m_stop && m_grammar.position().phase != Phase::Ending)
        m_stop = place;
}

void EventWatch::takeUpStop()
{
    if (!m_log.stopFromElsewhere)
        return;
    // The turn that it was meant for may have ended before its request was answered.
    if (m_log.stopFromElsewhere->entry > m_turnShownAt)
        stopAsked(*m_log.stopFromElsewhere);
    m_log.stopFromElsewhere.reset();
}

void EventWatch::checkId(const Frame& frame)
{
    const QByteArrayView id = frame.glance.eventId;
    // A server that gives no event an id follows its vendor's own examples. One that misses some has a hole.
    if (m_hadIds)
        m_journal.check(Rule::EventId, frame.place, !id.isEmpty(), [] { return tr("The event has no event_id"); });
    else
        m_journal.checkHabit(Rule::UnusualShape, frame.place, !id.isEmpty(),
                             [] { return tr("Events have no event_id, so a client cannot resume"); });
    if (id.isEmpty() || m_hadIds)
        return;
    m_hadIds = true;
    const bool looksLikeUuid7 = id.size() == 36 && id[8] == '-' && id[14] == '7';
    m_journal.checkHabit(Rule::EventIdOrder, frame.place, looksLikeUuid7,
                         [] { return tr("Event ids are not UUIDv7"); });
}

bool EventWatch::locate(const Frame& frame, size_t id, size_t content)
{
    // Without an anchor, nothing is known of where in the log this stream stands.
    const bool anchored = m_log.has(m_cursor, m_lastId);
    const bool follows = anchored && !m_mayJump;
    if (anchored)
        m_mayJump = false;
    const bool beyond = m_log.isBeyond(frame.glance.eventId);
    std::optional<qsizetype> known;
    if (anchored && m_log.has(m_cursor + 1, id))
        known = m_cursor + 1;
    else if (!beyond)
        known = m_log.find(id);

    const bool repeated = id == m_lastId || (anchored && known && *known <= m_cursor);
    m_journal.check(Rule::EventRepeated, frame.place, !repeated, [&] {
        return tr("The client already has event %1").arg(quoted(QString::fromUtf8(frame.glance.eventId)));
    });
    if (repeated)
        return false;
    // A new id that sorts among the known ones is an event that another connection missed, not a leap over the rest.
    const qsizetype place = known.value_or(beyond && m_log.hasRisen() ? m_log.size() : m_cursor + 1);
    const qsizetype passedOver = follows ? place - m_cursor - 1 : 0;
    const qsizetype skipped = std::max(passedOver, m_dropped);
    m_dropped = 0;
    if (skipped > 0) {
        m_journal.report(Rule::EventGap, frame.place, tr("Events skipped before this one: %1").arg(skipped));
        m_grammar.jumpTo(skipped == passedOver ? m_log.at(place - 1).after : Position());
    } else if (follows) {
        m_journal.exercise(Rule::EventGap);
    }
    if (known) {
        const size_t earlier = m_log.at(*known).content;
        m_journal.checkHabit(Rule::ReplayDiffers, frame.place, earlier == content || earlier == 0 || content == 0,
                             [] { return tr("The event differs from an earlier one with its event_id"); });
    } else if (anchored && place == m_log.size()) {
        m_journal.checkHabit(Rule::EventIdOrder, frame.place, beyond,
                             [] { return tr("An event_id sorts before an earlier one"); });
    } else {
        m_log.truncate(anchored ? place : 0);
    }
    m_cursor = known.value_or(m_log.size());
    m_lastId = id;
    return true;
}

void EventWatch::receive(const Frame& frame, Facts& facts)
{
    facts.conversation = m_conversation;
    facts.turn = m_turn;
    takeUpStop();
    checkId(frame);
    const QByteArrayView eventId = frame.glance.eventId;
    // How much of a tool's delta is masked depends on what its connection had shown before.
    const bool isComparable = frame.glance.deltaType.isEmpty() || frame.glance.deltaType == session::TextDelta::type ||
                              !frame.bytes.contains(trace::maskedText);
    const size_t content = isComparable ? hashOf(frame.bytes) : 0;
    if (!eventId.isEmpty() && !locate(frame, hashOf(eventId), content))
        return;
    m_grammar.receive(frame);
    if (!eventId.isEmpty() && m_cursor == m_log.size()) {
        m_log.append(eventId, {m_lastId, content, m_grammar.position()});
        m_logs.count();
    }
    followTurn(frame, facts);
}

void EventWatch::followTurn(const Frame& frame, Facts& facts)
{
    if (frame.type == FrameType::MessageStart && isInTurn()) {
        m_journal.turn(m_turn).state = TurnSpan::State::CutOff;
        m_turn = none;
    }
    if (!isInTurn()) {
        m_turnStart = m_cursor;
        m_turnShownAt = frame.place.entry;
    }
    const bool isFromBeforeQueueing = m_cursor != none && m_cursor < m_queuedAt;
    m_queuedAt = none;
    if (!isInTurn() && frame.type == FrameType::MessageStart && !m_comingTurns.empty() && !isFromBeforeQueueing) {
        m_turn = m_comingTurns.front();
        m_comingTurns.pop_front();
    } else if (!isInTurn()) {
        m_turn = m_journal.beginTurn(frame.place, m_conversation);
    }
    m_log.askedApproval = m_log.askedApproval || m_grammar.hadBlock(BlockKind::ApprovalRequest);
    if (frame.type != FrameType::MessageStop) {
        m_journal.extendTurn(m_turn, frame, facts);
        return;
    }
    const bool failed = m_grammar.hadBlock(BlockKind::TerminalError);
    m_journal.endTurn(m_turn, frame, facts, failed ? TurnSpan::State::Failed : TurnSpan::State::Done);
    m_turn = none;
    m_journal.exercise(Rule::CutOff);
    m_journal.check(Rule::ErrorAnswer, frame.place, !failed, [] { return tr("The turn ended with terminal_error"); });
    finish(frame.place.time);
}

void EventWatch::finish(qint64 time)
{
    if (isInTurn())
        takeUpStop();
    if (!m_stop)
        return;
    const bool heeded = m_grammar.hadBlock(BlockKind::UserStopped) || m_grammar.hadBlock(BlockKind::TerminalError);
    const qint64 waited = time - m_stop->time;
    const qint64 allowed = isInTurn() ? patience : stopAllowance;
    m_journal.check(Rule::StopIgnored, m_stop->blamingReceiver(), heeded || waited <= allowed,
                    [&] { return tr("The turn went on for %1 after stop").arg(durationText(waited)); });
    m_stop.reset();
}

void EventWatch::cutOff()
{
    if (isInTurn()) {
        m_log.cutTurn = EventHistory::CutTurn{m_turn, m_turnStart, m_cursor};
        m_journal.turn(m_turn).state = TurnSpan::State::CutOff;
    }
    for (const int turn : m_comingTurns)
        m_journal.turn(turn).state = TurnSpan::State::CutOff;
    m_turn = none;
    m_comingTurns.clear();
    m_stop.reset();
}

} // namespace drawbridge::lint
