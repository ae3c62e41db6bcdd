#pragma once

// What `forget` does to an audit record, in the store and on each desk that holds a copy.

#include "lib/protocol/operators/records.h"

namespace drawbridge::operators {

/// Another server's conversation is named with its server's address before its id, or without.
bool isNamedBy(const ConversationRecord& conversation, const QString& id);

/// It still says who decided what, and when.
AuditRecord erasedRecord(AuditRecord record);
bool isErased(const ApprovalRequest& request);

} // namespace drawbridge::operators
