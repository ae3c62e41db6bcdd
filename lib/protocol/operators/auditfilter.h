#pragma once

// A search of the audit log, and a page of what it finds.

#include "lib/protocol/operators/records.h"

namespace drawbridge {

/// What is empty admits every record.
struct AuditFilter {
    /// Unix milliseconds: from `since`, and before `until`.
    std::optional<qint64> since;
    std::optional<qint64> until;
    QString decidedBy;
    QString tool;
    /// Words as people type them; see TextSearch.
    QString search;

    bool isInPeriod(qint64 time) const;
    bool admits(const AuditRecord& record) const;
    static void describe(auto& self, auto& field)
    {
        field.optional("since", self.since);
        field.optional("until", self.until);
        field.optional("operator", self.decidedBy);
        field.optional("tool", self.tool);
        field.optional("search", self.search);
    }
};

/// Everyone who approved it, and whoever ended it. Empty when no person decided.
QStringList decidersOf(const AuditRecord& record);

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

} // namespace drawbridge
