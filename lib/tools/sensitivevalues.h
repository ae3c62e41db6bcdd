#pragma once

#include "base/json.h"

#include <QSet>

namespace drawbridge::tools {

/// A widget should never send a sensitive element's value. If one does, this keeps it from the agent and the store.
class SensitiveValues
{
public:
    /// The bridge reply without such values. It must see a turn's replies in order.
    Json withheldFrom(Json reply);

private:
    QSet<QString> m_targets;
};

} // namespace drawbridge::tools
