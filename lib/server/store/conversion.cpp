#include "lib/server/store/conversion.h"

#include "lib/base/sqlite/compression.h"
#include "lib/server/store/auditwords.h"
#include "lib/server/store/queries.h"

namespace drawbridge::store {
namespace {

constexpr qint64 firstMaskedFormat = 3;
constexpr qint64 firstSearchableFormat = 5;
constexpr qint64 firstFormatWithCompressedJournal = 6;

/// By conversation, oldest first.
using StoredEdits = QHash<QString, QList<AuditRecord>>;

/// Gives the edits that it came across, already masked.
StoredEdits maskAuditLog(Database& database)
{
    StoredEdits edits;
    qint64 id = 0;
    while (true) {
        std::optional<AuditRecord> record;
        {
            // The statement must have ended before its table is written.
            Rows row = database.query("SELECT id, record FROM audit WHERE id > ? ORDER BY id LIMIT 1", id);
            if (!row.next())
                return edits;
            id = row.integer(0);
            // A damaged record is left as it is, as it must not keep the store from opening.
            std::ignore = guarded([&] { record = auditRecordFrom(row.bytes(1)); });
        }
        if (!record)
            continue;
        const AuditRecord masked = withoutSecrets(*record);
        if (encode(masked) != encode(*record))
            saveAuditRecord(masked)(database);
        if (masked.verdict == Verdict::Edit)
            edits[masked.request.conversation.id].append(masked);
    }
}

/// Until format 3, only the audit log knew of an edit.
void noteEditsInHistory(Database& database, const QString& conversationId, QList<AuditRecord> edits)
{
    QList<qint64> rows;
    for (Rows row = database.query("SELECT rowid FROM messages WHERE conversation = ? ORDER BY rowid", conversationId);
         row.next();)
        rows.append(row.integer(0));
    for (const qint64 row : std::as_const(rows)) {
        std::optional<MessageRecord> result = readMessageRow(database, row);
        if (!result || result->role != Role::Tool)
            continue;
        // Some models give the calls of every turn the same id.
        const auto edit = std::ranges::find_if(edits, [&](const AuditRecord& record) {
            return record.request.call.id == result->callId && record.time <= result->time;
        });
        if (edit == edits.end())
            continue;
        result->editedArgs = edit->argsRun;
        replaceMessageRow(database, row, *result);
        edits.erase(edit);
    }
}

/// An open turn may still need its credentials, and masks them itself when it ends.
void maskEndedTurns(Database& database)
{
    // Not a null string, which SQL would compare as NULL.
    QString turnId = "";
    while (true) {
        {
            Rows row = database.query(
                "SELECT turn FROM messages WHERE turn > ? AND turn NOT IN (SELECT id FROM turns) ORDER BY turn LIMIT 1",
                turnId);
            if (!row.next())
                return;
            turnId = row.text(0);
        }
        maskMessagesOfTurn(turnId)(database);
    }
}

void maskCredentials(Database& database)
{
    database.script("PRAGMA secure_delete = ON");
    const StoredEdits edits = maskAuditLog(database);
    for (auto conversation = edits.begin(); conversation != edits.end(); ++conversation)
        noteEditsInHistory(database, conversation.key(), *conversation);
    maskEndedTurns(database);
}

void compressJournal(Database& database)
{
    QMap<qint64, QByteArray> compressed;
    for (Rows row = database.query("SELECT id, compressed_events FROM event_journal"); row.next();)
        compressed.insert(row.integer(0), compress(row.bytes(1)));
    for (auto row = compressed.cbegin(); row != compressed.cend(); ++row)
        database.run("UPDATE event_journal SET compressed_events = ? WHERE id = ?", row.value(), row.key());
}

} // namespace

void convertStoreRows(Database& database, qint64 versionBefore)
{
    if (versionBefore < firstMaskedFormat)
        maskCredentials(database);
    if (versionBefore < firstSearchableFormat)
        saveWordsOfWholeAuditLog(database);
    if (versionBefore < firstFormatWithCompressedJournal)
        compressJournal(database);
}

} // namespace drawbridge::store
