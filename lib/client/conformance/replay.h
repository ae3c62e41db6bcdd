#pragma once

#include "lib/client/conformance/report.h"
#include "lib/client/conformance/target.h"

namespace drawbridge::trace {
class Recording;
}
namespace drawbridge::transport {
class Dialer;
}

namespace drawbridge::conformance {

/// What a replay compares: the structure of the answers, or also the values of steps and the arguments of tools.
enum class Compared { Structure, Values };

/// Plays the clients of a recording against a live server, with the target's credentials and the ids that it gives now,
/// and reports for each connection how the answers differ in structure. It sends no approval.
/// An error means that nothing could be compared. It waits as waiting.h describes.
Result<Report> replay(transport::Dialer& dialer, const Target& target, trace::Recording& recording,
                      Compared compared = Compared::Structure, const StepCounter& progress = {});

} // namespace drawbridge::conformance
