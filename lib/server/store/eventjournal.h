#pragma once

#include "lib/base/core/ids.h"
#include "lib/base/sqlite/sqlite.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <deque>

namespace drawbridge::store {

class EventLog;
class Store;

/// Makes a commit cost about the same however many sessions have an event in it: all their new events go into one row
/// of the journal. Each log also keeps those events in memory, as its tail, and soon files them as one block of its
/// own. A row is deleted once all its events are filed, and is only ever read after a crash.
///
/// A row holds, for each log, a heading and then the lines of its events. A tail's first heading is `#`, its
/// conversation, its turn and a number, with tabs between. Its later ones are `@` and that number.
class EventJournal : public QObject
{
public:
    explicit EventJournal(Store& store);

    /// Moves into blocks whatever only the journal holds, and empties it. No server may be using the file.
    static void recover(Database& database);

    /// Has the log's new events taken into the next commit. Call it once for each commit.
    void include(std::shared_ptr<EventLog> log);
    /// Leaves the journal empty after the next commit, so that it holds nothing of what is then erased.
    void fileAllTails();

private:
    /// A tail that has events in the journal, from that row on.
    struct WaitingTail {
        std::shared_ptr<EventLog> log;
        qint64 number = 0;
        qint64 firstRow = 0;
        QDeadlineTimer due;
    };

    static bool isFiled(const WaitingTail& tail);
    void gather();
    void appendHeading(QByteArray& row, const std::shared_ptr<EventLog>& log);
    void fileTailsThatAreDue();
    void fileOldestTail();
    void deleteFiledRows();

    Store& m_store;
    std::vector<std::shared_ptr<EventLog>> m_included;
    /// Oldest first.
    std::deque<WaitingTail> m_waiting;
    qint64 m_nextRow = 1;
    qint64 m_nextTail = 1;
    QTimer m_filing;
};

} // namespace drawbridge::store
