#include "lib/server/store/eventjournal.h"

#include "lib/base/sqlite/compression.h"
#include "lib/server/store/eventlog.h"

#include <map>

namespace drawbridge::store {
namespace {

/// Long enough for a slow stream's block to compress well, and short enough to keep the journal small.
constexpr std::chrono::seconds longestWaitOfATail{3};
constexpr std::chrono::milliseconds filingInterval{100};
constexpr char headingMark = '#';

/// By conversation and turn.
using JournalledBlocks = std::map<std::pair<QString, QString>, EventBlock>;

void readJournalRow(const QByteArray& row, JournalledBlocks& blocks)
{
    EventBlock* block = nullptr;
    for (const QByteArray& line : row.chopped(row.isEmpty() ? 0 : 1).split('\n')) {
        if (line.startsWith(headingMark)) {
            const QString heading = QString::fromUtf8(line.sliced(1));
            const QString turnId = heading.section('\t', 1);
            block = &blocks[{heading.section('\t', 0, 0), turnId}];
            block->turnId = turnId;
            continue;
        }
        const std::optional<EventId> id = EventId::parse(QString::fromLatin1(line.left(EventId::textSize)));
        if (!block || !id)
            throw SqlError{"the journal of events is damaged"};
        block->lines.append(line).append('\n');
        block->lastId = *id;
    }
}

} // namespace

EventJournal::EventJournal(Store& store) : m_store(store)
{
    m_filing.setInterval(filingInterval);
    m_filing.callOnTimeout(this, &EventJournal::fileTailsThatAreDue);
}

void EventJournal::recover(Database& database)
{
    JournalledBlocks blocks;
    for (Rows row = database.query("SELECT compressed_events FROM event_journal ORDER BY id"); row.next();)
        readJournalRow(decompress(row.bytes(0)), blocks);

    // Only a conversation's last turn can have events that are not filed, so the order of the turns does not matter.
    for (const auto& [names, block] : blocks) {
        const QString& conversationId = names.first;
        const bool wasErased = !database.query("SELECT 1 FROM conversations WHERE id = ?", conversationId).next();
        const EventId filedThrough = lastFiledEvent(database, conversationId);
        if (!wasErased && block.lastId > filedThrough)
            insertEventBlock(database, conversationId, block.between(filedThrough, block.lastId));
    }
    // With nothing to recover this writes nothing, so that a server can start on a full disk.
    if (!blocks.empty())
        database.run("DELETE FROM event_journal");
}

QByteArray EventJournal::headingOf(const QString& conversationId, const QString& turnId)
{
    return headingMark + conversationId.toUtf8() + '\t' + turnId.toUtf8() + '\n';
}

void EventJournal::include(std::shared_ptr<EventLog> log)
{
    if (m_included.empty())
        m_store.beforeCommit([this] { gather(); });
    m_included.push_back(std::move(log));
}

void EventJournal::gather()
{
    constexpr qsizetype usualBytesForEachLog = 256;
    QByteArray row;
    row.reserve(std::ssize(m_included) * usualBytesForEachLog);
    std::vector<std::shared_ptr<EventLog>> logs = std::exchange(m_included, {});
    for (const std::shared_ptr<EventLog>& log : logs) {
        const bool beganATail = log->handOver(row, m_nextRow);
        if (beganATail)
            m_waiting.push_back({log, m_nextRow, QDeadlineTimer(longestWaitOfATail)});
    }
    if (!row.isEmpty()) {
        m_store.write([id = m_nextRow, row](Database& database) {
            database.run("INSERT INTO event_journal VALUES (?, ?)", id, compress(row));
        });
        ++m_nextRow;
        if (!m_filing.isActive())
            m_filing.start();
    }
    m_store.whenKept([logs = std::move(logs)] {
        for (const std::shared_ptr<EventLog>& log : logs)
            log->noteCommitted();
    });
}

void EventJournal::fileTailsThatAreDue()
{
    const auto oldestIsDue = [this] {
        const WaitingTail& oldest = m_waiting.front();
        return oldest.due.hasExpired() || !oldest.log->hasTailFromRow(oldest.firstRow);
    };
    const size_t waitingBefore = m_waiting.size();
    while (!m_waiting.empty() && oldestIsDue())
        fileOldestTail();
    if (m_waiting.size() < waitingBefore)
        deleteFiledRows();
}

void EventJournal::fileAllTails()
{
    while (!m_waiting.empty())
        fileOldestTail();
    deleteFiledRows();
}

void EventJournal::fileOldestTail()
{
    const WaitingTail& oldest = m_waiting.front();
    if (oldest.log->hasTailFromRow(oldest.firstRow))
        oldest.log->fileTail();
    m_waiting.pop_front();
}

void EventJournal::deleteFiledRows()
{
    const qint64 firstNeeded = m_waiting.empty() ? m_nextRow : m_waiting.front().firstRow;
    m_store.write(
        [firstNeeded](Database& database) { database.run("DELETE FROM event_journal WHERE id < ?", firstNeeded); });
    if (m_waiting.empty())
        m_filing.stop();
}

} // namespace drawbridge::store
