#pragma once

#include "lib/protocol/operators/findingframes.h"

namespace drawbridge {
class Database;
}

namespace drawbridge::audit {

/// Counts and waiting times of what the filter admits, with the sums of one argument unless `summed` is empty.
/// Throws SqlError.
operators::AuditReport readReport(Database& database, const AuditFilter& filter, const QString& summed);

} // namespace drawbridge::audit
