#pragma once

#include "lib/model/workspace/toolspec.h"
#include "lib/model/workspace/variables.h"

namespace drawbridge::workspace {

/// What starts or reaches an MCP server, with every `${NAME}` expanded. It may hold secrets, so show its McpServerSpec
/// instead.
struct McpLaunch {
    QString program;
    QStringList args;
    Environment env;
    QString folder;
    /// These three are for a remote server.
    QString url;
    NamedTexts headers;
    QString caFile;
    ExpandedValues expanded;
};

/// Reads this process's environment, and fails on a name that is not set there.
Result<McpLaunch, DecodeError> launchOf(const McpServerSpec& spec, const QString& workspaceFolder);

} // namespace drawbridge::workspace
