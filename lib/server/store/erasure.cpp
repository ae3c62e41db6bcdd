#include "lib/server/store/erasure.h"

#include "lib/protocol/operators/erasedrecord.h"
#include "lib/server/store/queries.h"

namespace drawbridge::store {
namespace {

/// Those of the conversations that operators::isNamedBy() admits.
QList<AuditRecord> auditRecordsOf(Database& database, const QString& id)
{
    QList<AuditRecord> records;
    Rows row = database.query("SELECT record FROM audit WHERE id IN (SELECT id FROM audit WHERE conversation = ?1"
                              " OR substr(conversation, instr(conversation, '/') + 1) = ?1)",
                              id);
    while (row.next())
        records.append(auditRecordFrom(row.bytes(0)));
    return records;
}

} // namespace

ErasedRows eraseConversation(Database& database, const QString& id)
{
    ErasedRows erased;
    erased.hadConversation = database.query("SELECT 1 FROM conversations WHERE id = ?", id).next();
    database.run("DELETE FROM conversations WHERE id = ?", id);
    database.run("DELETE FROM messages WHERE conversation = ?", id);
    database.run("DELETE FROM turns WHERE conversation = ?", id);
    database.run("DELETE FROM event_blocks WHERE conversation = ?", id);
    database.run("DELETE FROM event_logs WHERE conversation = ?", id);

    for (const AuditRecord& record : auditRecordsOf(database, id)) {
        if (!operators::isErased(record.request))
            ++erased.auditRecords;
        saveAuditRecord(operators::erasedRecord(record))(database);
    }
    return erased;
}

} // namespace drawbridge::store
