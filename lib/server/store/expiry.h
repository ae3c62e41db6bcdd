#pragma once

// What a retention period asks of the store. Times are Unix milliseconds.

#include "lib/server/store/store.h"

namespace drawbridge::store {

/// A conversation that may have been silent for too long.
struct IdleConversation {
    QString id;
    /// What the store had noted, which is no later than `lastActiveAt`. They are listed by this and then by `id`.
    qint64 notedAt = -1;
    qint64 lastActiveAt = 0;
};

/// The next few, after `last`, that have no turn and were last noted as active before `cutOff`.
QList<IdleConversation> readIdleConversations(Database& database, qint64 cutOff, const IdleConversation& last);
/// Spares the next search a conversation that has turned out to be younger.
Store::Change noteActivity(const IdleConversation& conversation);
/// Deletes it, unless it has had a message since `cutOff`. It is then listed as expired. Its audit records stay whole.
Store::Change expireConversation(const QString& id, qint64 cutOff);

/// Conversations that have left the store, and may still be in a recording.
QStringList readExpiredConversations(Database& database);
bool hasExpiredConversations(Database& database);
Store::Change clearExpiredConversations();

bool hasAuditBefore(Database& database, qint64 cutOff);
/// Deletes a few of those records. Their ids are not given again.
Store::Change expireSomeAudit(qint64 cutOff);

} // namespace drawbridge::store
