#include "lib/server/store/auditwords.h"

#include "lib/protocol/operators/textsearch.h"
#include "lib/server/store/queries.h"

namespace drawbridge::store {

void saveAuditWords(Database& database, const AuditRecord& masked)
{
    database.run("INSERT OR REPLACE INTO audit_words VALUES (?, ?, ?, ?, ?)", masked.id, masked.time,
                 masked.request.call.name, masked.decidedBy, searchableText(masked));
}

void saveWordsOfWholeAuditLog(Database& database)
{
    for (Rows row = database.query("SELECT record FROM audit ORDER BY id"); row.next();) {
        AuditRecord record;
        // A damaged record cannot be found, but it must not keep the store from opening.
        if (guarded([&] { record = auditRecordFrom(row.bytes(0)); }))
            saveAuditWords(database, record);
    }
}

bool hasAuditWords(Database& database)
{
    return database.query("SELECT 1 FROM sqlite_master WHERE name = 'audit_words'").next();
}

} // namespace drawbridge::store
