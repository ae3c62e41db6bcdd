#include "lib/server/engine/tool.h"

#include "lib/base/core/ids.h"

namespace drawbridge::engine {

QString newCallId()
{
    return "call_" + randomUuid().remove('-').left(24);
}

QString titleFor(const QString& name, const QString& title, const QString& description)
{
    if (!title.isEmpty())
        return title;
    constexpr qsizetype longestTitle = 60;
    const bool isOneShortLine = description.size() <= longestTitle && !description.contains('\n');
    return isOneShortLine && !description.isEmpty() ? description : name;
}

bool isListed(const QStringList& patterns, const QString& name)
{
    return std::ranges::any_of(patterns, [&](const QString& pattern) {
        return pattern.endsWith('*') ? name.startsWith(pattern.chopped(1)) : name == pattern;
    });
}

std::optional<QString> serverOf(const workspace::Workspace& workspace, const QString& tool)
{
    for (auto server = workspace.mcpServers.keyBegin(); server != workspace.mcpServers.keyEnd(); ++server) {
        if (tool.startsWith(*server + "__"))
            return *server;
    }
    return std::nullopt;
}

bool isDefinedIn(const workspace::Workspace& workspace, const QString& tool)
{
    const auto spec = workspace.tools.find(tool);
    if (spec == workspace.tools.end() || serverOf(workspace, tool))
        return false;
    const bool isNamedLikeAServersTool = tool.contains(u"__");
    const bool saysWhatItDoes = !spec->result.isNull() || spec->error || spec->http;
    return saysWhatItDoes || !isNamedLikeAServersTool;
}

} // namespace drawbridge::engine
