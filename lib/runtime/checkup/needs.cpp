#include "lib/runtime/checkup/needs.h"

#include "lib/base/transport/tls.h"
#include "lib/model/workspace/httptemplate.h"
#include "lib/model/workspace/mcplaunch.h"
#include "lib/model/workspace/webhook.h"
#include "lib/server/endpoints/tokens.h"
#include "lib/server/identity/providers.h"
#include "lib/trace/tap/faults.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace drawbridge::checkup {
namespace {

using Place = QStringList;

class NeedsCheck
{
    Q_DECLARE_TR_FUNCTIONS(Checkup)
public:
    explicit NeedsCheck(const workspace::Workspace& workspace)
        : m_workspace(workspace), m_folder(workspace.resolve("."))
    {}

    void checkListening();
    void checkIdentities();
    void checkAgents();
    void checkHttpTools();
    void checkMcpServers();
    void checkWebhooks();
    void checkFaults();

    QList<DecodeError> unmet;

private:
    void checkVariablesIn(const Json& value, const Place& place);
    void checkSecret(const QString& variable, const Place& place);
    void checkAuthorities(const QString& file, const Place& place);
    void checkProgram(const workspace::McpLaunch& launch, const Place& place);

    template <class T>
    void note(const Result<T>& result, const Place& place)
    {
        if (!result)
            unmet.append({place, result.error().message});
    }

    const workspace::Workspace& m_workspace;
    QString m_folder;
};

void NeedsCheck::checkListening()
{
    const workspace::Listen& listen = m_workspace.listen;
    if (!listen.mayListenOn(listen.host))
        unmet.append({{"listen", "host"}, tr("beyond loopback, this needs tls or behind_tls_proxy")});
    if (listen.tls)
        note(transport::serverTls({m_workspace.resolve(listen.tls->certificate), m_workspace.resolve(listen.tls->key)}),
             {"listen", "tls"});
}

void NeedsCheck::checkIdentities()
{
    for (const identity::PlacedIdentity& each : identity::identitiesIn(m_workspace)) {
        if (each.spec.jwksUrl.isEmpty())
            note(identity::readLocalKeys(each.spec),
                 each.path + Place{each.spec.jwksFile.isEmpty() ? "secret_env" : "jwks_file"});
    }
    if (const QByteArray ownSecret = qgetenv("DRAWBRIDGE_JWT_SECRET"); !ownSecret.isEmpty())
        note(server::Tokens(ownSecret).checkNotSharedWith(m_workspace), {});
}

void NeedsCheck::checkAgents()
{
    for (auto agent = m_workspace.agents.begin(); agent != m_workspace.agents.end(); ++agent) {
        checkSecret(agent->apiKeyEnv, {"agents", agent.key(), "api_key_env"});
        checkAuthorities(agent->caFile, {"agents", agent.key(), "ca_file"});
    }
}

void NeedsCheck::checkHttpTools()
{
    for (auto tool = m_workspace.tools.begin(); tool != m_workspace.tools.end(); ++tool) {
        if (!tool->http)
            continue;
        const Place place{"tools", tool.key(), "http"};
        checkVariablesIn(encode(*tool->http), place);
        if (const auto request = workspace::templateOf(*tool->http, m_folder))
            checkAuthorities(request->caFile, place + Place{"ca_file"});
        else
            unmet.append({place + request.error().path, request.error().problem});
    }
}

void NeedsCheck::checkMcpServers()
{
    for (auto server = m_workspace.mcpServers.begin(); server != m_workspace.mcpServers.end(); ++server) {
        if (server->disabled)
            continue;
        const Place place{"mcpServers", server.key()};
        Json expanded = encode(*server);
        expanded.remove("description");
        checkVariablesIn(expanded, place);
        const auto launch = workspace::launchOf(*server, m_folder);
        if (!launch)
            unmet.append({place + launch.error().path, launch.error().problem});
        else if (server->isRemote())
            checkAuthorities(launch->caFile, place + Place{"ca_file"});
        else
            checkProgram(*launch, place);
    }
}

void NeedsCheck::checkWebhooks()
{
    for (qsizetype index = 0; index < m_workspace.notify.size(); ++index) {
        const Place place{"notify", QString::number(index)};
        const qsizetype unmetBefore = unmet.size();
        checkVariablesIn(m_workspace.notify[index].url, place + Place{"url"});
        checkSecret(m_workspace.notify[index].secretEnv, place + Place{"secret_env"});
        const auto webhook = workspace::webhookOf(m_workspace.notify[index], m_folder);
        if (!webhook && unmet.size() == unmetBefore)
            unmet.append({place + webhook.error().path, webhook.error().problem});
    }
}

void NeedsCheck::checkFaults()
{
    for (qsizetype index = 0; index < m_workspace.faults.size(); ++index)
        note(tap::Faults::compile(m_workspace.faults[index]), {"faults", QString::number(index)});
}

/// Whoever expands a whole entry stops at its first unset name, so each string is tried by itself.
void NeedsCheck::checkVariablesIn(const Json& value, const Place& place)
{
    workspace::VariableExpander expander(m_folder);
    expander.expand(value.string(), place);
    if (expander.mistake)
        unmet.append(*expander.mistake);
    for (qsizetype index = 0; index < value.items().size(); ++index)
        checkVariablesIn(value.items()[index], place + Place{QString::number(index)});
    for (const Json::Member& member : value.members())
        checkVariablesIn(member.value, place + Place{member.key});
}

void NeedsCheck::checkSecret(const QString& variable, const Place& place)
{
    if (variable.isEmpty() || !qgetenv(qPrintable(variable)).trimmed().isEmpty())
        return;
    // Anything else may be the key itself, which must not reach a deploy's log.
    static const QRegularExpression usualName(R"(\A[A-Z_][A-Z0-9_]*\z)");
    if (variable.contains(usualName))
        unmet.append({place, tr("the environment variable %1 is not set").arg(variable)});
    else
        unmet.append({place, tr("must be the name of an environment variable that is set, and not the key itself")});
}

void NeedsCheck::checkAuthorities(const QString& file, const Place& place)
{
    if (!file.isEmpty())
        note(transport::clientTls(file), place);
}

void NeedsCheck::checkProgram(const workspace::McpLaunch& launch, const Place& place)
{
    if (!QFileInfo(launch.folder).isDir())
        unmet.append({place + Place{"cwd"}, tr("there is no folder %1").arg(launch.expanded.hideIn(launch.folder))});
    if (QStandardPaths::findExecutable(launch.program).isEmpty())
        unmet.append(
            {place + Place{"command"}, tr("there is no program %1").arg(launch.expanded.hideIn(launch.program))});
}

} // namespace

QList<DecodeError> unmetNeedsOf(const workspace::Workspace& workspace)
{
    NeedsCheck check(workspace);
    check.checkListening();
    check.checkIdentities();
    check.checkAgents();
    check.checkHttpTools();
    check.checkMcpServers();
    check.checkWebhooks();
    check.checkFaults();
    return check.unmet;
}

} // namespace drawbridge::checkup
