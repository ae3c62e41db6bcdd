#include "lib/protocol/operators/auditfilter.h"

#include "lib/protocol/operators/textsearch.h"

namespace drawbridge {

bool AuditFilter::isInPeriod(qint64 time) const
{
    return time >= since.value_or(0) && (!until || time < *until);
}

bool AuditFilter::admits(const AuditRecord& record) const
{
    const bool operatorFits = decidedBy.isEmpty() || decidedBy == record.decidedBy;
    const bool toolFits = tool.isEmpty() || tool == record.request.call.name;
    return isInPeriod(record.time) && operatorFits && toolFits && TextSearch(search).finds(record);
}

QStringList decidersOf(const AuditRecord& record)
{
    QStringList names;
    for (const Agreement& agreement : record.request.approvedBy)
        names.append(agreement.by);
    if (!record.decidedBy.isEmpty() && !names.contains(record.decidedBy))
        names.append(record.decidedBy);
    return names;
}

} // namespace drawbridge
