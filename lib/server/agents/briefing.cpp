#include "lib/server/agents/briefing.h"

#include "lib/base/json/placeholders.h"
#include "lib/server/agents/modelmessages.h"
#include "lib/server/agents/toolschema.h"

namespace drawbridge::agents {
namespace {

/// The characters that the window has left for messages, if its size is set.
std::optional<qint64> roomForMessages(const workspace::AgentSpec& spec, const Briefing& briefing)
{
    if (!spec.contextTokens)
        return std::nullopt;
    // English has about four, and JSON and most other languages have fewer.
    constexpr qint64 charactersPerToken = 3;
    const qint64 window = *spec.contextTokens;
    const qint64 keptForTheReply = std::min<qint64>(spec.maxTokens.value_or(8192), window / 4);
    qint64 room = (window - keptForTheReply) * charactersPerToken - briefing.system.size();
    for (const Briefing::OfferedTool& tool : briefing.tools)
        room -= tool.name.size() + tool.description.size() + tool.schema.compact().size();
    return room;
}

/// Some providers refuse an empty description.
QString descriptionForModel(const engine::Tool& tool)
{
    if (!tool.description.isEmpty())
        return tool.description;
    return tool.title.isEmpty() ? tool.name : tool.title;
}

/// A customer chooses some claims themselves, such as their name, so each is kept to one short line.
QString withClaims(const QString& system, const std::optional<Customer>& customer)
{
    constexpr qsizetype longestClaim = 1000;
    const Placeholders claims = [&](const QString& name) -> std::optional<QString> {
        if (!name.startsWith(u"user."))
            return std::nullopt;
        if (!customer)
            return "(unknown: not signed in)";
        return customer->claims.value(name.section('.', 1), "(unknown)").simplified().left(longestClaim);
    };
    const Result<Json> expanded = expandStrings(system, claims);
    return expanded ? expanded->string() : system;
}

} // namespace

Briefing Briefing::of(const engine::Prompt& prompt)
{
    Briefing briefing;
    briefing.system = untrustedDataNotice();
    if (!prompt.spec.system.isEmpty())
        briefing.system.prepend(withClaims(prompt.spec.system, prompt.customer) + "\n\n");

    for (const engine::Tool& tool : prompt.tools) {
        const QString name = acceptableName(tool.name);
        briefing.tools.append({name, descriptionForModel(tool), schemaForModel(tool.schema.source)});
        briefing.m_workspaceNames.insert(name, tool.name);
    }

    briefing.history = ModelHistory(prompt, roomForMessages(prompt.spec, briefing));
    return briefing;
}

void Briefing::adopt(QList<ToolCall>& calls) const
{
    if (calls.isEmpty())
        return;
    QSet<QString> takenIds;
    for (const store::MessageRecord& message : history.messages()) {
        for (const ToolCall& call : message.calls)
            takenIds.insert(call.id);
    }
    for (ToolCall& call : calls) {
        call.name = m_workspaceNames.value(call.name, call.name);
        call.id = claimCallId(call.id, takenIds);
    }
}

} // namespace drawbridge::agents
