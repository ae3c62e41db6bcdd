#include "lib/server/store/eventlog.h"

#include "lib/base/json/json.h"
#include "lib/base/sqlite/compression.h"

#include <cstring>

namespace drawbridge::store {
namespace {

constexpr qsizetype eventBlockBytes = 128 * 1024;
constexpr size_t recentBlocksWhileRunning = 8;

EventId idIn(Rows& row, int column)
{
    return EventId::parse(row.text(column)).value_or(EventId());
}

struct StoredLogState {
    std::optional<qint64> completedAt;
    EventId expiredThrough;
    EventId lastId;
};

StoredLogState readLogState(Database& database, const QString& conversationId)
{
    // The join gives a row also for a log that has never completed.
    Rows row = database.query("SELECT completed_at, expired_through,"
                              " (SELECT max(last_id) FROM event_blocks WHERE conversation = ?1)"
                              " FROM (SELECT 1) LEFT JOIN event_logs ON conversation = ?1",
                              conversationId);
    row.next();
    StoredLogState state;
    if (!row.isNull(0))
        state.completedAt = row.integer(0);
    state.expiredThrough = idIn(row, 1);
    state.lastId = std::max(state.expiredThrough, idIn(row, 2));
    return state;
}

EventBlock readBlockAfter(Database& database, const QString& conversationId, EventId id)
{
    Rows row = database.query("SELECT turn, compressed_events, last_id FROM event_blocks"
                              " WHERE conversation = ? AND last_id > ? ORDER BY last_id LIMIT 1",
                              conversationId, id.text());
    // In English, since clients are refused with it.
    if (!row.next())
        throw SqlError{"Events are missing from the store."};
    return {row.text(0), decompress(row.bytes(1)), idIn(row, 2)};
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
    log->m_lastId = state->lastId;
    log->m_committedId = state->lastId;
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
    seal();
    m_open.turnId = turnId;
    if (m_completedAt) {
        m_completedAt.reset();
        saveState();
    }
}

void EventLog::append(qint64 utc, QByteArrayView head, QByteArrayView text, QByteArrayView tail)
{
    QByteArray& lines = m_open.lines;
    const qsizetype start = lines.size();
    if (start == 0)
        m_store.beforeCommit([self = shared_from_this()] { self->seal(); });
    m_lastId = m_lastId.next(utc);
    char id[EventId::textSize];
    m_lastId.writeTo(id);
    lines.append(id, sizeof id).append(head);
    appendEscaped(lines, text);
    lines.append(tail).append('\n');
    m_uncommittedBytes += lines.size() - start;
    if (lines.size() >= eventBlockBytes)
        seal();
}

void EventLog::seal()
{
    if (m_open.lines.isEmpty())
        return;
    const EventBlock block{m_open.turnId, m_open.lines, m_lastId};
    m_open.lines = {};
    m_store.write([conversation = m_conversationId, block](Database& database) {
        database.run("INSERT INTO event_blocks VALUES (?, ?, ?, ?)", conversation, block.lastId.text(), block.turnId,
                     compress(block.lines));
    });
    m_store.whenKept([self = shared_from_this(), block] { self->noteCommitted(block); });
}

void EventLog::noteCommitted(const EventBlock& block)
{
    m_uncommittedBytes -= block.lines.size();
    m_committedId = block.lastId;
    m_recent.push_back(block);
    const size_t blocksToKeep = m_completedAt ? 0 : recentBlocksWhileRunning;
    emit grew();
    while (m_recent.size() > blocksToKeep) {
        m_beforeRecent = m_recent.front().lastId;
        m_recent.pop_front();
    }
}

Result<EventBlock> EventLog::blockAfter(EventId id)
{
    const bool isRecent = id >= m_beforeRecent && id < m_committedId;
    if (isRecent)
        return *std::ranges::upper_bound(m_recent, id, {}, &EventBlock::lastId);
    return m_store.read(readBlockAfter, m_conversationId, id);
}

Result<QByteArray> EventLog::lastCommittedEvent()
{
    if (m_committedId == m_expiredThrough)
        return QByteArray();
    const Result<EventBlock> block = blockAfter(m_committedId.justBefore());
    if (!block)
        return block.error();
    const QByteArray lines = block->lines.chopped(1);
    const qsizetype lastLine = lines.lastIndexOf('\n') + 1;
    return lines.mid(lastLine + EventId::textSize);
}

Result<EventId> EventLog::lastIdBefore(const QString& turnId)
{
    return m_store.read([&](Database& database) {
        Rows row = database.query(
            "SELECT last_id FROM event_blocks WHERE conversation = ? AND turn != ? ORDER BY last_id DESC LIMIT 1",
            m_conversationId, turnId);
        return row.next() ? idIn(row, 0) : m_expiredThrough;
    });
}

void EventLog::complete(qint64 utc)
{
    seal();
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
    m_expiredThrough = m_lastId;
    m_store.write([conversation = m_conversationId](Database& database) {
        database.run("DELETE FROM event_blocks WHERE conversation = ?", conversation);
    });
    saveState();
    return true;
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
