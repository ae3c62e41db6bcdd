#include "lib/server/store/unsettledcalls.h"

#include "lib/server/store/queries.h"

namespace drawbridge::store {

Store::Change noteProgress(const AuditRecord& record)
{
    // Another server's call is not cut off when this one stops.
    const bool runsHere = record.request.conversation.otherServer.isEmpty();
    const bool isRunning = record.outcome == Outcome::Unknown && !record.failure && runsHere;
    return [id = record.id, isRunning, isUnseen = record.isUnseenFailure()](Database& database) {
        if (isRunning || isUnseen)
            database.run("INSERT OR REPLACE INTO unsettled_calls VALUES (?, ?)", id, qint64(isUnseen));
        else
            database.run("DELETE FROM unsettled_calls WHERE audit_id = ?", id);
    };
}

QList<AuditRecord> readRunningCalls(Database& database)
{
    QList<AuditRecord> records;
    Rows row =
        database.query("SELECT record FROM unsettled_calls CROSS JOIN audit ON id = audit_id WHERE NOT has_failed");
    while (row.next())
        records.append(auditRecordFrom(row.bytes(0)));
    return records;
}

operators::Failures readUnseenFailures(Database& database)
{
    constexpr qsizetype mostBytes = 2 << 20;
    operators::Failures failures;
    qsizetype bytes = 0;
    Rows row = database.query("SELECT record FROM unsettled_calls CROSS JOIN audit ON id = audit_id WHERE has_failed"
                              " ORDER BY audit_id DESC LIMIT ?",
                              qint64(operators::Failures::maxListed));
    while (bytes < mostBytes && row.next()) {
        bytes += row.bytes(0).size();
        failures.records.append(auditRecordFrom(row.bytes(0)));
    }
    Rows count =
        database.query("SELECT count(*) FROM unsettled_calls CROSS JOIN audit ON id = audit_id WHERE has_failed");
    failures.total = count.next() ? count.integer(0) : 0;
    return failures;
}

std::optional<AuditRecord> findAuditRecord(Database& database, qint64 id)
{
    Rows row = database.query("SELECT record FROM audit WHERE id = ?", id);
    return row.next() ? std::optional(auditRecordFrom(row.bytes(0))) : std::nullopt;
}

Store::Change markFailureSeen(qint64 id, const QString& seenBy)
{
    // The record is read inside the change, so that nothing erased a moment ago is written back.
    return [id, seenBy](Database& database) {
        std::optional<AuditRecord> record = findAuditRecord(database, id);
        if (!record || !record->isUnseenFailure())
            return;
        record->seenBy = seenBy;
        saveAuditRecord (*record)(database);
        noteProgress (*record)(database);
    };
}

} // namespace drawbridge::store
