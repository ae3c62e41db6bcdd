#pragma once

// The report of a period as a desk draws it, in the reader's language.

#include "lib/model/desk/valuesview.h"
#include "lib/protocol/operators/findingframes.h"

namespace drawbridge::operators {

struct ReportTable {
    QString heading;
    /// A cell of sums has a line for each currency.
    ValueTable table;

    static void describe(auto& self, auto& field)
    {
        field.always("heading", self.heading);
        ValueTable::describe(self.table, field);
    }
};

/// An argument that can be added up.
struct Summable {
    /// For ReadReport::sum.
    QString argument;
    QString label;

    bool operator==(const Summable&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.always("argument", self.argument);
        field.always("label", self.label);
    }
};

struct ReportView {
    /// The total, and then by person, tool, decision and outcome. Empty when nothing ended in the period.
    QList<ReportTable> tables;
    /// Sentences on how to read the figures, or on why there are none.
    QStringList notes;
    QList<Summable> summable;

    static void describe(auto& self, auto& field)
    {
        field.always("tables", self.tables);
        field.always("notes", self.notes);
        field.always("summable", self.summable);
    }
};

ReportView reportView(const AuditReport& report);

/// The argument to add up until the reader chooses one: the commonest that names money. Empty when none does.
QString usualSum(const AuditReport& report);

/// Its two largest units, as in "3 min 12 s".
QString durationInWords(std::chrono::milliseconds duration);

} // namespace drawbridge::operators
