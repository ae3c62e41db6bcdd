#include "lib/server/agents/briefing.h"

#include "lib/base/json/placeholders.h"
#include "lib/server/agents/modelmessages.h"
#include "lib/server/agents/plainschema.h"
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

Json withNames(const Json& args, const QHash<QString, QString>& names)
{
    if (names.isEmpty() || !args.isObject())
        return args;
    Json renamed = Json::Object();
    for (const Json::Member& member : args.members())
        renamed.set(names.value(member.key, member.key), member.value);
    return renamed;
}

} // namespace

Briefing Briefing::of(const engine::Prompt& prompt, Quirks quirks)
{
    Briefing briefing;
    briefing.m_quirks = quirks;
    briefing.m_isForAnthropic = prompt.spec.kind == workspace::AgentKind::Anthropic;
    briefing.m_workspaceTools = prompt.tools;
    briefing.system = untrustedDataNotice();
    if (!prompt.spec.system.isEmpty())
        briefing.system.prepend(withClaims(prompt.spec.system, prompt.customer) + "\n\n");
    briefing.offerTools();
    briefing.history = ModelHistory(prompt, roomForMessages(prompt.spec, briefing));
    if (briefing.has(Quirk::NeedsShortCallIds))
        briefing.history.shortenCallIds();
    return briefing;
}

void Briefing::offerTools()
{
    tools.clear();
    for (const engine::Tool& tool : std::as_const(m_workspaceTools)) {
        OfferedTool offered{acceptableName(tool.name), descriptionForModel(tool), schemaForModel(tool.schema.source)};
        if (has(Quirk::NeedsPlainSchemas))
            offered.schema = plainSchema(offered.schema);
        if (has(Quirk::NeedsPlainSchemas) || m_isForAnthropic)
            offered.argumentNames = renameUnfitProperties(offered.schema);
        tools.append(offered);
    }
}

bool Briefing::tryQuirk(Quirk quirk)
{
    if (has(quirk) || m_quirksTried.testFlag(quirk))
        return false;
    Briefing changed = *this;
    changed.m_quirksTried |= quirk;
    changed.m_quirks = with(m_quirks, quirk);
    if (quirk == Quirk::NeedsPlainSchemas) {
        changed.offerTools();
        if (std::ranges::equal(tools, changed.tools, {}, &OfferedTool::schema, &OfferedTool::schema))
            return false;
    } else if (quirk == Quirk::NeedsShortCallIds) {
        if (history.hasOnlyShortCallIds())
            return false;
        changed.history.shortenCallIds();
    } else if (quirk == Quirk::NeedsReplyAfterResults) {
        if (m_isForAnthropic || !history.hasResultWithFiles())
            return false;
    }
    *this = changed;
    return true;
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
        const auto offered = std::ranges::find(tools, call.name, &OfferedTool::name);
        if (offered != tools.end()) {
            call.name = m_workspaceTools.at(offered - tools.begin()).name;
            call.args = withNames(call.args, offered->argumentNames);
        }
        call.id = claimCallId(call.id, takenIds);
    }
}

} // namespace drawbridge::agents
