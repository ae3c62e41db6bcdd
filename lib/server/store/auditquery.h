#pragma once

// Searching the audit log.

#include "lib/protocol/operators/auditfilter.h"

#include <functional>

namespace drawbridge {
class Database;
}

namespace drawbridge::store {

/// Ids of audit records, with both ends.
struct IdSpan {
    qint64 first = 0;
    qint64 last = std::numeric_limits<qint64>::max();
};

/// Up to `limit` records with ids under `before`, or the newest when that is 0. Fewer when they are large.
AuditPage readAuditPage(Database& database, const AuditFilter& filter, qint64 before, int limit);
/// Oldest first. Credentials are masked also in a store that no server has migrated yet.
void scanAudit(Database& database, const AuditFilter& filter, const std::function<void(const AuditRecord&)>& visit);
/// The same for a part of the log, until `visit` gives false.
void scanAuditWhile(Database& database, const AuditFilter& filter, IdSpan span,
                    const std::function<bool(const AuditRecord&)>& visit);

} // namespace drawbridge::store
