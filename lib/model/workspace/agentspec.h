#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/schema/pattern.h"
#include "lib/protocol/widget/widget.h"

namespace drawbridge::workspace {

/// One step of a scenario. It is exactly one of say, think, call, follow_orders, lang, wait_ms, attach, fail and
/// decline.
struct ScriptStep {
    std::optional<QString> say;
    std::optional<QString> think;
    std::optional<int> repeat;
    std::optional<Millis> delay;
    std::optional<QString> call;
    Json args;
    std::optional<QList<ScriptStep>> onError;
    std::optional<QString> lang;
    std::optional<Millis> wait;
    std::optional<widget::Attachments> attach;
    std::optional<QString> fail;
    bool decline = false;
    /// Does on the page what the message tells the agent to.
    bool followOrders = false;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("say", self.say);
        field.optional("think", self.think);
        field.optional("repeat", self.repeat);
        field.optional("delay_ms", self.delay);
        field.optional("call", self.call);
        field.optional("args", self.args);
        field.optional("on_error", self.onError);
        field.optional("lang", self.lang);
        field.optional("wait_ms", self.wait);
        field.optional("attach", self.attach);
        field.optional("fail", self.fail);
        field.optional("decline", self.decline);
        field.optional("follow_orders", self.followOrders);
    }
};

/// What a script agent does with the messages that match.
struct Scenario {
    std::optional<Pattern> when;
    QList<ScriptStep> steps;

    /// Such a scenario matches only a message that gives orders.
    bool followsOrders() const { return !steps.isEmpty() && steps.last().followOrders; }
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("when", self.when);
        field.required("steps", self.steps);
    }
};

/// What a closed widget shows on the pages whose address matches.
struct TeaserSpec {
    std::optional<Pattern> when;
    QString text;
    std::optional<widget::TeaserAction> action;
    QStringList codes;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("when", self.when);
        field.required("text", self.text);
        field.optional("action", self.action);
        field.optional("codes", self.codes);
    }
};

enum class AgentKind { Script, Anthropic, Openai };
constexpr auto enumNames(AgentKind)
{
    using enum AgentKind;
    return std::to_array<Name<AgentKind>>({{Script, "script"}, {Anthropic, "anthropic"}, {Openai, "openai"}});
}

/// An agent as the workspace describes it. A script has scenarios, and a model has the keys after them.
struct AgentSpec {
    AgentKind kind = AgentKind::Script;
    bool reasoning = false;
    QList<TeaserSpec> teasers;
    QList<Scenario> scenarios;
    QString baseUrl;
    QString model;
    QString apiKeyEnv;
    QString system;
    /// All that a model may call beside the page tools. `server__*` stands for every tool of that MCP server.
    QStringList tools;
    std::optional<int> maxTokens;
    /// The size of the model's window, which decides how much history it is given.
    std::optional<int> contextTokens;
    QString apiVersion;
    /// A PEM file of authorities to trust beside the system's. Loading the workspace makes the path absolute.
    QString caFile;
    /// Merged into every request's body, for whatever else a model or server takes.
    Json extraBody;
    /// No file sets this. It is for calls that a person makes by hand.
    bool auditsEveryCall = false;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.always("kind", self.kind);
        field.optional("reasoning", self.reasoning);
        field.optional("teasers", self.teasers);
        field.optional("scenarios", self.scenarios);
        field.optional("base_url", self.baseUrl);
        field.optional("model", self.model);
        field.optional("api_key_env", self.apiKeyEnv);
        field.optional("system", self.system);
        field.optional("tools", self.tools);
        field.optional("max_tokens", self.maxTokens);
        field.optional("context_tokens", self.contextTokens);
        field.optional("api_version", self.apiVersion);
        field.optional("ca_file", self.caFile);
        field.optional("extra_body", self.extraBody);
    }
};

/// The sources, actions and suggestions that go with an answer. A script spells them as the widget protocol does.
using AnswerExtras = widget::Attachments;

} // namespace drawbridge::workspace
