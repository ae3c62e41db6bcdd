#pragma once

// The audit log as flat records, for other programs.

#include "lib/protocol/operators/records.h"

namespace drawbridge::operators {

enum class DayEdge { Start, End };
/// An ISO 8601 time, in UTC unless it names a zone, as Unix milliseconds. A bare date stands for that edge of its day.
std::optional<qint64> readAuditTime(const QString& text, DayEdge edge);

/// One JSON object and a line feed.
QByteArray auditJsonLine(const AuditRecord& record);

/// RFC 4180 in UTF-8, with the same columns. Text that a spreadsheet would run as a formula, or turn into a number
/// or a date, starts with an apostrophe.
QByteArray auditCsvHeader();
QByteArray auditCsvLine(const AuditRecord& record);

} // namespace drawbridge::operators
