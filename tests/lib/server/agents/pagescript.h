#pragma once

#include "lib/base/files/yamlfile.h"
#include "lib/server/agents/scriptreply.h"
#include "tests/lib/server/tools/bridgerig.h"
#include "tests/support/pages.h"

namespace drawbridge::testing {

/// A script agent with the real page tools and submit guard, on a simulated page.
class PageScript
{
public:
    /// `steps` are those of its first scenario, as YAML. A second one says "no order".
    explicit PageScript(const page::Description& description, const QByteArray& steps = "{follow_orders: true}")
        : page(description),
          answerer([this](const Json& request) { return page::answer(page, request).value_or(Json()); })
    {
        const QByteArray yaml = "scenarios: [{steps: [" + steps + "]}, {steps: [{say: no order}]}]";
        const auto spec = loadFile<workspace::AgentSpec>(writeFile("agent.yaml", yaml));
        if (!spec)
            qFatal("%s", qPrintable(spec.error().message));
        m_spec = *spec;
    }

    /// Runs one turn, and gives its answer.
    QString say(const QString& message)
    {
        bridge = std::make_unique<BridgeRig>(policy, answerer);
        engine::Prompt prompt{m_spec, {}, {store::MessageRecord{.text = message}}};
        if (isReadable)
            prompt.screen = bridge->read();
        if (isActionable)
            prompt.tools = bridge->tools.tools();
        for (;;) {
            agents::ScriptReply reply(prompt, m_clock);
            QByteArray said;
            for (auto chunk = reply.next(); chunk.kind != engine::Reply::Chunk::End; chunk = reply.next())
                said += chunk.bytes;
            if (reply.completion.calls.isEmpty())
                return QString::fromUtf8(said);
            const ToolCall call = reply.completion.calls.first();
            const engine::ToolResult result = bridge->call(call.name, call.args);
            prompt.turn.append(
                {.role = store::Role::Tool, .text = result.content, .tool = call.name, .isError = !result.ok});
        }
    }

    page::Page page;
    BridgeRig::Widget answerer;
    widget::SubmitPolicy policy = widget::SubmitPolicy::Confirm;
    bool isReadable = true;
    bool isActionable = true;
    /// Of the latest turn.
    std::unique_ptr<BridgeRig> bridge;

private:
    workspace::AgentSpec m_spec;
    Clock m_clock;
};

} // namespace drawbridge::testing
