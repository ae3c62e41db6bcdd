#pragma once

// Checks and replays are written as straight lines of sending and waiting. A wait runs the thread's event loop, so a
// window gives them a thread of their own, and cancels them with QThread::requestInterruption().

#include "lib/base/core/clock.h"

namespace drawbridge::conformance {

bool isCancelled();
/// Runs the event loop until `isOver` says so, unless cancelled.
void runUntil(const std::function<bool()>& isOver);
/// Runs the event loop for that long, unless cancelled.
void idleFor(Millis span);

} // namespace drawbridge::conformance
