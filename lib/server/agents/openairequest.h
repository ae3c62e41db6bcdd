#pragma once

#include "lib/server/agents/modelapi.h"

namespace drawbridge::agents {

/// A request for an OpenAI-style chat completion.
ModelRequest openAiRequest(const workspace::AgentSpec& spec, const QByteArray& key, const Briefing& briefing);

} // namespace drawbridge::agents
