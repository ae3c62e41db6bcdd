#include "lib/protocol/operators/auditfilter.h"

namespace drawbridge {

bool AuditFilter::isInPeriod(qint64 time) const
{
    return time >= since.value_or(0) && (!until || time < *until);
}

bool AuditFilter::admits(const AuditRecord& record) const
{
    const bool operatorFits = decidedBy.isEmpty() || decidedBy == record.decidedBy;
    const bool toolFits = tool.isEmpty() || tool == record.request.call.name;
    return isInPeriod(record.time) && operatorFits && toolFits;
}

} // namespace drawbridge
