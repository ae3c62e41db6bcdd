#pragma once

#include "lib/protocol/customer.h"

namespace drawbridge {
class Database;
}

namespace drawbridge::store {

struct ErasedRows {
    bool hadConversation = false;
    /// Not counting those that had been erased before.
    int auditRecords = 0;
};

/// Leaves its audit records as they are.
void deleteConversation(Database& database, const QString& id);
/// Deletes all that is stored of a conversation, apart from its audit records, which lose their values.
ErasedRows eraseConversation(Database& database, const QString& id);

/// The ids of each customer's conversations who has this `sub`, by the customer's issuer. A conversation counts also
/// when only its audit records are left.
QMap<QString, QStringList> conversationsOfSubject(Database& database, const QString& subject);
/// The session ids of the widgets that began those conversations.
QStringList visitorsOfConversations(Database& database, const QStringList& ids);

} // namespace drawbridge::store
