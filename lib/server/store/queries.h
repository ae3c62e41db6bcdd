#pragma once

// Reading and writing the store's records. The readers are for Store::read(), and the writers give a change for
// Store::write().

#include "lib/server/store/records.h"
#include "lib/server/store/secrets.h"
#include "lib/server/store/store.h"

namespace drawbridge::store {

std::optional<ConversationRecord> findConversation(Database& database, const QString& id);
Store::Change saveConversation(const ConversationRecord& conversation);

/// Sees each message from the newest back, and may shorten it. False once there is no room for it.
using HistoryBudget = std::function<bool(MessageRecord&)>;
/// Oldest first: as many of the latest whole turns as fit, less `exceptTurn`.
/// A long answer, which is stored in pieces, comes as one message.
QList<MessageRecord> readHistory(Database& database, const QString& conversationId, const HistoryBudget& fits,
                                 const QString& exceptTurn = {});
/// The same for messages that are in memory, oldest first.
QList<MessageRecord> historyIn(QList<MessageRecord> messages, const HistoryBudget& fits);

/// Whether the conversation's messages have more bytes than that. It reads little more than that to tell.
bool messagesExceed(Database& database, const QString& conversationId, qint64 bytes);

/// The messages that a conversation has now, oldest first, read as they are asked for.
class MessageCursor
{
public:
    MessageCursor(Database& database, QString conversationId);

    bool atEnd() const { return !m_ahead; }
    MessageRecord next(Database& database);

private:
    void readAhead(Database& database);

    QString m_conversationId;
    qint64 m_row = 0;
    qint64 m_lastRow = 0;
    std::optional<MessageRecord> m_ahead;
};

QList<MessageRecord> readMessagesOfTurn(Database& database, const QString& turnId);
Store::Change addMessage(const QString& conversationId, const MessageRecord& message);
Store::Change dropMessagesOfTurn(const QString& turnId);
/// For a turn that has ended. `learnt` holds what is known beyond its messages.
Store::Change maskMessagesOfTurn(const QString& turnId, const TurnSecrets& learnt = {});

/// Nothing when the row is damaged, which must not keep a store from opening or from committing.
std::optional<MessageRecord> readMessageRow(Database& database, qint64 row);
void replaceMessageRow(Database& database, qint64 row, const MessageRecord& message);

/// In the order they were first saved.
QList<TurnRecord> readOpenTurns(Database& database);
Store::Change saveTurn(const TurnRecord& turn);
Store::Change dropTurn(const QString& turnId);

qint64 lastAuditId(Database& database);
bool isAudited(Database& database, const QString& approvalKey);
/// The unread messages in the conversation's latest audit records.
QList<UnreadMessage> readAuditedUnread(Database& database, const QString& conversationId);
/// From the column `record` of the table `audit`. It throws SqlError as Rows does, and is for use beside them.
AuditRecord auditRecordFrom(QByteArrayView column);
/// Replaces the record with the same id. Its credentials are masked, as no tool runs from the log.
Store::Change saveAuditRecord(const AuditRecord& record);

} // namespace drawbridge::store
