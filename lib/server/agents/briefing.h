#pragma once

#include "lib/server/agents/modelhistory.h"

#include <QHash>

namespace drawbridge::agents {

/// A prompt made ready for any model: history cut to size, page content marked as data, and tools with names and
/// schemas that it accepts.
struct Briefing {
    struct OfferedTool {
        QString name;
        QString description;
        Json schema;
        /// The tool's own name for each argument that the schema calls otherwise.
        QHash<QString, QString> argumentNames;
    };

    /// Its history has yet to read the earlier turns.
    static Briefing of(const engine::Prompt& prompt, Quirks quirks = {});

    bool has(Quirk quirk) const { return m_quirks.testFlag(quirk); }
    /// False when it has or has tried this one, or has nothing that this one would change.
    bool tryQuirk(Quirk quirk);
    /// Gives the model's calls the workspace's names for their tools and arguments, and ids that no other call has.
    void adopt(QList<ToolCall>& calls) const;

    QString system;
    QList<OfferedTool> tools;
    ModelHistory history;

private:
    void offerTools();

    Quirks m_quirks;
    Quirks m_quirksTried;
    bool m_isForAnthropic = false;
    /// In the order of `tools`.
    QList<engine::Tool> m_workspaceTools;
};

} // namespace drawbridge::agents
