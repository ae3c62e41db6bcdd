#pragma once

#include "lib/trace/lint/frame.h"

#include <QByteArray>
#include <QHash>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace drawbridge::lint {

enum class BlockKind : quint8 {
    Other,
    Thinking,
    Text,
    ToolUse,
    ToolResult,
    FileProcessing,
    ApprovalRequest,
    ApprovalResult,
    ApprovalTimeout,
    UserStopped,
    TerminalError
};

/// Where a stream of events stands in the grammar of turns and blocks.
struct Position {
    enum class Phase : quint8 { Unknown, BetweenTurns, BetweenBlocks, InBlock, Ending };
    static constexpr qint32 unknownIndex = -2;

    /// Of the turn's latest block; -1 before its first.
    qint32 index = unknownIndex;
    Phase phase = Phase::Unknown;
    BlockKind block = BlockKind::Other;
    bool hadDelta = false;
};

/// One session's events in order, as all connections have shown them, so that a replay can be held against them.
class EventHistory
{
public:
    struct Event {
        size_t id = 0;
        /// 0 for one that cannot be compared.
        size_t content = 0;
        Position after;
    };

    qsizetype size() const { return static_cast<qsizetype>(m_events.size()); }
    const Event& at(qsizetype place) const { return m_events[place]; }
    bool has(qsizetype place, size_t id) const { return place >= 0 && place < size() && at(place).id == id; }
    /// Whether the id sorts after every one so far, which makes it new without a search.
    bool isBeyond(QByteArrayView id) const;
    bool hasRisen() const { return m_risen; }
    std::optional<qsizetype> find(size_t id);

    void append(QByteArrayView id, const Event& event);
    void truncate(qsizetype size);

    /// The session began in the trace, and whether it has asked for an approval there.
    bool isWhole = false;
    bool askedApproval = false;
    /// A stop that came by a request of its own, until the connection that streams the session takes it up.
    std::optional<Place> stopFromElsewhere;

    /// The latest turn that a connection left half-way, and the places of the events that it showed.
    struct CutTurn {
        int turn = 0;
        qsizetype first = 0;
        qsizetype last = 0;
    };
    std::optional<CutTurn> cutTurn;

private:
    std::vector<Event> m_events;
    /// Built only when a search needs it. It may name places that were cut off.
    QHash<size_t, qsizetype> m_places;
    qsizetype m_indexed = 0;
    std::string m_highest;
    bool m_risen = true;
};

/// Every session's log, within one limit.
class EventLogs
{
public:
    static constexpr qsizetype maxEvents = 2'000'000;

    /// The reference lasts as long as this object.
    EventHistory& of(int conversation) { return m_logs[conversation]; }
    /// Call for each event appended. At the limit, all logs start again.
    void count();

private:
    std::unordered_map<int, EventHistory> m_logs;
    qsizetype m_events = 0;
};

} // namespace drawbridge::lint
