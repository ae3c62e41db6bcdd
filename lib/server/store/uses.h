#pragma once

// The counts behind the rate limits. A use is one message, counted at one time by one counter.

#include "lib/server/store/store.h"

#include <deque>

namespace drawbridge::store {

/// Oldest first.
std::deque<qint64> readUsesAfter(Database& database, qint64 counter, qint64 time);
/// `month` is spelled "2027-01".
qint64 readMonthlyUses(Database& database, const QString& siteKey, const QString& month);
/// The keys of the sites that have ever had a message.
QStringList readUsedSites(Database& database);

Store::Change addUses(const QList<qint64>& counters, qint64 time);
Store::Change saveMonthlyUses(const QString& siteKey, const QString& month, qint64 count);
/// Gives the time `now` to each of the counter's uses that lies after it.
Store::Change moveFutureUsesTo(qint64 counter, qint64 now);
Store::Change dropUsesBefore(qint64 time, qint64 now);

} // namespace drawbridge::store
