#pragma once

// The sentences in which a script agent tells the visitor what came of an order.

#include "lib/server/agents/orderplan.h"

namespace drawbridge::agents {

/// `result` is the step's own, where the page gave one.
QString describeSuccess(const OrderPlan& plan, const widget::StepResult& result);
QString describeFailure(const OrderPlan& plan, const widget::StepResult& result);
QString describeHeldPress(const OrderPlan& plan);
/// What a batch brought onto the page. It is empty when there is nothing to tell.
QString describeChanges(const widget::PageDone& done);

} // namespace drawbridge::agents
