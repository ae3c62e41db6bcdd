#include "lib/server/agents/agents.h"

#include "lib/server/agents/modelreply.h"
#include "lib/server/agents/scriptreply.h"

#include <list>

namespace drawbridge::agents {
namespace {

/// One manager opens six connections to a host and queues the rest, so a seventh reply would wait for a whole turn.
QNetworkAccessManager& withRoom(std::list<QNetworkAccessManager>& managers)
{
    const auto free = std::ranges::find_if(managers, [](const QNetworkAccessManager& manager) {
        return manager.findChildren<QNetworkReply*>(Qt::FindDirectChildrenOnly).size() < 6;
    });
    return free == managers.end() ? managers.emplace_back() : *free;
}

} // namespace

engine::Agent makeAgent(Clock& scenarioClock, Clock& realClock)
{
    using ReplyPtr = std::unique_ptr<engine::Reply>;
    const auto managers = std::make_shared<std::list<QNetworkAccessManager>>();
    return [&scenarioClock, &realClock, managers](const engine::Prompt& prompt) -> Result<ReplyPtr> {
        if (prompt.spec.kind == workspace::AgentKind::Script)
            return ReplyPtr(std::make_unique<ScriptReply>(prompt, scenarioClock));
        Result<Briefing> briefing = Briefing::of(prompt);
        if (!briefing)
            return briefing.error();
        return ReplyPtr(std::make_unique<ModelReply>(
            prompt, std::move(*briefing),
            prompt.spec.kind == workspace::AgentKind::Anthropic ? anthropicApi() : openAiApi(),
            [managers]() -> QNetworkAccessManager& { return withRoom(*managers); }, realClock));
    };
}

} // namespace drawbridge::agents
