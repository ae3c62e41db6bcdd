#pragma once

#include "lib/base/core/ids.h"
#include "lib/server/store/store.h"

#include <deque>

namespace drawbridge::store {

/// Consecutive events of one turn. Each is a line: its id, then its bytes, which hold no line break.
struct EventBlock {
    QString turnId;
    QByteArray lines;
    EventId lastId;
};

/// The ordered events of one conversation. Readers see an event only once it is committed, live and in replay alike.
class EventLog : public QObject, public std::enable_shared_from_this<EventLog>
{
    Q_OBJECT
public:
    /// An empty log, for a new conversation. There must be one object at most for a conversation.
    EventLog(Store& store, QString conversationId);
    /// The log as the store has it.
    static Result<std::shared_ptr<EventLog>> open(Store& store, const QString& conversationId);

    /// The conversations whose logs were complete before that time.
    static QStringList completedBefore(Database& database, qint64 time, int most);

    void beginTurn(const QString& turnId);
    /// Adds the event `head` + `text` escaped for a JSON string + `tail`.
    void append(qint64 utc, QByteArrayView head, QByteArrayView text = {}, QByteArrayView tail = {});
    /// False when the next event will begin a block, as happens at least once a commit.
    bool hasOpenBlock() const { return !m_open.lines.isEmpty(); }
    /// True while so much is uncommitted that the writer should wait for grew().
    bool isCongested() const { return m_uncommittedBytes > 512 * 1024; }

    /// Committed or not. Null when there never was an event.
    EventId lastId() const { return m_lastId; }
    EventId lastCommittedId() const { return m_committedId; }
    /// Events up to this one have been deleted.
    EventId expiredThrough() const { return m_expiredThrough; }

    /// The block that holds the first committed event after `id`. It is an error if there is none.
    Result<EventBlock> blockAfter(EventId id);
    /// Empty when there is none.
    Result<QByteArray> lastCommittedEvent();
    /// The last event before that turn's first.
    Result<EventId> lastIdBefore(const QString& turnId);

    /// The time to live runs from `utc`, until the next turn begins.
    void complete(qint64 utc);
    /// True when that deleted the events. Keep this object until the change is committed.
    bool expireIfCompletedBefore(qint64 time);

signals:
    /// More events have been committed.
    void grew();

private:
    /// Ends the open block, and queues it for the next commit.
    void seal();
    void noteCommitted(const EventBlock& block);
    void saveState();

    Store& m_store;
    QString m_conversationId;
    EventBlock m_open;
    /// The latest committed blocks, so that readers that keep up never go to the disk.
    std::deque<EventBlock> m_recent;
    EventId m_beforeRecent;
    EventId m_lastId;
    EventId m_committedId;
    EventId m_expiredThrough;
    std::optional<qint64> m_completedAt;
    qsizetype m_uncommittedBytes = 0;
};

/// A reader's place in a log.
class EventCursor
{
public:
    struct Event {
        QByteArrayView id;
        QByteArrayView bytes;
    };

    /// The next event is the first after `id`, which must end a block, as the last event of a turn does.
    explicit EventCursor(EventId id) : m_blockEnd(id) {}
    /// Nothing unless the log has that very event.
    static Result<std::optional<EventCursor>> after(EventLog& log, EventId id);

    /// Only while it has not reached the log's last committed event. What it gives is valid until the next call.
    Result<Event> next(EventLog& log);
    /// Of the event that next() gave.
    const QString& turnId() const { return m_block.turnId; }
    /// Whether every event up to `id` has been given, where `id` ends a block.
    bool hasReached(EventId id) const { return m_offset == m_block.lines.size() && m_blockEnd >= id; }
    /// Whether it has yet to read a block that ends at or before `id`.
    bool stillNeeds(EventId id) const { return m_blockEnd < id; }

private:
    EventBlock m_block;
    qsizetype m_offset = 0;
    EventId m_blockEnd;
};

} // namespace drawbridge::store
