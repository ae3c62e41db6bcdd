#pragma once

// The audit log as flat records, for other programs.

#include "lib/protocol/operators/findingframes.h"

namespace drawbridge {
class Database;
}

namespace drawbridge::audit {

enum class DayEdge { Start, End };
/// An ISO 8601 time, in UTC unless it names a zone, as Unix milliseconds. A bare date stands for that edge of its day.
std::optional<qint64> readTime(const QString& text, DayEdge edge);

/// One JSON object and a line feed.
QByteArray jsonLine(const AuditRecord& record);

/// Arguments past this many have no column of their own. The rarest are the ones to go without.
constexpr qsizetype maxArgumentColumns = 200;

/// The next piece of a CSV file (RFC 4180) of what the filter admits, oldest first. It has the columns of jsonLine(),
/// and then one for each argument. Text that a spreadsheet would run as a formula, or turn into a number or a date,
/// starts with an apostrophe. Throws SqlError.
operators::CsvPiece readCsv(Database& database, const AuditFilter& filter,
                            const std::optional<operators::CsvCursor>& from);

} // namespace drawbridge::audit
