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

void deleteConversation(Database& database, const QString& id)
{
    database.run("DELETE FROM conversations WHERE id = ?", id);
    database.run("DELETE FROM messages WHERE conversation = ?", id);
    database.run("DELETE FROM turns WHERE conversation = ?", id);
    database.run("DELETE FROM event_blocks WHERE conversation = ?", id);
    database.run("DELETE FROM event_logs WHERE conversation = ?", id);
}

ErasedRows eraseConversation(Database& database, const QString& id)
{
    ErasedRows erased;
    erased.hadConversation = database.query("SELECT 1 FROM conversations WHERE id = ?", id).next();
    deleteConversation(database, id);
    for (const AuditRecord& record : auditRecordsOf(database, id)) {
        if (!operators::isErased(record.request))
            ++erased.auditRecords;
        saveAuditRecord(operators::erasedRecord(record))(database);
    }
    return erased;
}

QMap<QString, QStringList> conversationsOfSubject(Database& database, const QString& subject)
{
    QMap<QString, QStringList> byIssuer;
    const auto addIfTheirs = [&](const ConversationRecord& conversation) {
        const std::optional<CustomerId> customer = customerOf(conversation);
        if (customer && customer->subject == subject)
            byIssuer[customer->issuer].append(conversation.id);
    };
    if (subject.isEmpty())
        return byIssuer;
    for (Rows row = database.query("SELECT id FROM conversations WHERE customer = ?", subject); row.next();)
        addIfTheirs(findConversation(database, row.text(0)).value_or(ConversationRecord()));
    const QByteArray asStored = Json(subject).compact();
    for (Rows row = database.query("SELECT record FROM audit WHERE instr(record, ?)", asStored); row.next();)
        addIfTheirs(auditRecordFrom(row.bytes(0)).request.conversation);
    for (QStringList& ids : byIssuer)
        ids.removeDuplicates();
    return byIssuer;
}

QStringList visitorsOfConversations(Database& database, const QStringList& ids)
{
    QStringList visitors;
    for (const QString& id : ids) {
        const std::optional<ConversationRecord> conversation = findConversation(database, id);
        if (conversation && conversation->protocol == Protocol::Widget && !conversation->user.isEmpty())
            visitors.append(conversation->user);
    }
    return visitors;
}

} // namespace drawbridge::store
