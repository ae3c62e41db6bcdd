#pragma once

// The table audit_words, which has each audit record's searchable text. A search reads all of it, which is quick as it
// is a fraction of the log's size. A full-text index would keep pieces of erased words until its next merge.

#include "lib/protocol/operators/records.h"

namespace drawbridge {
class Database;
}

namespace drawbridge::store {

/// The record's credentials must have been masked. A trigger deletes the words with their record.
void saveAuditWords(Database& database, const AuditRecord& masked);
/// For a store that was written before there was a search.
void saveWordsOfWholeAuditLog(Database& database);
/// False for such a store until it is opened for writing.
bool hasAuditWords(Database& database);

} // namespace drawbridge::store
