#pragma once

#include "lib/trace/lint/eventgrammar.h"

#include <deque>

namespace drawbridge::lint {

/// One session's events on one connection: their turns, and their place in the session's log.
class EventWatch
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    EventWatch(Journal& journal, EventLogs& logs, int conversation);

    int conversation() const { return m_conversation; }
    EventHistory& log() { return m_log; }
    bool isInTurn() const { return m_turn != none; }

    /// The server has taken a subscribe. The id may be empty.
    void resume(const QString& lastEventId);
    /// The server has taken a message, whose turn is `turn`. With `atOnce`, no other turn is running.
    void expectTurn(int turn, bool atOnce);
    void stopAsked(const Place& place);
    void stopRefused() { m_stop.reset(); }

    void receive(const Frame& frame, Facts& facts);
    void countDropped() { ++m_dropped; }
    void finish(qint64 time);
    /// Marks the turns that will not be seen to end.
    void cutOff();

private:
    /// False for an event that the stream has had before.
    bool locate(const Frame& frame, size_t id, size_t content);
    void takeUpStop();
    void checkId(const Frame& frame);
    void followTurn(const Frame& frame, Facts& facts);

    Journal& m_journal;
    EventLogs& m_logs;
    EventHistory& m_log;
    int m_conversation;
    EventGrammar m_grammar;

    /// The latest event's place in the log, which counts only while the log has m_lastId there.
    qsizetype m_cursor = none;
    size_t m_lastId = 0;
    /// The next event need not follow the latest.
    bool m_mayJump = false;
    bool m_hadIds = false;
    /// Events that a fault has dropped since the latest.
    qsizetype m_dropped = 0;

    int m_turn = none;
    /// In the log.
    qsizetype m_turnStart = none;
    /// The entry at which this connection first showed the turn.
    qint64 m_turnShownAt = none;
    std::deque<int> m_comingTurns;
    /// The log's size when a message was queued by a connection that had shown no event. The running turn is sent to
    /// it from its start, and is not that message's.
    qsizetype m_queuedAt = none;
    std::optional<Place> m_stop;
};

} // namespace drawbridge::lint
