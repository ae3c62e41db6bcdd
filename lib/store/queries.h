#pragma once

// Reading and writing the store's records. The readers throw SqlError; the writers give a change for Store::write().

#include "store/records.h"
#include "store/store.h"

namespace drawbridge::store {

std::optional<ConversationRecord> findConversation(Database& database, const QString& id);
Store::Change saveConversation(const ConversationRecord& conversation);

/// Sees each message from the newest back, and may shorten it. False once there is no room for it.
using HistoryBudget = std::function<bool(Message&)>;
/// Oldest first: as many of the latest whole turns as fit, less `exceptTurn`.
/// A long answer, which is stored in pieces, comes as one message.
QList<Message> readHistory(Database& database, const QString& conversationId, const HistoryBudget& fits,
                           const QString& exceptTurn = {});
/// A budget of that many characters of text, arguments and attachments, and a few for each message.
HistoryBudget upTo(qint64 characters);
QList<Message> readMessagesOfTurn(Database& database, const QString& turnId);
Store::Change addMessage(const QString& conversationId, const Message& message);
Store::Change dropMessagesOfTurn(const QString& turnId);

/// In the order they were first saved.
QList<TurnRecord> readOpenTurns(Database& database);
Store::Change saveTurn(const TurnRecord& turn);
Store::Change dropTurn(const QString& turnId);

qint64 lastAuditId(Database& database);
bool isAudited(Database& database, const QString& approvalKey);
/// From the column `record` of the table `audit`.
AuditRecord auditRecordFrom(QByteArrayView column);
/// Replaces the record with the same id.
Store::Change saveAuditRecord(const AuditRecord& record);

} // namespace drawbridge::store
