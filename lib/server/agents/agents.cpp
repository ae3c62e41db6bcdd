#include "lib/server/agents/agents.h"

#include "lib/server/agents/modelreply.h"
#include "lib/server/agents/scriptreply.h"

#include <list>
#include <map>

namespace drawbridge::agents {
namespace {

/// The connections to models, which replies share.
class NetworkPool
{
public:
    /// One manager opens six connections to a host and queues the rest, so a seventh reply would wait for a whole turn.
    QNetworkAccessManager& managerWithRoom(const QString& caFile)
    {
        constexpr qsizetype connectionsPerManager = 6;
        std::list<QNetworkAccessManager>& managers = m_managersByCaFile[caFile];
        for (QNetworkAccessManager& manager : managers) {
            if (manager.findChildren<QNetworkReply*>(Qt::FindDirectChildrenOnly).size() < connectionsPerManager)
                return manager;
        }
        return managers.emplace_back();
    }

private:
    /// A connection is checked only as it opens, so agents that trust different authorities must not share one.
    std::map<QString, std::list<QNetworkAccessManager>> m_managersByCaFile;
};

} // namespace

engine::Agent makeAgent(Clock& scenarioClock, Clock& realClock)
{
    using ReplyPtr = std::unique_ptr<engine::Reply>;
    const auto pool = std::make_shared<NetworkPool>();
    const auto refused = std::make_shared<RefusalMemory>();
    return [&scenarioClock, &realClock, pool, refused](const engine::Prompt& prompt) -> Result<ReplyPtr> {
        if (prompt.spec.kind == workspace::AgentKind::Script)
            return ReplyPtr(std::make_unique<ScriptReply>(prompt, scenarioClock));
        Result<Briefing> briefing = Briefing::of(prompt, *refused);
        if (!briefing)
            return briefing.error();
        const auto network = [pool, caFile = prompt.spec.caFile]() -> QNetworkAccessManager& {
            return pool->managerWithRoom(caFile);
        };
        return ReplyPtr(std::make_unique<ModelReply>(prompt, std::move(*briefing), refused, network, realClock));
    };
}

} // namespace drawbridge::agents
