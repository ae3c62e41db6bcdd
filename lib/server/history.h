#pragma once

#include "server/session.h"

namespace drawbridge::server {

/// The body of GET /v2/sessions/{id}/history: the latest turns, in the room that the largest one may take. Throws
/// SqlError.
Json historyOf(const Session& session, store::Database& database);

} // namespace drawbridge::server
