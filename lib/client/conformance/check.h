#pragma once

#include "lib/client/conformance/cases.h"
#include "lib/client/conformance/gate.h"
#include "lib/client/conformance/target.h"

namespace drawbridge::transport {
class Dialer;
}

namespace drawbridge::conformance {

/// The origin that a check sends in order to be refused.
constexpr auto foreignOrigin = "https://not-allowed.example";

/// Puts a server through its protocol: the widget protocol when the target has a key, else the session protocol.
/// It approves nothing. An error means that nothing could be tested. It waits as waiting.h describes.
Result<Report> check(transport::Dialer& dialer, const Target& target, const Cases& cases, const Gate& gate,
                     const StepCounter& progress = {});

} // namespace drawbridge::conformance
