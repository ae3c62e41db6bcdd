#pragma once

#include "lib/model/workspace/faultrule.h"

namespace drawbridge::tap {

/// Ready-made faults. Each acts once.
namespace presets {

workspace::FaultRule latePrefetch();
workspace::FaultRule silentPageDo();
workspace::FaultRule cutMidStream();
workspace::FaultRule answerTwice();
workspace::FaultRule holdPageDo();
workspace::FaultRule limitReached();
/// One for each error code of the two protocols, which is its frame's `code`.
QList<workspace::FaultRule> errors();

} // namespace presets
} // namespace drawbridge::tap
