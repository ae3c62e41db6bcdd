#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/schema/schema.h"
#include "lib/model/workspace/httpspec.h"
#include "lib/model/workspace/teamspec.h"
#include "lib/protocol/localtext.h"

namespace drawbridge::workspace {

/// A test of one argument. Every part that is given must hold.
struct Condition {
    Json equals;
    std::optional<Json::Array> oneOf;
    Json below;
    Json atMost;
    Json above;
    Json atLeast;
    std::optional<ArgumentPattern> matches;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("equals", self.equals);
        field.optional("one_of", self.oneOf);
        field.optional("below", self.below);
        field.optional("at_most", self.atMost);
        field.optional("above", self.above);
        field.optional("at_least", self.atLeast);
        field.optional("matches", self.matches);
    }
};

/// The tests by the name of their argument. A dot in the name reaches into an object or a list.
using Conditions = QMap<QString, Condition>;

/// Gives the calls whose arguments pass its tests another approval than their tool's.
struct ApprovalRule {
    QString name;
    Conditions when;
    Approvers approvers;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("name", self.name);
        field.required("when", self.when);
        Approvers::describe(self.approvers, field);
    }
};

/// A tool with a canned result or an HTTP request, or the settings of a page tool or an MCP tool.
struct ToolSpec {
    /// A few words for people; without it, the description serves.
    LocalText title;
    QString description;
    /// When it says nothing: Auto for a page tool, and Operator for any other.
    Approvers approvers;
    QList<ApprovalRule> rules;
    /// In place of the workspace's `timeouts.approval_ms`.
    std::optional<Millis> approvalTimeout;
    /// What a widget's visitor reads while a request waits. An empty text says nothing.
    std::optional<LocalText> waitingText;
    /// A widget's request outlives its socket and a restart.
    bool keepWaiting = false;
    std::optional<Schema> inputSchema;
    Json result;
    std::optional<QString> error;
    std::optional<Millis> delay;
    std::optional<HttpSpec> http;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("title", self.title);
        field.optional("description", self.description);
        Approvers::describe(self.approvers, field);
        field.optional("rules", self.rules);
        field.optional("approval_ms", self.approvalTimeout);
        field.optional("waiting_text", self.waitingText);
        field.optional("keep_waiting", self.keepWaiting);
        field.optional("input_schema", self.inputSchema);
        field.optional("result", self.result);
        field.optional("error", self.error);
        field.optional("delay_ms", self.delay);
        field.optional("http", self.http);
    }
};

using Environment = QMap<QString, QString>;

/// A program or an address that provides tools, as it is written: launchOf() expands its `${NAME}`s. The keys are those
/// of other MCP clients, so that their entries can be pasted.
struct McpServerSpec {
    QString command;
    QStringList args;
    Environment env;
    QString cwd;
    bool disabled = false;
    std::optional<Millis> timeout;
    /// Cline's way to give the timeout.
    std::optional<quint32> timeoutSeconds;
    QString type;
    /// Cline's older name for `type`.
    QString transportType;
    /// These three describe a remote server.
    QString url;
    NamedTexts headers;
    QString caFile;
    /// VS Code and Cursor read more of the environment from this file. It is refused, with what to write in its place.
    QString envFile;
    /// Other clients show these, or use them to update and debug the server. Nothing here does.
    QString description;
    Json gallery;
    Json version;
    Json dev;
    /// Nothing reads these two: only the workspace's `tools` can let a call run unasked.
    QStringList autoApprove;
    QStringList alwaysAllow;

    bool isRemote() const { return !url.isEmpty(); }
    Millis callTimeout() const { return timeout.value_or(std::chrono::seconds(timeoutSeconds.value_or(60))); }
    Mismatch validate() const;
    bool operator==(const McpServerSpec&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.optional("command", self.command);
        field.optional("args", self.args);
        field.optional("env", self.env);
        field.optional("cwd", self.cwd);
        field.optional("disabled", self.disabled);
        field.optional("timeout_ms", self.timeout);
        field.optional("timeout", self.timeoutSeconds);
        field.optional("type", self.type);
        field.optional("transportType", self.transportType);
        field.optional("url", self.url);
        field.optional("headers", self.headers);
        field.optional("ca_file", self.caFile);
        field.optional("envFile", self.envFile);
        field.optional("description", self.description);
        field.optional("gallery", self.gallery);
        field.optional("version", self.version);
        field.optional("dev", self.dev);
        field.optional("autoApprove", self.autoApprove);
        field.optional("alwaysAllow", self.alwaysAllow);
    }
};

} // namespace drawbridge::workspace
