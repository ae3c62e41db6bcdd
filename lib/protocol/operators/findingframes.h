#pragma once

// The frames of the operator API that search the queue, and sum up or export the audit log.

#include "lib/protocol/operators/auditfilter.h"

namespace drawbridge::operators {

/// The chosen argument added up, for one currency. Both figures are exact JSON numbers.
struct Sum {
    /// Empty for calls that name none.
    QString currency;
    /// What the agent asked for, however the request ended.
    Json asked;
    /// What the calls that succeeded ran with, so after any edit.
    Json succeeded;

    static void describe(auto& self, auto& field)
    {
        field.always("currency", self.currency);
        field.always("asked", self.asked);
        field.always("succeeded", self.succeeded);
    }
};

/// From the asking to the end, of requests that waited. A call that a rule ran or denied did not.
struct WaitingTimes {
    std::chrono::milliseconds median{0};
    std::chrono::milliseconds mean{0};
    std::chrono::milliseconds longest{0};

    static void describe(auto& self, auto& field)
    {
        field.always("median_ms", self.median);
        field.always("mean_ms", self.mean);
        field.always("longest_ms", self.longest);
    }
};

struct ReportRow {
    /// An operator, a tool, or the name of a Verdict or an Outcome. Empty for the total, and for "no person".
    QString name;
    /// Of a tool, as its newest record has it.
    LocalText title;
    qint64 count = 0;
    std::optional<WaitingTimes> waited;
    /// Sorted by currency.
    QList<Sum> sums;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.optional("title", self.title);
        field.always("count", self.count);
        field.optional("waited", self.waited);
        field.always("sums", self.sums);
    }
};

/// In each list the largest count comes first.
struct AuditReport {
    ReportRow total;
    /// A request that two people approved counts for each of them.
    QList<ReportRow> byPerson;
    QList<ReportRow> byTool;
    QList<ReportRow> byDecision;
    QList<ReportRow> byOutcome;
    /// The arguments that hold a number in some record, the commonest first.
    QStringList summable;
    /// How many records have the chosen argument, with something in it that cannot be added up.
    qint64 notSummed = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("total", self.total);
        field.always("by_person", self.byPerson);
        field.always("by_tool", self.byTool);
        field.always("by_decision", self.byDecision);
        field.always("by_outcome", self.byOutcome);
        field.always("summable", self.summable);
        field.always("not_summed", self.notSummed);
    }
};

/// Where an export has got to. A client only gives it back.
struct CsvCursor {
    qint64 after = 0;
    /// The newest record when the export began.
    qint64 last = 0;
    /// Those that have a column.
    QStringList arguments;

    static void describe(auto& self, auto& field)
    {
        field.required("after", self.after);
        field.required("last", self.last);
        field.always("arguments", self.arguments);
    }
};

/// The pieces, joined and saved as UTF-8, are the file.
struct CsvPiece {
    QString text;
    /// Absent after the last piece.
    std::optional<CsvCursor> next;

    static void describe(auto& self, auto& field)
    {
        field.always("text", self.text);
        field.optional("next", self.next);
    }
};

struct SearchWaiting {
    static constexpr auto type = "search_waiting";
    qint64 id = 0;
    QString search;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("search", self.search);
    }
};

struct FoundWaiting {
    static constexpr auto type = "found";
    qint64 id = 0;
    QStringList keys;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("approval_keys", self.keys);
    }
};

struct ReadReport {
    static constexpr auto type = "read_report";
    qint64 id = 0;
    AuditFilter filter;
    /// The argument to add up, as in "amount" or "refund.total". Empty for none.
    QString sum;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("filter", self.filter);
        field.optional("sum", self.sum);
    }
};

struct ReportReply {
    static constexpr auto type = "report";
    qint64 id = 0;
    AuditReport report;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        AuditReport::describe(self.report, field);
    }
};

struct ReadCsv {
    static constexpr auto type = "read_csv";
    qint64 id = 0;
    AuditFilter filter;
    /// The `next` of the piece before.
    std::optional<CsvCursor> from;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("filter", self.filter);
        field.optional("from", self.from);
    }
};

struct CsvReply {
    static constexpr auto type = "csv";
    qint64 id = 0;
    CsvPiece piece;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        CsvPiece::describe(self.piece, field);
    }
};

} // namespace drawbridge::operators
