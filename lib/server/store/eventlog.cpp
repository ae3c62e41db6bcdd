#include "lib/server/store/eventlog.h"

#include "lib/base/json/json.h"
#include "lib/base/sqlite/compression.h"
#include "lib/server/store/eventjournal.h"

#include <cstring>

namespace drawbridge::store {
namespace {

constexpr qsizetype eventBlockBytes = 128 * 1024;
/// A tail of this size compresses well enough, and is filed in place of being journalled.
constexpr qsizetype fullTailBytes = 16 * 1024;
/// A reader may be this far behind a stream of large blocks, and still not go to the disk.
constexpr size_t recentBlocksOfAFastStream = 8;

struct StoredLogState {
    std::optional<qint64> completedAt;
    EventId expiredThrough;
    EventId endOfOldestBlock;
    EventId lastId;
    QString lastTurnId;
};

StoredLogState readLogState(Database& database, const QString& conversationId)
{
    // The join gives a row also for a log that has never completed.
    Rows row = database.query("SELECT completed_at, expired_through,"
                              " (SELECT min(last_id) FROM event_blocks WHERE conversation = ?1),"
                              " (SELECT turn FROM event_blocks WHERE conversation = ?1 ORDER BY last_id DESC LIMIT 1)"
                              " FROM (SELECT 1) LEFT JOIN event_logs ON conversation = ?1",
                              conversationId);
    row.next();
    StoredLogState state;
    if (!row.isNull(0))
        state.completedAt = row.integer(0);
    state.expiredThrough = eventIdIn(row, 1);
    state.endOfOldestBlock = eventIdIn(row, 2);
    state.lastTurnId = row.text(3);
    state.lastId = lastFiledEvent(database, conversationId);
    return state;
}

/// The last event of the last turn that lies wholly before `limit`, other than `keptTurn`. Null when there is none.
EventId endOfTurnsBefore(Database& database, const QString& conversationId, EventId limit, const QString& keptTurn)
{
    Rows row = database.query("SELECT last_id FROM event_blocks WHERE conversation = ?1 AND last_id < ?2 AND turn != ?3"
                              " AND turn NOT IN (SELECT turn FROM event_blocks WHERE conversation = ?1"
                              "  AND last_id >= ?2 ORDER BY last_id LIMIT 1)"
                              " ORDER BY last_id DESC LIMIT 1",
                              conversationId, limit.text(), keptTurn);
    return row.next() ? eventIdIn(row, 0) : EventId();
}

EventBlock readBlockAfter(Database& database, const QString& conversationId, EventId id)
{
    Rows row = database.query("SELECT turn, compressed_events, last_id FROM event_blocks"
                              " WHERE conversation = ? AND last_id > ? ORDER BY last_id LIMIT 1",
                              conversationId, id.text());
    // In English, since clients are refused with it.
    if (!row.next())
        throw SqlError{"Events are missing from the store."};
    return {row.text(0), decompress(row.bytes(1)), eventIdIn(row, 2)};
}

} // namespace

EventLog::EventLog(Store& store, QString conversationId) : m_store(store), m_conversationId(std::move(conversationId))
{}

Result<std::shared_ptr<EventLog>> EventLog::open(Store& store, const QString& conversationId)
{
    const Result<StoredLogState> state = store.read(readLogState, conversationId);
    if (!state)
        return state.error();
    auto log = std::make_shared<EventLog>(store, conversationId);
    log->m_completedAt = state->completedAt;
    log->m_expiredThrough = state->expiredThrough;
    log->m_endOfOldestBlock = state->endOfOldestBlock;
    log->m_tail.turnId = state->lastTurnId;
    log->m_lastId = state->lastId;
    log->m_handedOverId = state->lastId;
    log->m_committedId = state->lastId;
    log->m_beforeTail = state->lastId;
    log->m_beforeRecent = state->lastId;
    return log;
}

QStringList EventLog::completedBefore(Database& database, qint64 time, int most)
{
    QStringList conversations;
    Rows row = database.query("SELECT conversation FROM event_logs WHERE completed_at < ? LIMIT ?", time, qint64(most));
    while (row.next())
        conversations.append(row.text(0));
    return conversations;
}

void EventLog::beginTurn(const QString& turnId)
{
    fileTail();
    m_tail.turnId = turnId;
    if (m_completedAt) {
        m_completedAt.reset();
        saveState();
    }
}

void EventLog::append(qint64 utc, QByteArrayView head, QByteArrayView text, QByteArrayView tail)
{
    Footprint::note(this, m_followers, m_lastId, m_committedId, m_bytesInCommit, m_tail, m_latestCommit, m_recent);
    Footprint::noteEndOf(m_tail.lines, 2 * (EventId::textSize + head.size()));
    if (!hasNewEvents())
        m_store.journal().include(shared_from_this());
    QByteArray& lines = m_tail.lines;
    const qsizetype start = lines.size();
    m_lastId = m_lastId.next(utc);
    m_tail.lastId = m_lastId;
    char id[EventId::textSize];
    m_lastId.writeTo(id);
    lines.append(id, sizeof id).append(head);
    appendEscaped(lines, text);
    lines.append(tail).append('\n');
    m_uncommittedBytes += lines.size() - start;
    if (lines.size() >= eventBlockBytes)
        fileTail();
}

QByteArrayView EventLog::handOver()
{
    m_bytesInCommit = m_uncommittedBytes;
    if (m_tail.lines.size() >= fullTailBytes)
        fileTail();
    m_latestCommit = {.after = m_handedOverId, .start = m_bytesOfTailInJournal};
    m_handedOverId = m_lastId;
    m_bytesOfTailInJournal = m_tail.lines.size();
    return QByteArrayView(m_tail.lines).sliced(m_latestCommit.start);
}

void EventLog::fileTail()
{
    if (m_tail.lines.isEmpty())
        return;
    m_store.write([conversation = m_conversationId, block = m_tail](Database& database) {
        insertEventBlock(database, conversation, block);
    });
    m_recent.push_back(m_tail);
    m_store.whenKept([self = shared_from_this(), id = m_lastId] { self->m_filedId = id; });
    if (m_endOfOldestBlock.isNull())
        m_endOfOldestBlock = m_lastId;
    m_tail.lines = {};
    m_beforeTail = m_lastId;
    m_bytesOfTailInJournal = 0;
    m_numberOfTail.reset();
}

void EventLog::noteCommitted()
{
    const bool wasCongested = isCongested();
    m_uncommittedBytes -= m_bytesInCommit;
    m_committedId = m_handedOverId;
    // A follower may make itself or another leave.
    for (Follower* follower : QVarLengthArray<Follower*, 2>(m_followers)) {
        if (m_followers.contains(follower))
            follower->logGrew();
    }
    if (wasCongested)
        emit drained();
    forgetOldBlocks();
}

void EventLog::forgetOldBlocks()
{
    while (!m_recent.empty() && m_recent.front().lastId <= m_filedId) {
        const bool isFastStream = !m_completedAt && m_recent.front().lines.size() >= 2 * fullTailBytes;
        if (isFastStream && m_recent.size() <= recentBlocksOfAFastStream)
            return;
        m_beforeRecent = m_recent.front().lastId;
        m_recent.pop_front();
    }
}

Result<EventBlock> EventLog::blockAfter(EventId id)
{
    const bool isInMemory = id >= m_beforeRecent && id < m_committedId;
    const bool isInTail = isInMemory && id >= m_beforeTail;
    if (isInTail && id == m_latestCommit.after)
        return m_tail.fromByte(m_latestCommit.start, m_committedId);
    if (isInTail)
        return m_tail.between(id, m_committedId);
    if (isInMemory)
        return std::ranges::upper_bound(m_recent, id, {}, &EventBlock::lastId)->between(id, m_committedId);
    const Result<EventBlock> stored = m_store.read(readBlockAfter, m_conversationId, id);
    if (!stored)
        return stored.error();
    return stored->between(id, stored->lastId);
}

Result<QByteArray> EventLog::lastCommittedEvent()
{
    if (m_committedId == m_expiredThrough)
        return QByteArray();
    const Result<EventBlock> block = blockAfter(m_committedId.justBefore());
    if (!block)
        return block.error();
    return block->lines.mid(EventId::textSize).trimmed();
}

Result<EventId> EventLog::lastIdBefore(const QString& turnId)
{
    return m_store.read([&](Database& database) {
        Rows row = database.query(
            "SELECT last_id FROM event_blocks WHERE conversation = ? AND turn != ? ORDER BY last_id DESC LIMIT 1",
            m_conversationId, turnId);
        return row.next() ? eventIdIn(row, 0) : m_expiredThrough;
    });
}

void EventLog::complete(qint64 utc)
{
    fileTail();
    m_completedAt = utc;
    saveState();
}

bool EventLog::expireIfCompletedBefore(qint64 time)
{
    const bool isOldEnough = m_completedAt && *m_completedAt < time;
    const bool isAllCommitted = m_committedId == m_lastId;
    if (!isOldEnough || !isAllCommitted)
        return false;
    m_completedAt.reset();
    expireThrough(m_lastId);
    return true;
}

Result<bool> EventLog::expireTurnsEndedBefore(qint64 time)
{
    const EventId limit = EventId::firstAt(time);
    const bool hasOldEvents = !m_endOfOldestBlock.isNull() && m_endOfOldestBlock < limit;
    // A turn whose last block is not on the disk yet would seem to have ended earlier than it did.
    const bool blocksAreCommitted = m_recent.empty() || m_recent.back().lastId <= m_filedId;
    if (!hasOldEvents || !blocksAreCommitted)
        return false;
    const Result<EventId> end = m_store.read(endOfTurnsBefore, m_conversationId, limit, m_tail.turnId);
    if (!end)
        return end.error();
    if (*end <= m_expiredThrough)
        return false;
    expireThrough(*end);
    return true;
}

void EventLog::expireThrough(EventId id)
{
    m_expiredThrough = id;
    m_store.write([conversation = m_conversationId, id](Database& database) {
        database.run("DELETE FROM event_blocks WHERE conversation = ? AND last_id <= ?", conversation, id.text());
    });
    saveState();
}

void EventLog::saveState()
{
    m_store.write([conversation = m_conversationId, completedAt = m_completedAt,
                   expired = m_expiredThrough](Database& database) {
        database.run("INSERT OR REPLACE INTO event_logs VALUES (?, ?, ?)", conversation, completedAt, expired.text());
    });
}

Result<std::optional<EventCursor>> EventCursor::after(EventLog& log, EventId id)
{
    const std::optional<EventCursor> nothing;
    if (id <= log.expiredThrough() || id > log.lastCommittedId())
        return nothing;
    EventCursor cursor(id.justBefore());
    const QByteArray wanted = id.text().toLatin1();
    while (!cursor.hasReached(id)) {
        const Result<Event> event = cursor.next(log);
        if (!event)
            return event.error();
        if (event->id == wanted)
            return std::optional(cursor);
    }
    return nothing;
}

Result<EventCursor::Event> EventCursor::next(EventLog& log)
{
    if (m_offset == m_block.lines.size()) {
        Result<EventBlock> block = log.blockAfter(m_blockEnd);
        if (!block)
            return block.error();
        m_block = std::move(*block);
        m_offset = 0;
        m_blockEnd = m_block.lastId;
    }
    const char* line = m_block.lines.constData() + m_offset;
    const auto* end = static_cast<const char*>(std::memchr(line, '\n', m_block.lines.size() - m_offset));
    m_offset += end - line + 1;
    return Event{{line, EventId::textSize}, {line + EventId::textSize, end}};
}

} // namespace drawbridge::store
