#pragma once

// Trying a tool by hand. A trial is a turn like any other, whose agent makes the one call that it is told to. So the
// call is checked, judged, approved and audited by the same code as a model's.

#include "lib/server/engine/engine.h"

namespace drawbridge::host {

/// A tool that can be tried.
struct OfferedTool {
    QString name;
    QString title;
    QString description;
    Schema schema;
    /// Those that its `{{user.CLAIM}}` name. `sub` is always the first.
    QStringList claims;
};

struct Trial {
    QString tool;
    Json args;
    /// Who is trying it, for the desks and the audit log.
    QString triedBy;
    /// Those of the customer to call it for. Without `sub`, the caller is an unverified visitor.
    QMap<QString, QString> claims;
};

/// It belongs to the wire thread.
class Trials : public QObject
{
    Q_OBJECT
public:
    /// No site and no session names it, so no client can reach it.
    static constexpr auto agentName = "(try a tool)";

    static void addAgentTo(workspace::Workspace& workspace);
    /// An agent that makes the calls of trials, and leaves all else to `usual`. It must not outlive this.
    engine::Agent before(engine::Agent usual);

    /// Ends in toolsFound(), once the MCP servers that may run have started.
    void findTools(engine::Engine& engine);
    /// Always ends in ended(). One that is under way is stopped first.
    void begin(engine::Engine& engine, const Trial& trial);
    void stop(engine::Engine& engine);

signals:
    void toolsFound(const QList<drawbridge::host::OfferedTool>& tools);
    void waitsForApproval();
    void ended(const drawbridge::engine::ToolResult& result);

private:
    class Listener;

    QString m_conversationId;
    /// The call that the agent has yet to make, and the turn that it is for.
    std::optional<ToolCall> m_call;
    QString m_turnId;
};

} // namespace drawbridge::host
