#include "lib/runtime/host/station.h"

#include "lib/base/core/system.h"
#include "lib/base/transport/threaddialer.h"
#include "lib/runtime/host/datafolder.h"
#include "lib/runtime/host/winddown.h"

#include <QDateTime>
#include <QFileInfo>

namespace drawbridge::host {
namespace {

constexpr qsizetype maxRefusedOrigins = 200;

} // namespace

struct Station::Wire {
    Clock scenarioClock;
    Clock realClock;
    std::unique_ptr<Tracing> tracing;
    transport::DirectDialer directDialer;
    std::unique_ptr<Host> host;
    /// The parent of the links that other threads have dialled.
    QObject links;
    std::unique_ptr<WindDown> windDown;
};

Station::Station()
{
    connect(&m_watch, &FileWatch::saved, this, &Station::reload);
}

Result<std::unique_ptr<Station>> Station::open(const Options& options)
{
    const Result<workspace::WorkspacePtr> workspace = workspace::loadWorkspace(options.workspacePath);
    if (!workspace)
        return workspace.error();
    const Result<QString, DataFolderQuestion> dataFolder = findDataFolder(options.workspacePath, options.dataFolder);
    if (!dataFolder)
        return Error{dataFolder.error().message};
    system::raiseResourceLimits();
    std::unique_ptr<Station> station(new Station);
    station->m_workspace = *workspace;
    station->m_trustCommands = options.trustCommands;
    station->m_dataFolder = *dataFolder;
    Result<void> outcome = workspace::createDataFolder(station->m_dataFolder);
    if (outcome)
        station->runAndWait([&] { outcome = station->build(options); });
    if (!outcome)
        return outcome.error();
    station->m_watch.watch((*workspace)->path);
    station->apply();
    return station;
}

Result<void> Station::build(const Options& options)
{
    m_wire = std::make_unique<Wire>();
    // The secret and the store come first: a server that cannot start must not leave a newer, empty recording.
    if (options.withServer) {
        const Result<server::Tokens> tokens = server::Tokens::forDataFolder(m_dataFolder);
        if (!tokens)
            return tokens.error();
        m_tokens = *tokens;
    }
    auto store = options.withServer ? store::Store::open(m_dataFolder) : std::unique_ptr<store::Store>();
    if (!store)
        return store.error();
    auto tracing = Tracing::open(m_dataFolder, *m_workspace, options.tracing, m_wire->scenarioClock);
    if (!tracing)
        return tracing.error();
    m_wire->tracing = std::move(*tracing);
    trace::Recorder& recorder = m_wire->tracing->recorder();
    m_recordingPath = recorder.path();
    connect(&recorder, &trace::Recorder::committed, this, &Station::recorded);
    connect(&recorder, &trace::Recorder::failed, this, &Station::recordingFailed);
    connect(&recorder, &trace::Recorder::resumed, this, &Station::recordingResumed);
    connect(&recorder, &trace::Recorder::moved, this, [this](const QString& path) {
        m_recordingPath = path;
        emit recordingMoved(path);
    });
    m_dialer = std::make_unique<transport::ThreadDialer>(tap(), m_wire->links);
    m_untracedDialer = std::make_unique<transport::ThreadDialer>(m_wire->directDialer, m_wire->links);
    if (!options.withServer)
        return {};

    connect(store->get(), &store::Store::failed, this, &Station::storeFailed);
    connect(store->get(), &store::Store::recovered, this, &Station::storeRecovered);
    auto host = Host::open(std::move(*store), *m_tokens, m_workspace, tap(), m_wire->scenarioClock, m_wire->realClock);
    if (!host)
        return host.error();
    m_wire->host = std::move(*host);
    server::Server* server = &m_wire->host->server();
    connect(&recorder, &trace::Recorder::failed, server, [server] { server->setRecordingStopped(true); });
    connect(&recorder, &trace::Recorder::resumed, server, [server] { server->setRecordingStopped(false); });
    // Now, not from the event loop: a turn that was queued before a restart is about to look for its tools.
    if (m_trustCommands)
        m_wire->host->toolbox().runServers(m_workspace->mcpServers, m_workspace->resolve("."));
    connect(server, &server::Server::originRefused, this, [this](const QString& origin, const QString& siteKey) {
        if (m_refusedOrigins.size() < maxRefusedOrigins && !m_refusedOrigins.contains(origin, siteKey))
            m_refusedOrigins.insert(origin, siteKey);
        emit originRefused(origin);
    });
    return {};
}

Station::~Station()
{
    runAndWait([this] { m_wire.reset(); });
}

Result<QUrl, transport::ListenError> Station::listen(const Address& address)
{
    Result<QUrl, transport::ListenError> url = QUrl();
    runAndWait([&] { url = m_wire->host->listen(address); });
    return url;
}

void Station::windDown()
{
    post([this] {
        const auto done = [this] { postTo(this, [this] { emit woundDown(); }); };
        if (!m_wire->windDown)
            m_wire->windDown = std::make_unique<WindDown>(m_wire->host.get(), tap(), m_wire->realClock, done);
    });
}

QString Station::token(const QString& subject, bool isOperator, Millis lifetime) const
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    return m_tokens->issue({subject, isOperator, now + lifetime.count(), now});
}

QStringList Station::commandsToAllow() const
{
    QStringList lines;
    for (auto server = m_workspace->mcpServers.begin(); server != m_workspace->mcpServers.end(); ++server) {
        if (m_allowedServers.value(server.key()) == *server)
            continue;
        QStringList words;
        for (auto variable = server->env.begin(); variable != server->env.end(); ++variable)
            words.append(variable.key() + '=' + *variable);
        lines.append((words + QStringList{server->command} + server->args).join(' '));
    }
    return lines;
}

void Station::allowCommands()
{
    m_allowedServers = m_workspace->mcpServers;
    apply();
}

void Station::allowOrigin(const QString& origin)
{
    m_allowedOrigins.append(origin);
    apply();
}

tap::Tap& Station::tap()
{
    return m_wire->tracing->tap();
}

Clock& Station::scenarioClock()
{
    return m_wire->scenarioClock;
}

void Station::reload()
{
    const Result<workspace::WorkspacePtr> loaded = workspace::loadWorkspace(m_workspace->path);
    if (!loaded)
        return emit workspaceRejected(loaded.error().message);
    post([this, workspace = *loaded] {
        postTo(this, [this, workspace, configured = m_wire->tracing->configure(*workspace)] {
            if (!configured)
                return emit workspaceRejected(configured.error().message);
            m_workspace = workspace;
            // Its sites may have changed, and they are what it is recognised by after a move.
            std::ignore = findDataFolder(workspace->path, m_dataFolder);
            apply();
            emit workspaceReloaded();
        });
    });
}

void Station::apply()
{
    if (m_trustCommands)
        m_allowedServers = m_workspace->mcpServers;
    workspace::McpServers running = m_workspace->mcpServers;
    running.removeIf([this](const workspace::McpServers::iterator& server) {
        return m_allowedServers.value(server.key()) != *server;
    });

    auto inForce = std::make_shared<workspace::Workspace>(*m_workspace);
    for (const QString& origin : std::as_const(m_allowedOrigins)) {
        const std::optional<workspace::OriginPattern> pattern =
            origin.contains('*') ? std::nullopt : workspace::OriginPattern::parse(origin);
        if (pattern && m_refusedOrigins.contains(origin, QString()))
            inForce->session.origins.append(*pattern);
        for (workspace::Site& site : inForce->sites) {
            if (pattern && m_refusedOrigins.contains(origin, site.key))
                site.origins.append(*pattern);
        }
    }
    post([this, inForce, running] {
        if (!m_wire->host)
            return;
        m_wire->host->engine().setWorkspace(inForce);
        m_wire->host->toolbox().runServers(running, inForce->resolve("."));
    });
}

} // namespace drawbridge::host
