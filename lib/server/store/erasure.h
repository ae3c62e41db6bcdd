#pragma once

#include <QString>

namespace drawbridge {
class Database;
}

namespace drawbridge::store {

struct ErasedRows {
    bool hadConversation = false;
    /// Not counting those that had been erased before.
    int auditRecords = 0;
};

/// Deletes all that is stored of a conversation, apart from its audit records, which lose their values.
ErasedRows eraseConversation(Database& database, const QString& id);

} // namespace drawbridge::store
