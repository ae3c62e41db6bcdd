#include "lib/server/agents/agents.h"

#include "lib/server/agents/modelreply.h"
#include "lib/server/agents/scriptreply.h"

namespace drawbridge::agents {

engine::Agent makeAgent(Clock& scenarioClock, Clock& realClock)
{
    using ReplyPtr = std::unique_ptr<engine::Reply>;
    const auto refused = std::make_shared<RefusalMemory>();
    return [&scenarioClock, &realClock, refused](const engine::Prompt& prompt) -> Result<ReplyPtr> {
        if (prompt.spec.kind == workspace::AgentKind::Script)
            return ReplyPtr(std::make_unique<ScriptReply>(prompt, scenarioClock));
        return ReplyPtr(std::make_unique<ModelReply>(prompt, refused, realClock));
    };
}

} // namespace drawbridge::agents
