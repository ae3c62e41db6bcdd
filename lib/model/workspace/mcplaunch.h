#pragma once

#include "lib/model/workspace/toolspec.h"

namespace drawbridge::workspace {

/// The values that were read from the environment for one MCP server. Any of them may be a secret.
class ExpandedValues
{
public:
    void add(const QString& name, const QString& value);
    /// The text with `${NAME}` in place of each value.
    QString hideIn(QString text) const;

private:
    struct Entry {
        QString name;
        QString value;
    };

    /// The longest comes first, so that a value is hidden whole even when another is a part of it.
    QList<Entry> m_entries;
};

/// What starts an MCP server, with every `${NAME}` expanded. It may hold secrets, so show its McpServerSpec instead.
struct McpLaunch {
    QString program;
    QStringList args;
    Environment env;
    QString folder;
    ExpandedValues expanded;
};

/// Reads this process's environment, and fails on a name that is not set there.
Result<McpLaunch, DecodeError> launchOf(const McpServerSpec& spec, const QString& workspaceFolder);

} // namespace drawbridge::workspace
