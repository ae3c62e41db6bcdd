#pragma once

#include "lib/server/engine/rules.h"
#include "lib/server/engine/stopcause.h"
#include "lib/server/engine/tool.h"
#include "lib/server/store/records.h"

namespace drawbridge::engine {

class Turn;

/// One tool call of a turn: find the tool, check the arguments, get whatever approval it needs, and run it at most
/// once.
class Call : public QObject
{
    Q_OBJECT
public:
    /// `done` must not destroy the call before it returns.
    Call(Turn& turn, ToolCall call, Tool::Done done);

    void begin();
    /// Waits for the decision on the turn's request. After a restart, this comes in place of begin().
    void wait();
    /// Holds the request that waits, if one does, to the workspace as it is now. That only ever tightens.
    void reconsider();
    /// True once a tool other than a page's has started.
    bool mustRunToItsEnd() const { return m_started && !m_onPage; }
    bool needsThePage() const { return m_onPage; }
    /// Before the call is destroyed early. True when the tool may have had its effect.
    bool cancel(const StopCause& cause);

private:
    void findTool(std::function<void()> next);
    void seekApproval();
    /// The stricter of what the workspace said as the turn began, and what it says now.
    Ruling rulingFor(const Json& args) const;
    ApprovalRequest makeRequest(const Ruling& ruling);
    void keepRequest(const ApprovalRequest& request);
    void tellVisitor(const VisitorNote& note);
    void decided(const AuditRecord& record);
    void runOnceAudited();
    void run(const Json& args);
    void end(const ToolResult& result);
    /// `failure` is empty for a call that succeeded.
    void recordOutcome(Outcome outcome, const std::optional<QString>& failure);
    QStringList secretTargets(const Json& argsRun = {}) const;

    Turn& m_turn;
    ToolCall m_call;
    Tool::Done m_done;
    std::optional<Tool> m_tool;
    /// From the verdict that lets the tool run, until its outcome is recorded.
    std::optional<AuditRecord> m_audit;
    /// Whose agreement the call has.
    Approval m_agreed = Approval::Auto;
    bool m_onPage = false;
    bool m_started = false;
};

} // namespace drawbridge::engine
