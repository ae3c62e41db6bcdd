#include "store/auditquery.h"

#include "store/queries.h"

#define DRAWBRIDGE_AUDIT_MATCH "time >= ?1 AND time < ?2 AND ?3 IN ('', decided_by) AND ?4 IN ('', tool)"

namespace drawbridge::store {
namespace {

constexpr qint64 auditPageBytes = 2 << 20;
constexpr qint64 endOfTime = std::numeric_limits<qint64>::max();

template <class... More>
Rows filteredAudit(Database& database, const char* sql, const AuditFilter& filter, const More&... more)
{
    return database.query(sql, filter.since.value_or(0), filter.until.value_or(endOfTime), filter.decidedBy,
                          filter.tool, more...);
}

} // namespace

bool AuditFilter::admits(const AuditRecord& record) const
{
    return record.time >= since.value_or(0) && record.time < until.value_or(endOfTime) &&
           (decidedBy.isEmpty() || decidedBy == record.decidedBy) &&
           (tool.isEmpty() || tool == record.request.call.name);
}

AuditPage readAuditPage(Database& database, const AuditFilter& filter, qint64 before, int limit)
{
    AuditPage page;
    if (before == 0) {
        Rows count = filteredAudit(database, "SELECT count(*) FROM audit WHERE " DRAWBRIDGE_AUDIT_MATCH, filter);
        page.total = count.next() ? count.integer(0) : 0;
        if (page.total == 0)
            return page;
    }
    Rows row = filteredAudit(
        database, "SELECT record FROM audit NOT INDEXED WHERE id < ?5 AND " DRAWBRIDGE_AUDIT_MATCH " ORDER BY id DESC",
        filter, before == 0 ? endOfTime : before);
    for (qint64 bytes = 0; page.records.size() != page.total && row.next(); bytes += row.bytes(0).size()) {
        if (page.records.size() >= limit || bytes > auditPageBytes) {
            page.next = page.records.last().id;
            break;
        }
        page.records.append(auditRecordFrom(row.bytes(0)));
    }
    return page;
}

void scanAudit(Database& database, const AuditFilter& filter, const std::function<void(const AuditRecord&)>& visit)
{
    Rows row = filteredAudit(
        database, "SELECT record FROM audit NOT INDEXED WHERE " DRAWBRIDGE_AUDIT_MATCH " ORDER BY id", filter);
    while (row.next())
        visit(auditRecordFrom(row.bytes(0)));
}

} // namespace drawbridge::store
