#include "lib/server/engine/call.h"

#include "lib/base/core/ids.h"
#include "lib/server/engine/engine.h"
#include "lib/server/engine/turn.h"
#include "lib/server/store/store.h"

// What is said here goes to the agent as a tool's result, so it is not translated.

namespace drawbridge::engine {

namespace {

/// A script may call any tool, as the workspace's author wrote each of its calls.
bool mayCall(const workspace::AgentSpec& agent, const QString& tool)
{
    return agent.kind == workspace::AgentKind::Script || isListed(agent.tools, tool);
}

/// Whether the agent has that tool, and the tool takes those arguments, as far as the file itself says.
bool offers(const workspace::Workspace& workspace, const QString& agentName, const QString& tool, const Json& args)
{
    const auto agent = workspace.agents.find(agentName);
    if (agent == workspace.agents.end() || !mayCall(*agent, tool))
        return false;
    if (!isDefinedIn(workspace, tool))
        return serverOf(workspace, tool).has_value();
    const std::optional<Schema>& schema = workspace.tools.find(tool)->inputSchema;
    return !schema || !schema->check(args);
}

Outcome outcomeOf(const ToolResult& result)
{
    if (result.outcomeUnknown)
        return Outcome::Unknown;
    return result.ok ? Outcome::Succeeded : Outcome::Failed;
}

ToolResult denial(const QString& rule)
{
    return {false, rule.isEmpty() ? "This tool is denied." : QString("Denied by the rule \"%1\".").arg(rule)};
}

} // namespace

Call::Call(Turn& turn, ToolCall call, Tool::Done done) : m_turn(turn), m_call(std::move(call)), m_done(std::move(done))
{}

void Call::begin()
{
    findTool([this] {
        m_turn.m_listener->toolCalled(m_call, m_tool ? m_tool->title : m_call.name);
        seekApproval();
    });
}

void Call::findTool(std::function<void()> next)
{
    if (PageBridge* page = m_turn.m_listener->page(); page && !m_tool) {
        const QList<Tool> tools = page->tools();
        const auto found = std::ranges::find(tools, m_call.name, &Tool::name);
        m_onPage = found != tools.end();
        if (m_onPage)
            m_tool = *found;
    }
    const workspace::AgentSpec* agent = m_turn.m_agent;
    if (m_tool || !agent || !mayCall(*agent, m_call.name))
        return next();
    m_turn.m_engine.services().toolbox.find(
        *m_turn.m_workspace, {m_call.name}, this, [this, next = std::move(next)](const QList<Tool>& tools) {
            if (const auto found = std::ranges::find(tools, m_call.name, &Tool::name); found != tools.end())
                m_tool = *found;
            next();
        });
}

void Call::seekApproval()
{
    if (!m_tool)
        return end({false, QString("The tool \"%1\" is not available in this turn.").arg(m_call.name)});
    if (!m_call.args.isObject())
        return end({false, "The arguments must be a JSON object."});
    if (const Mismatch mismatch = m_tool->schema.check(m_call.args))
        return end({false, "The arguments do not fit the tool: " + mismatch->message()});
    if (m_tool->check) {
        if (const Result<void> runnable = m_tool->check(m_call.args, m_turn.m_record.customer); !runnable)
            return end({false, runnable.error().message});
    }

    Approvals& approvals = m_turn.m_engine.approvals();
    const Ruling ruling = rulingFor(m_call.args);
    m_turn.m_spans.noteRuling(ruling.approval, ruling.rule);
    // A rule's verdict is audited. The tool's own setting is audited only when a person tries the tool by hand.
    const bool isAudited = !ruling.rule.isEmpty() || (m_turn.m_agent && m_turn.m_agent->auditsEveryCall);
    if (ruling.approval == Approval::Deny) {
        if (isAudited)
            approvals.recordRuling(makeRequest(ruling), secretTargets());
        end(denial(ruling.rule));
    } else if (ruling.approval != Approval::Auto) {
        m_turn.m_record.waiting = makeRequest(ruling);
        if (m_turn.m_record.waiting->keepsWaiting)
            m_turn.m_record.goesOnAlone = true;
        m_turn.save();
        m_turn.m_listener->approvalRequested(*m_turn.m_record.waiting);
        wait();
    } else if (!isAudited) {
        run(m_call.args);
    } else {
        m_audit = approvals.recordRuling(makeRequest(ruling), secretTargets());
        runOnceAudited();
    }
}

Ruling Call::rulingFor(const Json& args) const
{
    const workspace::Workspace& current = *m_turn.m_engine.workspace();
    if (!m_onPage && !offers(current, m_turn.m_record.agent, m_call.name, args))
        return {Approval::Deny, {}};
    const Approval unlessSet = m_onPage ? Approval::Auto : Approval::Operator;
    Ruling atStart = judge(*m_turn.m_workspace, m_call.name, args, unlessSet);
    if (&current == m_turn.m_workspace.get())
        return atStart;
    return strictestOf(atStart, judge(current, m_call.name, args, unlessSet));
}

void Call::reconsider()
{
    if (!m_turn.m_record.waiting)
        return;
    // A copy, as tightening replaces the request or ends it.
    const ApprovalRequest request = *m_turn.m_record.waiting;
    m_turn.m_engine.approvals().tighten(request.key, rulingFor(request.call.args));
}

ApprovalRequest Call::makeRequest(const Ruling& ruling)
{
    ConversationRecord& conversation = m_turn.m_conversation->record;
    QString key;
    if (ruling.approval == Approval::User || ruling.approval == Approval::Operator) {
        ++conversation.approvalCount;
        key = m_turn.m_conversation->latestRequestKey();
        m_turn.m_engine.save(m_turn.m_conversation);
    }
    const qint64 now = m_turn.m_engine.services().scenarioClock.utc();
    const workspace::ToolSpec spec = m_turn.m_workspace->tools.value(m_call.name);
    const Millis timeToDecide = spec.approvalTimeout.value_or(m_turn.m_workspace->timeouts.approval);
    ApprovalRequest request{.key = key,
                            .conversation = conversation,
                            .call = m_call,
                            .title = m_tool->title,
                            .titles = spec.title.byLanguage,
                            .description = m_tool->description,
                            .schema = m_tool->schema.source,
                            .askedAt = now,
                            .expiresAt = now + timeToDecide.count()};
    setDemands(request, ruling);
    // A session's request outlives its socket in any case, and a step on a page cannot.
    const bool canKeepWaiting = conversation.protocol == Protocol::Widget && !m_onPage;
    request.keepsWaiting = canKeepWaiting && (spec.keepWaiting || m_turn.m_record.goesOnAlone);
    // A later message may have changed the conversation's agent.
    request.conversation.agent = m_turn.m_record.agent;
    if (const std::optional<Customer>& customer = m_turn.m_record.customer)
        request.customer = customer->withoutClaims();
    request.pageUrl = m_turn.m_record.pageUrl;
    return request;
}

void Call::wait()
{
    m_turn.m_spans.noteRequestForApproval();
    // Only begin() finds the tool before the wait.
    const bool isAfterARestart = !m_tool;
    ApprovalRequest request = *m_turn.m_record.waiting;
    // After a restart, the conversation learns from its request what was unread.
    QList<UnreadMessage>& unread = m_turn.m_conversation->unread;
    unread += request.unread.messages;
    request.unread = {};
    for (const UnreadMessage& message : std::as_const(unread))
        request.unread.add(message);
    if (request.keepsWaiting)
        keepRequest(request);
    m_turn.m_engine.approvals().ask(request,
                                    {.rulingFor = [this](const Json& args) { return rulingFor(args); },
                                     .ended = [this](const AuditRecord& record) { decided(record); },
                                     .secretTargets = [this](const Json& argsRun) { return secretTargets(argsRun); },
                                     .verifiedUser = m_turn.m_listener->verifiedUser(),
                                     .changed = [this](const ApprovalRequest& changed) { keepRequest(changed); },
                                     .tell = [this](const VisitorNote& note) { tellVisitor(note); },
                                     .isTakenUpAgain = isAfterARestart});
}

void Call::keepRequest(const ApprovalRequest& request)
{
    m_turn.m_record.waiting = request;
    // A session's unread messages are stored as its queued turns.
    if (m_turn.m_listener->outlivesItsConnection())
        m_turn.m_record.waiting->unread = {};
    m_turn.m_record.secretTargets += secretTargets();
    m_turn.save();
}

void Call::tellVisitor(const VisitorNote& note)
{
    m_turn.m_record.notes.append(note);
    m_turn.m_listener->operatorWrote(note.text);
}

void Call::decided(const AuditRecord& record)
{
    m_turn.m_spans.noteDecision(record);
    // This is committed together with the verdict, so after a crash the turn is never found waiting again.
    m_turn.m_record.waiting.reset();
    if (record.verdict == Verdict::Edit)
        m_turn.m_record.editedArgs = record.argsRun;
    m_turn.save();
    m_turn.m_listener->approvalEnded(record);
    const QString message = record.message.value_or(QString());
    if (record.verdict == Verdict::Timeout)
        return end({false, "The request for approval timed out, so the tool did not run."});
    if (record.verdict == Verdict::Reject)
        return end({false, message.isEmpty() ? "The call was rejected." : "The call was rejected: " + message});
    if (record.verdict == Verdict::Respond)
        return end({true, message});
    if (record.verdict == Verdict::Deny)
        return end(denial(record.request.rule));
    m_agreed = std::max(record.request.approver, rulingFor(record.argsRun).approval);
    m_audit = record;
    findTool([this] { runOnceAudited(); });
}

void Call::runOnceAudited()
{
    m_turn.m_engine.store().confirm(this, [this](const Result<void>& stored) {
        if (!stored)
            return end({false, stored.error().message});
        if (!m_tool)
            return end({false, QString("The tool \"%1\" no longer exists.").arg(m_call.name)});
        // The workspace may have been saved while the verdict went to the disk, or the tool's server started.
        const Ruling needed = rulingFor(m_audit->argsRun);
        if (needed.approval > m_agreed || !satisfies(m_audit->request.approvedBy, needed))
            return end({false, "The approval that this call needs has changed, so the tool did not run."});
        run(m_audit->argsRun);
    });
}

void Call::run(const Json& args)
{
    m_started = true;
    m_turn.m_spans.noteRun();
    CallContext context{.id = randomUuid(), .customer = m_turn.m_record.customer, .owner = this};
    if (m_audit) {
        for (const Agreement& agreement : std::as_const(m_audit->request.approvedBy))
            context.approvers.append(agreement.by);
    }
    const Millis startedAt = m_turn.m_engine.services().realClock.now();
    m_tool->run(args, context, [call = QPointer(this), startedAt](const ToolResult& result) {
        if (!call)
            return;
        Engine& engine = call->m_turn.m_engine;
        emit engine.toolRan({call->m_call.name, outcomeOf(result), engine.services().realClock.now() - startedAt});
        call->end(result);
    });
}

void Call::end(const ToolResult& result)
{
    m_turn.m_spans.noteOutcome(m_started ? outcomeOf(result) : Outcome::NotRun);
    if (m_audit)
        recordOutcome(m_started ? outcomeOf(result) : Outcome::NotRun,
                      result.ok ? std::nullopt : std::optional(result.content));
    m_done(result);
}

void Call::recordOutcome(Outcome outcome, const std::optional<QString>& failure)
{
    m_audit->failure = failure;
    m_turn.m_engine.approvals().recordOutcome(*m_audit, outcome, secretTargets(m_audit->argsRun));
    m_audit.reset();
}

QStringList Call::secretTargets(const Json& argsRun) const
{
    QStringList targets = m_turn.secretTargetsIn(m_call.name, m_call.args);
    targets += m_turn.secretTargetsIn(m_call.name, argsRun);
    // An edit may be waiting for another approval.
    if (const std::optional<ApprovalRequest>& request = m_turn.m_record.waiting)
        targets += m_turn.secretTargetsIn(m_call.name, request->call.args);
    return targets;
}

bool Call::cancel(const StopCause& cause)
{
    if (m_turn.m_record.waiting)
        m_turn.m_engine.approvals().withdraw(m_turn.m_record.waiting->key, cause);
    if (m_audit && m_started)
        recordOutcome(Outcome::Unknown, "The conversation was stopped during this call: outcome unknown.");
    else if (m_audit)
        recordOutcome(Outcome::NotRun, "The conversation was stopped before this call could run.");
    return m_started;
}

} // namespace drawbridge::engine
