#include "lib/server/store/expiry.h"

#include "lib/server/store/erasure.h"
#include "lib/server/store/queries.h"

namespace drawbridge::store {
namespace {

// Every visitor's turn waits for the commit that a batch is in.
constexpr qint64 conversationsInABatch = 32;
constexpr qint64 auditRecordsInABatch = 128;

qint64 lastActivityOf(Database& database, const QString& id)
{
    qint64 noted = 0;
    if (Rows row = database.query("SELECT active_at FROM conversations WHERE id = ?", id); row.next())
        noted = row.integer(0);
    qint64 lastRow = 0;
    if (Rows row = database.query("SELECT max(rowid) FROM messages WHERE conversation = ?", id); row.next())
        lastRow = row.integer(0);
    if (const std::optional<MessageRecord> message = readMessageRow(database, lastRow))
        return std::max(noted, message->time);
    // An older store noted nothing. A record that cannot be read must not stop the search, and is not deleted.
    qint64 createdAt = std::numeric_limits<qint64>::max();
    std::ignore = guarded([&] { createdAt = findConversation(database, id).value_or(ConversationRecord()).createdAt; });
    return std::max(noted, createdAt);
}

} // namespace

QList<IdleConversation> readIdleConversations(Database& database, qint64 cutOff, const IdleConversation& last)
{
    QList<IdleConversation> idle;
    Rows row = database.query("SELECT id, active_at FROM conversations WHERE active_at < ? AND (active_at, id) > (?, ?)"
                              " AND id NOT IN (SELECT conversation FROM turns) ORDER BY active_at, id LIMIT ?",
                              cutOff, last.notedAt, last.id, conversationsInABatch);
    while (row.next())
        idle.append({row.text(0), row.integer(1), lastActivityOf(database, row.text(0))});
    return idle;
}

Store::Change noteActivity(const IdleConversation& conversation)
{
    return [conversation](Database& database) {
        database.run("UPDATE conversations SET active_at = ? WHERE id = ?", conversation.lastActiveAt, conversation.id);
    };
}

Store::Change expireConversation(const QString& id, qint64 cutOff)
{
    return [id, cutOff](Database& database) {
        if (lastActivityOf(database, id) >= cutOff)
            return;
        deleteConversation(database, id);
        database.run("INSERT OR IGNORE INTO expired_conversations VALUES (?)", id);
    };
}

QStringList readExpiredConversations(Database& database)
{
    QStringList ids;
    for (Rows row = database.query("SELECT id FROM expired_conversations"); row.next();)
        ids.append(row.text(0));
    return ids;
}

bool hasExpiredConversations(Database& database)
{
    return database.query("SELECT 1 FROM expired_conversations").next();
}

Store::Change clearExpiredConversations()
{
    return [](Database& database) { database.run("DELETE FROM expired_conversations"); };
}

bool hasAuditBefore(Database& database, qint64 cutOff)
{
    return database.query("SELECT 1 FROM audit WHERE time < ?", cutOff).next();
}

Store::Change expireSomeAudit(qint64 cutOff)
{
    return [cutOff](Database& database) {
        database.run("UPDATE expired_audit SET last_id = ?", lastAuditId(database));
        database.run("DELETE FROM audit WHERE id IN (SELECT id FROM audit WHERE time < ? ORDER BY time LIMIT ?)",
                     cutOff, auditRecordsInABatch);
        database.run("DELETE FROM unsettled_calls WHERE NOT EXISTS (SELECT 1 FROM audit WHERE id = audit_id)");
    };
}

} // namespace drawbridge::store
