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
    };

    /// Its history has yet to read the earlier turns.
    static Briefing of(const engine::Prompt& prompt);

    /// Gives the model's calls the workspace's names for their tools, and ids that no other call has.
    void adopt(QList<ToolCall>& calls) const;

    QString system;
    QList<OfferedTool> tools;
    ModelHistory history;
    bool asksForCaching = true;
    /// An OpenAI-style stream tells its token usage only when it is asked to.
    bool asksForUsage = true;

private:
    QHash<QString, QString> m_workspaceNames;
};

} // namespace drawbridge::agents
