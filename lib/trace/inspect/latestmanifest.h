#pragma once

#include "lib/trace/entries/entry.h"
#include "lib/trace/lint/manifest.h"

namespace drawbridge::trace {
class Recording;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::inspect {

/// The last manifest that a connection's client sent, which is empty when it sent none. The search goes backwards,
/// and gives up when its thread is asked to.
Result<lint::Manifest> latestManifest(trace::Recording& recording, trace::ConnectionId connection,
                                      const widget::Dialect& dialect);

} // namespace drawbridge::inspect
