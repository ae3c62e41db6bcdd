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
    return description.isEmpty() || description.size() > 60 || description.contains('\n') ? name : description;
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

bool isCanned(const workspace::Workspace& workspace, const QString& tool)
{
    const auto spec = workspace.tools.find(tool);
    if (spec == workspace.tools.end() || serverOf(workspace, tool))
        return false;
    return !tool.contains(u"__") || !spec->result.isNull() || spec->error;
}

} // namespace drawbridge::engine
