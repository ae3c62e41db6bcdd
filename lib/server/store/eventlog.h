#pragma once

#include "lib/base/core/footprint.h"
#include "lib/server/store/eventblock.h"
#include "lib/server/store/store.h"

#include <QVarLengthArray>
#include <deque>

namespace drawbridge::store {

/// The ordered events of one conversation. Readers see an event only once it is committed, live and in replay alike.
class EventLog : public QObject, public std::enable_shared_from_this<EventLog>
{
    Q_OBJECT
public:
    /// Told whenever more events have been committed. This comes for each token, and a signal would cost more.
    class Follower
    {
    public:
        virtual ~Follower() = default;
        virtual void logGrew() = 0;
    };

    /// An empty log, for a new conversation. There must be one object at most for a conversation.
    EventLog(Store& store, QString conversationId);
    /// The log as the store has it.
    static Result<std::shared_ptr<EventLog>> open(Store& store, const QString& conversationId);

    /// The conversations whose logs were complete before that time.
    static QStringList completedBefore(Database& database, qint64 time, int most);

    /// A follower must leave before it is destroyed.
    void addFollower(Follower& follower) { m_followers.append(&follower); }
    void removeFollower(Follower& follower) { m_followers.removeOne(&follower); }
    bool isFollowed() const { return !m_followers.isEmpty(); }

    void beginTurn(const QString& turnId);
    /// Adds the event `head` + `text` escaped for a JSON string + `tail`.
    void append(qint64 utc, QByteArrayView head, QByteArrayView text = {}, QByteArrayView tail = {});
    /// False when the next event will be its first in a commit.
    bool hasNewEvents() const { return m_lastId != m_handedOverId; }
    /// True while so much is uncommitted that the writer should wait for drained().
    bool isCongested() const { return m_uncommittedBytes > 512 * 1024; }

    /// Committed or not. Null when there never was an event.
    EventId lastId() const { return m_lastId; }
    EventId lastCommittedId() const { return m_committedId; }
    /// Events up to this one have been deleted.
    EventId expiredThrough() const { return m_expiredThrough; }

    /// The first committed event after `id`, and some that follow it. It is an error if there is none.
    Result<EventBlock> blockAfter(EventId id);
    /// Empty when there is none.
    Result<QByteArray> lastCommittedEvent();
    /// The last event before that turn's first.
    Result<EventId> lastIdBefore(const QString& turnId);

    /// The time to live runs from `utc`, until the next turn begins.
    void complete(qint64 utc);
    /// True when that deleted the events. Keep this object until the change is committed.
    bool expireIfCompletedBefore(qint64 time);
    /// The same for each turn that ended before that time, but never for the latest, which may be running or waiting.
    Result<bool> expireTurnsEndedBefore(qint64 time);

signals:
    void drained();

private:
    friend class EventJournal;

    /// Has the new events go into the commit that is about to begin. Gives the lines of those that are for the
    /// journal, and not in a block.
    QByteArrayView handOver();
    void noteCommitted();
    /// Queues the tail for the next commit as a block, and begins an empty one.
    void fileTail();
    void forgetOldBlocks();
    void expireThrough(EventId id);
    void saveState();

    Store& m_store;
    QVarLengthArray<Follower*, 2> m_followers;
    EventId m_lastId;
    /// The last event that is in a commit, finished or not.
    EventId m_handedOverId;
    EventId m_committedId;
    qsizetype m_uncommittedBytes = 0;
    /// How many of those bytes are in the commit that runs.
    qsizetype m_bytesInCommit = 0;

    /// The events of the latest turn that are in no block yet.
    EventBlock m_tail;
    EventId m_beforeTail;
    qsizetype m_bytesOfTailInJournal = 0;
    /// What the journal calls the tail, once it holds some of it.
    std::optional<qint64> m_numberOfTail;
    /// Where a reader that keeps up goes on: the events after that id begin at that byte of the tail.
    struct {
        EventId after;
        qsizetype start = 0;
    } m_latestCommit;

    /// The latest blocks, and all that are not committed yet, so that readers that keep up never go to the disk.
    std::deque<EventBlock> m_recent;
    EventId m_beforeRecent;
    /// The end of the last block that this object has seen committed.
    EventId m_filedId;
    /// No stored block ends before this. Null when there is none.
    EventId m_endOfOldestBlock;
    EventId m_expiredThrough;
    std::optional<qint64> m_completedAt;
    QString m_conversationId;
    /// Of giving events to the followers.
    Footprint m_delivery;
};

/// A reader's place in a log.
class EventCursor
{
public:
    struct Event {
        QByteArrayView id;
        QByteArrayView bytes;
    };

    /// The next event is the first after `id`.
    explicit EventCursor(EventId id) : m_blockEnd(id) {}
    /// Nothing unless the log has that very event.
    static Result<std::optional<EventCursor>> after(EventLog& log, EventId id);

    /// Only while it has not reached the log's last committed event. What it gives is valid until the next call.
    Result<Event> next(EventLog& log);
    /// Of the event that next() gave.
    const QString& turnId() const { return m_block.turnId; }
    /// Whether every event up to `id` has been given, where `id` is the last of a turn or of a commit.
    bool hasReached(EventId id) const { return m_offset == m_block.lines.size() && m_blockEnd >= id; }
    /// Whether it has yet to read a block that ends at or before `id`.
    bool stillNeeds(EventId id) const { return m_blockEnd < id; }

private:
    EventBlock m_block;
    qsizetype m_offset = 0;
    EventId m_blockEnd;
};

} // namespace drawbridge::store
