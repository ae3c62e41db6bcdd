#include "lib/server/store/uses.h"

namespace drawbridge::store {

std::deque<qint64> readUsesAfter(Database& database, qint64 counter, qint64 time)
{
    std::deque<qint64> times;
    Rows row = database.query("SELECT time FROM uses WHERE counter = ? AND time > ? ORDER BY time", counter, time);
    while (row.next())
        times.push_back(row.integer(0));
    return times;
}

qint64 readMonthlyUses(Database& database, const QString& siteKey, const QString& month)
{
    Rows row = database.query("SELECT count FROM monthly_uses WHERE site = ? AND month = ?", siteKey, month);
    return row.next() ? row.integer(0) : 0;
}

QStringList readUsedSites(Database& database)
{
    QStringList siteKeys;
    Rows row = database.query("SELECT DISTINCT site FROM monthly_uses");
    while (row.next())
        siteKeys.append(row.text(0));
    return siteKeys;
}

Store::Change addUses(const QList<qint64>& counters, qint64 time)
{
    return [counters, time](Database& database) {
        for (const qint64 counter : counters)
            database.run("INSERT INTO uses VALUES (?, ?)", counter, time);
    };
}

Store::Change saveMonthlyUses(const QString& siteKey, const QString& month, qint64 count)
{
    return [siteKey, month, count](Database& database) {
        database.run("INSERT OR REPLACE INTO monthly_uses VALUES (?, ?, ?)", siteKey, month, count);
    };
}

Store::Change moveFutureUsesTo(qint64 counter, qint64 now)
{
    return [counter, now](Database& database) {
        database.run("UPDATE uses SET time = ?2 WHERE counter = ?1 AND time > ?2", counter, now);
    };
}

Store::Change dropUsesBefore(qint64 time, qint64 now)
{
    // Rows were added in the order of time, so this stops at the first that is still needed. One from the future is
    // passed over, as it would stop it for as long as the clock was ahead.
    return [time, now](Database& database) {
        database.run("DELETE FROM uses WHERE rowid < "
                     "(SELECT rowid FROM uses WHERE time > ? AND time <= ? ORDER BY rowid LIMIT 1)",
                     time, now);
    };
}

} // namespace drawbridge::store
