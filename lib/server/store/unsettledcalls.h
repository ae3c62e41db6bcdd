#pragma once

// The audited calls that are still running, or that have failed and that no operator has seen.

#include "lib/protocol/operators/teamframes.h"
#include "lib/server/store/store.h"

namespace drawbridge::store {

/// Goes with each save of a record whose call was to run.
Store::Change noteProgress(const AuditRecord& record);
QList<AuditRecord> readRunningCalls(Database& database);

operators::Failures readUnseenFailures(Database& database);
std::optional<AuditRecord> findAuditRecord(Database& database, qint64 id);
/// Does nothing unless that record is of an unseen failure.
Store::Change markFailureSeen(qint64 id, const QString& seenBy);

} // namespace drawbridge::store
