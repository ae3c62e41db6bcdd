#include "lib/server/store/eventlog.h"

#include "lib/base/json/json.h"
#include "lib/base/sqlite/compression.h"

#include <cstring>

namespace drawbridge::store {
namespace {

constexpr qsizetype eventBlockBytes = 128 * 1024;

EventId idIn(Rows& row, int column)
{
    return EventId::parse(row.text(column)).value_or(EventId());
}

} // namespace

EventLog::EventLog(Store& store, QString conversationId, bool isNew)
    : m_store(store), m_conversationId(std::move(conversationId))
{
    if (isNew)
        return;
    Rows row = store.reader().query("SELECT completed_at, expired_through,"
                                    " (SELECT max(last_id) FROM event_blocks WHERE conversation = ?1)"
                                    " FROM (SELECT 1) LEFT JOIN event_logs ON conversation = ?1",
                                    m_conversationId);
    row.next();
    if (!row.isNull(0))
        m_completedAt = row.integer(0);
    m_expiredThrough = idIn(row, 1);
    m_beforeRecent = m_committedId = m_lastId = std::max(m_expiredThrough, idIn(row, 2));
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
    if (std::exchange(m_completedAt, std::nullopt))
        saveState();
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
    const EventBlock block{m_open.turnId, std::exchange(m_open.lines, {}), m_lastId};
    m_store.write([conversation = m_conversationId, block](Database& database) {
        database.run("INSERT INTO event_blocks VALUES (?, ?, ?, ?)", conversation, block.lastId.text(), block.turnId,
                     compress(block.lines));
    });
    m_store.whenKept([self = shared_from_this(), block] {
        self->m_uncommittedBytes -= block.lines.size();
        self->m_committedId = block.lastId;
        self->m_recent.push_back(block);
        // Readers that keep up never go to the disk.
        const size_t keep = self->m_completedAt ? 0 : 8;
        emit self->grew();
        for (; self->m_recent.size() > keep; self->m_recent.pop_front())
            self->m_beforeRecent = self->m_recent.front().lastId;
    });
}

std::optional<EventBlock> EventLog::blockAfter(EventId id)
{
    if (id >= m_committedId)
        return std::nullopt;
    if (id >= m_beforeRecent)
        return *std::ranges::upper_bound(m_recent, id, {}, &EventBlock::lastId);
    Rows row = m_store.reader().query("SELECT turn, compressed_events, last_id FROM event_blocks"
                                      " WHERE conversation = ? AND last_id > ? ORDER BY last_id LIMIT 1",
                                      m_conversationId, id.text());
    if (!row.next())
        return std::nullopt;
    return EventBlock{row.text(0), decompress(row.bytes(1)), idIn(row, 2)};
}

QByteArray EventLog::lastCommittedEvent()
{
    const QByteArray lines = blockAfter(m_committedId.justBefore()).value_or(EventBlock()).lines;
    return lines.mid(lines.lastIndexOf('\n', -2) + 1 + EventId::textSize).trimmed();
}

EventId EventLog::lastIdBefore(const QString& turnId)
{
    Rows row = m_store.reader().query(
        "SELECT last_id FROM event_blocks WHERE conversation = ? AND turn != ? ORDER BY last_id DESC LIMIT 1",
        m_conversationId, turnId);
    return row.next() ? idIn(row, 0) : m_expiredThrough;
}

void EventLog::complete(qint64 utc)
{
    seal();
    m_completedAt = utc;
    saveState();
}

bool EventLog::expireIfCompletedBefore(qint64 time)
{
    if (!m_completedAt || *m_completedAt >= time || m_committedId != m_lastId)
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

std::optional<EventCursor> EventCursor::after(EventLog& log, EventId id)
{
    if (id <= log.expiredThrough())
        return std::nullopt;
    EventCursor cursor(id.justBefore());
    const QByteArray wanted = id.text().toLatin1();
    while (const std::optional<Event> event = cursor.next(log)) {
        if (event->id == wanted)
            return cursor;
        if (cursor.hasReached(id))
            break;
    }
    return std::nullopt;
}

std::optional<EventCursor::Event> EventCursor::next(EventLog& log)
{
    if (m_offset == m_block.lines.size()) {
        m_block = log.blockAfter(m_blockEnd).value_or(EventBlock());
        m_offset = 0;
        if (m_block.lines.isEmpty())
            return std::nullopt;
        m_blockEnd = m_block.lastId;
    }
    const char* line = m_block.lines.constData() + m_offset;
    const auto* end = static_cast<const char*>(std::memchr(line, '\n', m_block.lines.size() - m_offset));
    m_offset += end - line + 1;
    return Event{{line, EventId::textSize}, {line + EventId::textSize, end}};
}

} // namespace drawbridge::store
