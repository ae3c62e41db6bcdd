#pragma once

#include <QtGlobal>

namespace drawbridge {
class Database;
}

namespace drawbridge::store {

/// The part of the store's migrations that SQL cannot do.
void convertStoreRows(Database& database, qint64 versionBefore);

} // namespace drawbridge::store
