#pragma once

#include "lib/server/agents/modelapi.h"

namespace drawbridge::agents {

/// A request to Anthropic's Messages API. `replySoFar` holds the blocks of a reply that has paused.
ModelRequest anthropicRequest(const workspace::AgentSpec& spec, const QByteArray& key, const Briefing& briefing,
                              const Json::Array& replySoFar);

} // namespace drawbridge::agents
