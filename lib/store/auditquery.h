#pragma once

// Searching the audit log. Every function throws SqlError.

#include "store/records.h"

#include <functional>

namespace drawbridge::store {

class Database;

/// What is empty admits every record.
struct AuditFilter {
    /// Unix milliseconds: from `since`, and before `until`.
    std::optional<qint64> since;
    std::optional<qint64> until;
    QString decidedBy;
    QString tool;

    bool admits(const AuditRecord& record) const;
    static void describe(auto& self, auto& field)
    {
        field.optional("since", self.since);
        field.optional("until", self.until);
        field.optional("operator", self.decidedBy);
        field.optional("tool", self.tool);
    }
};

struct AuditPage {
    /// Newest first.
    QList<AuditRecord> records;
    /// What to give as `before` for the next page; 0 after the last.
    qint64 next = 0;
    /// How many records the filter admits. Only the first page counts them.
    std::optional<qint64> total;

    static void describe(auto& self, auto& field)
    {
        field.always("records", self.records);
        field.optional("next", self.next);
        field.optional("total", self.total);
    }
};

/// Up to `limit` records with ids under `before`, or the newest when that is 0. Fewer when they are large.
AuditPage readAuditPage(Database& database, const AuditFilter& filter, qint64 before, int limit);
/// Oldest first. Credentials are masked also in a store that no server has migrated yet.
void scanAudit(Database& database, const AuditFilter& filter, const std::function<void(const AuditRecord&)>& visit);

} // namespace drawbridge::store
