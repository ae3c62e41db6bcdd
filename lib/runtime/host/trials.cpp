#include "lib/runtime/host/trials.h"

#include "lib/model/workspace/texttemplate.h"

namespace drawbridge::host {
namespace {

class OneCall : public engine::Reply
{
public:
    explicit OneCall(const ToolCall& call) { completion.calls = {call}; }
    Chunk next() override { return {Chunk::End}; }
};

QStringList claimsUsedBy(const workspace::ToolSpec& spec)
{
    QStringList claims{"sub"};
    for (const workspace::TextTemplate& text : workspace::templatesIn(spec.http ? encode(*spec.http) : spec.result))
        claims += text.namesOf(workspace::TextTemplate::Kind::Claim);
    claims.removeDuplicates();
    return claims;
}

/// As with the server's own tokens, it is nobody whom a sign-in has vouched for.
std::optional<Customer> customerWith(const QMap<QString, QString>& claims)
{
    if (claims.value("sub").isEmpty())
        return std::nullopt;
    return Customer{.id = {{}, claims["sub"]}, .claims = claims};
}

} // namespace

class Trials::Listener : public engine::TurnListener
{
public:
    explicit Listener(Trials& trials) : m_trials(trials) {}

    void started(const store::TurnRecord& turn) override { m_trials.m_turnId = turn.id; }
    void approvalRequested(const ApprovalRequest&) override { emit m_trials.waitsForApproval(); }
    void toolEnded(const ToolCall&, const engine::ToolResult& result) override { m_result = result; }
    void ended(const store::TurnRecord&, const engine::TurnEnd& end) override
    {
        const QString reason =
            end.error.isEmpty() ? tr("It was stopped. A call that had begun may have had its effect.") : end.error;
        emit m_trials.ended(m_result.value_or(engine::ToolResult{.ok = false, .content = reason}));
    }

private:
    Trials& m_trials;
    std::optional<engine::ToolResult> m_result;
};

void Trials::addAgentTo(workspace::Workspace& workspace)
{
    // A script may call any tool. This one answers the call's result, with nothing.
    workspace::AgentSpec silent;
    silent.scenarios.emplaceBack();
    silent.auditsEveryCall = true;
    workspace.agents.insert(agentName, silent);
}

engine::Agent Trials::before(engine::Agent usual)
{
    return [this, usual = std::move(usual)](const engine::Prompt& prompt) -> Result<std::unique_ptr<engine::Reply>> {
        if (!m_call || prompt.turn.first().turnId != m_turnId)
            return usual(prompt);
        std::unique_ptr<engine::Reply> reply = std::make_unique<OneCall>(*m_call);
        m_call.reset();
        return reply;
    };
}

void Trials::findTools(engine::Engine& engine)
{
    const workspace::WorkspacePtr& workspace = engine.workspace();
    QStringList names = workspace->tools.keys();
    for (const QString& server : workspace->mcpServers.keys())
        names.append(server + "__*");
    engine.services().toolbox.find(*workspace, names, this, [this, workspace](const QList<engine::Tool>& tools) {
        QList<OfferedTool> offered;
        for (const engine::Tool& tool : tools)
            offered.append({tool.name, tool.title, tool.description, tool.schema,
                            claimsUsedBy(workspace->tools.value(tool.name))});
        emit toolsFound(offered);
    });
}

void Trials::begin(engine::Engine& engine, const Trial& trial)
{
    stop(engine);
    m_call = ToolCall{engine::newCallId(), trial.tool, trial.args};
    const std::optional<Customer> customer = customerWith(trial.claims);
    const engine::ConversationPtr conversation =
        engine.create({.protocol = Protocol::Widget,
                       .owner = agentName,
                       .user = trial.triedBy,
                       .agent = agentName,
                       .customer = customer ? std::optional(customer->id) : std::nullopt});
    m_conversationId = conversation->record.id;
    // The arguments are left out, as nothing masks a message's text.
    const QString message = QString("%1 is trying %2 from the console.").arg(trial.triedBy, trial.tool);
    engine.submit(conversation, {.message = message, .agent = agentName, .customer = customer},
                  std::make_shared<Listener>(*this));
}

void Trials::stop(engine::Engine& engine)
{
    engine.stop(m_conversationId);
}

} // namespace drawbridge::host
