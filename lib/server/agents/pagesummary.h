#pragma once

#include "lib/server/agents/labelledpage.h"

namespace drawbridge::agents {

/// The page's fields, their values, and its buttons and links, as Markdown. It has no sensitive value.
QString summaryOf(const LabelledPage& page);

} // namespace drawbridge::agents
