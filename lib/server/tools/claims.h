#pragma once

#include "lib/protocol/customer.h"

namespace drawbridge::tools {

/// What `{{user.CLAIM}}` stands for in a tool. The error tells the agent why the tool does not run.
Result<QString> claimOf(const std::optional<Customer>& customer, const QString& claim);

} // namespace drawbridge::tools
