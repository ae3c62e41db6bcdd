#include "lib/server/store/auditquery.h"

#include "lib/protocol/operators/textsearch.h"
#include "lib/server/store/auditwords.h"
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

/// The ids within the span that the filter admits, oldest first.
QList<qint64> searchAudit(Database& database, const AuditFilter& filter, IdSpan span)
{
    const TextSearch search(filter.search);
    Rows row =
        database.query("SELECT id, words FROM audit_words WHERE id BETWEEN ?1 AND ?2 AND time >= ?3 AND time < ?4"
                       " AND (?5 = '' OR decided_by = ?5) AND (?6 = '' OR tool = ?6) ORDER BY id",
                       span.first, span.last, filter.since.value_or(0), filter.until.value_or(endOfTime),
                       filter.decidedBy, filter.tool);
    QList<qint64> ids;
    while (row.next()) {
        if (search.isIn(row.bytes(1)))
            ids.append(row.integer(0));
    }
    return ids;
}

/// Empty for one that has been deleted since it was found.
QByteArray storedAuditRecord(Database& database, qint64 id)
{
    Rows row = database.query("SELECT record FROM audit WHERE id = ?", id);
    return row.next() ? row.bytes(0).toByteArray() : QByteArray();
}

AuditPage readSearchPage(Database& database, const AuditFilter& filter, qint64 before, int limit)
{
    QList<qint64> ids = searchAudit(database, filter, {.last = before == 0 ? endOfTime : before - 1});
    AuditPage page;
    if (before == 0)
        page.total = ids.size();
    qint64 bytes = 0;
    while (!ids.isEmpty() && page.records.size() < limit && bytes <= auditPageBytes) {
        const QByteArray stored = storedAuditRecord(database, ids.takeLast());
        bytes += stored.size();
        if (!stored.isEmpty())
            page.records.append(auditRecordFrom(stored));
    }
    if (!ids.isEmpty())
        page.next = page.records.last().id;
    return page;
}

} // namespace

AuditPage readAuditPage(Database& database, const AuditFilter& filter, qint64 before, int limit)
{
    if (!TextSearch(filter.search).isEmpty())
        return readSearchPage(database, filter, std::max<qint64>(before, 0), limit);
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

void scanAuditWhile(Database& database, const AuditFilter& filter, IdSpan span,
                    const std::function<bool(const AuditRecord&)>& visit)
{
    const TextSearch search(filter.search);
    const bool isMigrated = hasAuditWords(database);
    if (isMigrated && !search.isEmpty()) {
        const QList<qint64> ids = searchAudit(database, filter, span);
        for (const qint64 id : ids) {
            const QByteArray stored = storedAuditRecord(database, id);
            if (!stored.isEmpty() && !visit(auditRecordFrom(stored)))
                return;
        }
        return;
    }
    const IdSpan period = spanOfPeriod(database, filter);
    const IdSpan both{std::max(span.first, period.first), std::min(span.last, period.last)};
    constexpr auto walk = DRAWBRIDGE_AUDIT_WALK("time, record", "ORDER BY id");
    for (Rows row = walk.over(database, both, filter); row.next();) {
        if (!filter.isInPeriod(row.integer(0)))
            continue;
        AuditRecord record = auditRecordFrom(row.bytes(1));
        if (!isMigrated)
            record = withoutSecrets(record);
        if (search.finds(record) && !visit(record))
            return;
    }
}

void scanAudit(Database& database, const AuditFilter& filter, const std::function<void(const AuditRecord&)>& visit)
{
    scanAuditWhile(database, filter, {}, [&](const AuditRecord& record) {
        visit(record);
        return true;
    });
}

} // namespace drawbridge::store
