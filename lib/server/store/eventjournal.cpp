#include "lib/server/store/eventjournal.h"

#include "lib/base/sqlite/compression.h"
#include "lib/server/store/eventlog.h"

#include <map>

namespace drawbridge::store {
namespace {

/// Long enough for a slow stream's block to compress well, and short enough to keep the journal small.
constexpr std::chrono::seconds longestWaitOfATail{3};
constexpr std::chrono::milliseconds filingInterval{250};
constexpr char firstHeadingMark = '#';
constexpr char laterHeadingMark = '@';

/// Puts the events of the journal's rows together again.
class JournalReader
{
public:
    void readRow(const QByteArray& row)
    {
        EventBlock* block = nullptr;
        for (const QByteArray& line : row.chopped(row.isEmpty() ? 0 : 1).split('\n')) {
            if (line.startsWith(firstHeadingMark))
                block = &beginTail(QString::fromUtf8(line.sliced(1)).split('\t'));
            else if (line.startsWith(laterHeadingMark))
                block = m_tails.value(QString::fromUtf8(line.sliced(1)), &m_alreadyFiled);
            else
                addEvent(block, line);
        }
    }

    /// By conversation and turn.
    std::map<std::pair<QString, QString>, EventBlock> blocks;

private:
    EventBlock& beginTail(const QStringList& heading)
    {
        const QString turnId = heading.value(1);
        EventBlock& block = blocks[{heading.value(0), turnId}];
        block.turnId = turnId;
        m_tails.insert(heading.value(2), &block);
        return block;
    }

    static void addEvent(EventBlock* block, const QByteArray& line)
    {
        const std::optional<EventId> id = EventId::parse(QString::fromLatin1(line.left(EventId::textSize)));
        if (!block || !id)
            throw SqlError{"the journal of events is damaged"};
        block->lines.append(line).append('\n');
        block->lastId = *id;
    }

    /// By their numbers.
    QHash<QString, EventBlock*> m_tails;
    /// Takes the rest of each tail whose first row is gone, which happens only once the tail is filed.
    EventBlock m_alreadyFiled;
};

} // namespace

EventJournal::EventJournal(Store& store) : m_store(store)
{
    m_filing.setInterval(filingInterval);
    m_filing.callOnTimeout(this, &EventJournal::fileTailsThatAreDue);
}

void EventJournal::recover(Database& database)
{
    JournalReader reader;
    for (Rows row = database.query("SELECT compressed_events FROM event_journal ORDER BY id"); row.next();)
        reader.readRow(decompress(row.bytes(0)));

    // Only a conversation's last turn can have events that are not filed, so the order of the turns does not matter.
    for (const auto& [names, block] : reader.blocks) {
        const QString& conversationId = names.first;
        const bool wasErased = !database.query("SELECT 1 FROM conversations WHERE id = ?", conversationId).next();
        const EventId filedThrough = lastFiledEvent(database, conversationId);
        if (!wasErased && block.lastId > filedThrough)
            insertEventBlock(database, conversationId, block.between(filedThrough, block.lastId));
    }
    // With nothing to recover this writes nothing, so that a server can start on a full disk.
    if (database.query("SELECT 1 FROM event_journal").next())
        database.run("DELETE FROM event_journal");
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
        const QByteArrayView lines = log->handOver();
        if (lines.isEmpty())
            continue;
        appendHeading(row, log);
        row.append(lines);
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
        const auto footprintOf = [](const std::shared_ptr<EventLog>& log) -> Footprint& { return log->m_delivery; };
        Footprint::visitEach(logs, footprintOf, std::mem_fn(&EventLog::noteCommitted));
    });
}

void EventJournal::appendHeading(QByteArray& row, const std::shared_ptr<EventLog>& log)
{
    if (log->m_numberOfTail) {
        row.append(laterHeadingMark).append(QByteArray::number(*log->m_numberOfTail)).append('\n');
        return;
    }
    const qint64 number = m_nextTail++;
    log->m_numberOfTail = number;
    m_waiting.push_back({log, number, m_nextRow, QDeadlineTimer(longestWaitOfATail)});
    const QStringList heading{log->m_conversationId, log->m_tail.turnId, QString::number(number)};
    row.append(firstHeadingMark).append(heading.join('\t').toUtf8()).append('\n');
}

bool EventJournal::isFiled(const WaitingTail& tail)
{
    return tail.log->m_numberOfTail != tail.number;
}

void EventJournal::fileTailsThatAreDue()
{
    const auto oldestIsDue = [this] {
        const WaitingTail& oldest = m_waiting.front();
        return oldest.due.hasExpired() || isFiled(oldest);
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
    if (!isFiled(oldest))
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
