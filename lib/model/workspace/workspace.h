#pragma once

#include "lib/model/workspace/agentspec.h"
#include "lib/model/workspace/faultrule.h"
#include "lib/model/workspace/identityspec.h"
#include "lib/model/workspace/originpattern.h"
#include "lib/model/workspace/suggestion.h"
#include "lib/model/workspace/toolspec.h"
#include "lib/protocol/dialect/dialect.h"

#include <memory>

namespace drawbridge::workspace {

struct Tls {
    QString certificate;
    QString key;

    static void describe(auto& self, auto& field)
    {
        field.required("certificate", self.certificate);
        field.required("key", self.key);
    }
};

/// Where the server takes connections.
struct Listen {
    QString host = "127.0.0.1";
    quint16 port = 8787;
    std::optional<Tls> tls;
    bool behindTlsProxy = false;
    /// The address that operators reach, where it is not host and port.
    QString publicUrl;

    /// Beyond loopback, tokens must not travel in clear.
    bool mayListenOn(const QString& address) const;
    static void describe(auto& self, auto& field)
    {
        field.always("host", self.host);
        field.always("port", self.port);
        field.optional("tls", self.tls);
        field.optional("behind_tls_proxy", self.behindTlsProxy);
        field.optional("public_url", self.publicUrl);
    }
};

struct Timeouts {
    Millis bridge = widget::bridgeDeadline;
    Millis prefetch = widget::prefetchDeadline;
    Millis approval = Millis(300000);
    Millis auth = Millis(10000);
    Millis heartbeat = Millis(30000);
    Millis eventTtl = Millis(3600000);

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.always("bridge_ms", self.bridge);
        field.always("prefetch_ms", self.prefetch);
        field.always("approval_ms", self.approval);
        field.always("auth_ms", self.auth);
        field.always("heartbeat_ms", self.heartbeat);
        field.always("event_ttl_ms", self.eventTtl);
    }
};

/// How many messages a site takes. A missing number means no limit.
struct Limits {
    std::optional<quint32> accountPerMinute = 600;
    std::optional<quint32> visitorPerMinute = 60;
    std::optional<quint32> visitorPerDay = 2000;
    std::optional<quint32> monthly;

    static void describe(auto& self, auto& field)
    {
        field.always("account_per_minute", self.accountPerMinute);
        field.always("visitor_per_minute", self.visitorPerMinute);
        field.always("visitor_per_day", self.visitorPerDay);
        field.always("monthly", self.monthly);
    }
};

/// One of a site's widgets, which a frame names with `widget_code`.
struct WidgetSpec {
    QString agent;
    bool enabled = true;
    widget::SubmitPolicy submitPolicy = widget::SubmitPolicy::Confirm;
    /// A control whose label holds one of these counts as a submit, though the page does not flag it.
    QList<Pattern> submitLabels;

    static void describe(auto& self, auto& field)
    {
        field.optional("agent", self.agent);
        field.always("enabled", self.enabled);
        field.always("submit_policy", self.submitPolicy);
        field.optional("submit_labels", self.submitLabels);
    }
};

using Widgets = QMap<QString, WidgetSpec>;

/// A web site whose widgets may connect to /ws with its key.
struct Site {
    QString key;
    bool enabled = true;
    QList<OriginPattern> origins = OriginPattern::loopback();
    QStringList agents;
    Widgets widgets;
    Limits limits;
    std::optional<IdentitySpec> identity;

    static void describe(auto& self, auto& field)
    {
        field.required("key", self.key);
        field.always("enabled", self.enabled);
        field.always("origins", self.origins);
        field.optional("agents", self.agents);
        field.optional("widgets", self.widgets);
        field.always("limits", self.limits);
        field.optional("identity", self.identity);
    }
};

/// What signed-in users of /v2 may reach.
struct SessionSpec {
    QString agent = "default";
    QStringList agents;
    QList<OriginPattern> origins = OriginPattern::loopback();
    QStringList fileHosts;
    std::optional<IdentitySpec> identity;

    static void describe(auto& self, auto& field)
    {
        field.always("agent", self.agent);
        field.optional("agents", self.agents);
        field.always("origins", self.origins);
        field.optional("file_hosts", self.fileHosts);
        field.optional("identity", self.identity);
    }
};

struct RecordingsSpec {
    /// What old recordings are pruned to, in MiB.
    quint32 keepMb = 1024;

    static void describe(auto& self, auto& field) { field.always("keep_mb", self.keepMb); }
};

/// For how many days things are kept. A missing number means for ever.
struct RetentionSpec {
    /// From a conversation's last message.
    std::optional<quint16> conversationDays;
    std::optional<quint16> auditDays;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.always("conversation_days", self.conversationDays);
        field.always("audit_days", self.auditDays);
    }
};

using Agents = QMap<QString, AgentSpec>;
using Tools = QMap<QString, ToolSpec>;
using McpServers = QMap<QString, McpServerSpec>;

/// A workspace file: who may connect, which agents answer, and which tools they may call.
struct Workspace {
    Listen listen;
    Timeouts timeouts;
    QList<Site> sites;
    SessionSpec session;
    Agents agents;
    Tools tools;
    McpServers mcpServers;
    QList<NotifySpec> notify;
    QList<Suggestion> suggestions;
    QList<FaultRule> faults;
    widget::Dialect dialect;
    RecordingsSpec recordings;
    /// What a desk offers as reasons for rejecting. Without them, it offers its own.
    std::optional<QList<LocalText>> savedReasons;
    RetentionSpec retention;

    /// Absolute, or demoPath.
    QString path;
    /// Its deadEnds(), each with its line in the file.
    QStringList warnings;

    /// Sets `path`, and makes the paths of key files and authorities absolute.
    void placeAt(const QString& file);
    bool isDemo() const;
    /// A path written in the file, which is relative to the file.
    QString resolve(const QString& written) const;
    const Site* siteWithKey(const QString& key) const;
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.always("listen", self.listen);
        field.always("timeouts", self.timeouts);
        field.optional("sites", self.sites);
        field.always("session", self.session);
        field.optional("agents", self.agents);
        field.optional("tools", self.tools);
        field.optional("mcpServers", self.mcpServers);
        field.optional("notify", self.notify);
        field.optional("suggestions", self.suggestions);
        field.optional("faults", self.faults);
        field.always("dialect", self.dialect);
        field.always("recordings", self.recordings);
        field.optional("saved_reasons", self.savedReasons);
        field.always("retention", self.retention);
    }
};

/// Never changed once loaded, so it crosses threads, and a turn can keep the one it started with.
using WorkspacePtr = std::shared_ptr<const Workspace>;

constexpr auto demoPath = ":/workspaces/demo.yaml";

/// An empty path gives the demo workspace.
Result<WorkspacePtr> loadWorkspace(const QString& path);
/// For a program that will start the workspace's MCP servers: a `${NAME}` of theirs that is not set is a mistake too.
Result<WorkspacePtr> loadWorkspaceToServe(const QString& path);

/// `chosen` if it is not empty, else this workspace's own folder under the user's data folder. It may not exist yet.
QString dataFolderFor(const QString& workspacePath, const QString& chosen = {});
/// Creates a data folder that only its owner can enter.
Result<void> createDataFolder(const QString& folder);

} // namespace drawbridge::workspace
