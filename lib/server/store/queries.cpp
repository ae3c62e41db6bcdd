#include "lib/server/store/queries.h"

#include "lib/base/sqlite/compression.h"
#include "lib/server/store/auditwords.h"

namespace drawbridge::store {
namespace {

template <class Record>
Record recordFrom(QByteArrayView column)
{
    if (const Result<Json> json = Json::parse(column)) {
        if (auto record = decode<Record>(*json))
            return std::move(*record);
    }
    throw SqlError{"a stored record is damaged"};
}

void join(MessageRecord& whole, const MessageRecord& piece)
{
    whole.text += piece.text;
    whole.thinking += piece.thinking;
    whole.calls = piece.calls;
    whole.native = piece.native;
}

QList<MessageRecord> withPiecesJoined(const QList<MessageRecord>& pieces)
{
    QList<MessageRecord> messages;
    for (const MessageRecord& piece : pieces) {
        const bool continuesTheLast = !messages.isEmpty() && messages.last().id == piece.id;
        if (continuesTheLast)
            join(messages.last(), piece);
        else
            messages.append(piece);
    }
    return messages;
}

/// One that does not fit takes the rest of its turn out of the history.
bool prependIfItFits(QList<MessageRecord>& history, MessageRecord piece, const HistoryBudget& fits)
{
    if (!fits(piece)) {
        history.removeIf([&](const MessageRecord& kept) { return kept.turnId == piece.turnId; });
        return false;
    }
    history.prepend(std::move(piece));
    return true;
}

} // namespace

std::optional<ConversationRecord> findConversation(Database& database, const QString& id)
{
    Rows row = database.query("SELECT record FROM conversations WHERE id = ?", id);
    return row.next() ? std::optional(recordFrom<ConversationRecord>(row.bytes(0))) : std::nullopt;
}

Store::Change saveConversation(const ConversationRecord& conversation)
{
    return [conversation](Database& database) {
        const QString subject = customerOf(conversation).value_or(CustomerId()).subject;
        database.run("INSERT OR REPLACE INTO conversations VALUES (?, ?, nullif(?, ''), ?)", conversation.id,
                     encode(conversation).compact(), subject, conversation.createdAt);
    };
}

QList<MessageRecord> readHistory(Database& database, const QString& conversationId, const HistoryBudget& fits,
                                 const QString& exceptTurn)
{
    QList<MessageRecord> pieces;
    Rows row = database.query(
        "SELECT compressed_record FROM messages WHERE conversation = ? AND turn != ? ORDER BY rowid DESC",
        conversationId, exceptTurn);
    while (row.next()) {
        if (!prependIfItFits(pieces, recordFrom<MessageRecord>(decompress(row.bytes(0))), fits))
            break;
    }
    return withPiecesJoined(pieces);
}

QList<MessageRecord> historyIn(QList<MessageRecord> messages, const HistoryBudget& fits)
{
    QList<MessageRecord> history;
    while (!messages.isEmpty()) {
        if (!prependIfItFits(history, messages.takeLast(), fits))
            break;
    }
    return history;
}

bool messagesExceed(Database& database, const QString& conversationId, qint64 bytes)
{
    Rows row = database.query("SELECT iif(length(compressed_record) <= ?, compressed_record, NULL) FROM messages"
                              " WHERE conversation = ?",
                              bytes, conversationId);
    qint64 total = 0;
    while (total <= bytes && row.next()) {
        const bool isTooLongEvenCompressed = row.isNull(0);
        if (isTooLongEvenCompressed)
            return true;
        total += decompressedSize(row.bytes(0));
    }
    return total > bytes;
}

MessageCursor::MessageCursor(Database& database, QString conversationId) : m_conversationId(std::move(conversationId))
{
    Rows row = database.query("SELECT max(rowid) FROM messages WHERE conversation = ?", m_conversationId);
    m_lastRow = row.next() ? row.integer(0) : 0;
    readAhead(database);
}

MessageRecord MessageCursor::next(Database& database)
{
    MessageRecord message = std::move(*m_ahead);
    readAhead(database);
    while (m_ahead && m_ahead->id == message.id) {
        join(message, *m_ahead);
        readAhead(database);
    }
    return message;
}

void MessageCursor::readAhead(Database& database)
{
    Rows row = database.query("SELECT rowid, compressed_record FROM messages"
                              " WHERE conversation = ? AND rowid > ? AND rowid <= ? ORDER BY rowid LIMIT 1",
                              m_conversationId, m_row, m_lastRow);
    m_ahead.reset();
    if (row.next()) {
        m_row = row.integer(0);
        m_ahead = recordFrom<MessageRecord>(decompress(row.bytes(1)));
    }
}

QList<MessageRecord> readMessagesOfTurn(Database& database, const QString& turnId)
{
    QList<MessageRecord> pieces;
    Rows row = database.query("SELECT compressed_record FROM messages WHERE turn = ? ORDER BY rowid", turnId);
    while (row.next())
        pieces.append(recordFrom<MessageRecord>(decompress(row.bytes(0))));
    return withPiecesJoined(pieces);
}

Store::Change addMessage(const QString& conversationId, const MessageRecord& message)
{
    return [conversationId, message](Database& database) {
        database.run("INSERT INTO messages VALUES (?, ?, ?)", conversationId, message.turnId,
                     compress(encode(message).compact()));
    };
}

Store::Change dropMessagesOfTurn(const QString& turnId)
{
    return [turnId](Database& database) { database.run("DELETE FROM messages WHERE turn = ?", turnId); };
}

std::optional<MessageRecord> readMessageRow(Database& database, qint64 row)
{
    Rows found = database.query("SELECT compressed_record FROM messages WHERE rowid = ?", row);
    if (!found.next())
        return std::nullopt;
    MessageRecord message;
    const Result<void> decoded = guarded([&] { message = recordFrom<MessageRecord>(decompress(found.bytes(0))); });
    return decoded ? std::optional(message) : std::nullopt;
}

void replaceMessageRow(Database& database, qint64 row, const MessageRecord& message)
{
    database.run("UPDATE messages SET compressed_record = ? WHERE rowid = ?", compress(encode(message).compact()), row);
}

Store::Change maskMessagesOfTurn(const QString& turnId, const TurnSecrets& learnt)
{
    return [turnId, learnt](Database& database) {
        QList<qint64> rows;
        for (Rows row = database.query("SELECT rowid FROM messages WHERE turn = ?", turnId); row.next();)
            rows.append(row.integer(0));
        // A turn may be too long to hold in memory, so it is read twice.
        TurnSecrets secrets = learnt;
        for (const qint64 row : std::as_const(rows))
            secrets.learnFrom(readMessageRow(database, row).value_or(MessageRecord()));
        if (secrets.isEmpty())
            return;
        for (const qint64 row : std::as_const(rows)) {
            if (const std::optional<MessageRecord> message = readMessageRow(database, row))
                replaceMessageRow(database, row, secrets.maskedIn(*message));
        }
    };
}

QList<TurnRecord> readOpenTurns(Database& database)
{
    QList<TurnRecord> turns;
    Rows row = database.query("SELECT record FROM turns ORDER BY rowid");
    while (row.next())
        turns.append(recordFrom<TurnRecord>(row.bytes(0)));
    return turns;
}

Store::Change saveTurn(const TurnRecord& turn)
{
    return [turn](Database& database) {
        database.run("INSERT INTO turns VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record",
                     turn.id, turn.conversationId, encode(turn).compact());
    };
}

Store::Change dropTurn(const QString& turnId)
{
    return [turnId](Database& database) { database.run("DELETE FROM turns WHERE id = ?", turnId); };
}

qint64 lastAuditId(Database& database)
{
    Rows row = database.query("SELECT max(last_id, coalesce((SELECT max(id) FROM audit), 0)) FROM expired_audit");
    return row.next() ? row.integer(0) : 0;
}

bool isAudited(Database& database, const QString& approvalKey)
{
    return database.query("SELECT 1 FROM audit WHERE approval_key = ?", approvalKey).next();
}

QList<UnreadMessage> readAuditedUnread(Database& database, const QString& conversationId)
{
    QList<UnreadMessage> unread;
    Rows row = database.query("SELECT record FROM (SELECT record FROM audit WHERE conversation = ?"
                              " ORDER BY id DESC LIMIT 20) WHERE instr(record, CAST('\"unread\":' AS BLOB))",
                              conversationId);
    while (row.next())
        unread += auditRecordFrom(row.bytes(0)).request.unread.messages;
    return unread;
}

AuditRecord auditRecordFrom(QByteArrayView column)
{
    return recordFrom<AuditRecord>(column);
}

Store::Change saveAuditRecord(const AuditRecord& record)
{
    return [record](Database& database) {
        const ApprovalRequest& request = record.request;
        const AuditRecord masked = withoutSecrets(record);
        database.run("INSERT OR REPLACE INTO audit VALUES (?, ?, ?, ?, ?, ?, ?)", record.id, record.time, request.key,
                     request.conversation.id, request.call.name, record.decidedBy, encode(masked).compact());
        saveAuditWords(database, masked);
    };
}

} // namespace drawbridge::store
