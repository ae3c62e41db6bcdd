#include "lib/server/store/auditquery.h"

#include "lib/server/store/queries.h"

/// One statement for each kind of filter, since SQLite chooses an index before it sees the values. Each walks the ids
/// from ?1 to ?2. None names its index, which a store of format 1 lacks until it is opened for writing.
#define DRAWBRIDGE_AUDIT_WALK(columns, rest)                                                                           \
    AuditWalk                                                                                                          \
    {                                                                                                                  \
        "SELECT " columns " FROM audit WHERE id BETWEEN ?1 AND ?2 AND ?3 = '' AND ?4 = '' " rest,                      \
            "SELECT " columns " FROM audit WHERE id BETWEEN ?1 AND ?2 AND ?3 = '' AND tool = ?4 " rest,                \
            "SELECT " columns " FROM audit WHERE id BETWEEN ?1 AND ?2 AND decided_by = ?3 AND ?4 IN ('', tool) " rest  \
    }

namespace drawbridge::store {
namespace {

constexpr qint64 auditPageBytes = 2 << 20;
constexpr qint64 endOfTime = std::numeric_limits<qint64>::max();

struct IdSpan {
    qint64 first = 0;
    qint64 last = std::numeric_limits<qint64>::max();
};

struct AuditWalk {
    const char* ofAll;
    const char* ofTool;
    const char* ofDecider;

    template <class... More>
    Rows over(Database& database, IdSpan span, const AuditFilter& filter, const More&... more) const
    {
        const char* sql = ofAll;
        if (!filter.decidedBy.isEmpty())
            sql = ofDecider;
        else if (!filter.tool.isEmpty())
            sql = ofTool;
        return database.query(sql, span.first, span.last, filter.decidedBy, filter.tool, more...);
    }
};

/// The ids between which the filter's period lies. A clock that was set back leaves other records among them.
IdSpan spanOfPeriod(Database& database, const AuditFilter& filter)
{
    if (!filter.since && !filter.until)
        return {};
    Rows row = database.query("SELECT min(id), max(id) FROM audit WHERE time >= ? AND time < ?",
                              filter.since.value_or(0), filter.until.value_or(endOfTime));
    row.next();
    return {row.integer(0), row.integer(1)};
}

qint64 countAudit(Database& database, const AuditFilter& filter, IdSpan span)
{
    const qint64 since = filter.since.value_or(0);
    const qint64 until = filter.until.value_or(endOfTime);
    constexpr auto walk = DRAWBRIDGE_AUDIT_WALK("count(*)", "AND +time >= ?5 AND +time < ?6");
    Rows row = filter.decidedBy.isEmpty() && filter.tool.isEmpty()
                   ? database.query("SELECT count(*) FROM audit WHERE time >= ? AND time < ?", since, until)
                   : walk.over(database, span, filter, since, until);
    row.next();
    return row.integer(0);
}

} // namespace

AuditPage readAuditPage(Database& database, const AuditFilter& filter, qint64 before, int limit)
{
    AuditPage page;
    // Finding the span reads the whole period's index, so a later page does so only if it meets a record outside it.
    std::optional<IdSpan> span;
    if (before == 0) {
        span = spanOfPeriod(database, filter);
        page.total = countAudit(database, filter, *span);
    }
    constexpr auto walk = DRAWBRIDGE_AUDIT_WALK("id, time, record", "ORDER BY id DESC");
    Rows row = walk.over(database, span.value_or(IdSpan{0, std::max<qint64>(before, 1) - 1}), filter);
    qint64 bytes = 0;
    while (row.next()) {
        if (!filter.isInPeriod(row.integer(1))) {
            if (!span)
                span = spanOfPeriod(database, filter);
            if (row.integer(0) < span->first)
                break;
            continue;
        }
        if (page.records.size() >= limit || bytes > auditPageBytes) {
            page.next = page.records.last().id;
            break;
        }
        bytes += row.bytes(2).size();
        page.records.append(auditRecordFrom(row.bytes(2)));
    }
    return page;
}

void scanAudit(Database& database, const AuditFilter& filter, const std::function<void(const AuditRecord&)>& visit)
{
    constexpr auto walk = DRAWBRIDGE_AUDIT_WALK("time, record", "ORDER BY id");
    for (Rows row = walk.over(database, spanOfPeriod(database, filter), filter); row.next();) {
        if (filter.isInPeriod(row.integer(0)))
            visit(withoutSecrets(auditRecordFrom(row.bytes(1))));
    }
}

} // namespace drawbridge::store
