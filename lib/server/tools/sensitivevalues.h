#pragma once

#include "lib/protocol/dialect/sensitivewatch.h"

namespace drawbridge::tools {

/// A widget should never send a sensitive element's value. If one does, this keeps it from the agent and the store.
/// Like the trace, it follows a whole connection: what one turn has shown to be a password stays one.
class SensitiveValues
{
public:
    void sawRequest(const widget::PageDo& request, const widget::PageReader& reader);
    /// The bridge reply without such values, and with its credentials masked.
    Json withheldFrom(const Json& reply, const widget::PageReader& reader);
    bool isSensitive(const QString& target) const { return m_watch.isKnownSensitive(target); }
    /// The targets of those steps whose values the trace would mask if they were sent now.
    QSet<QString> maskedTargetsIn(const Json& steps, const widget::PageReader& reader) const;

private:
    widget::SensitiveWatch m_watch;
};

} // namespace drawbridge::tools
