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

Result<workspace::WorkspacePtr> loadForStation(const QString& path, bool mayStartCommands)
{
    return mayStartCommands ? workspace::loadWorkspaceToServe(path) : workspace::loadWorkspace(path);
}

} // namespace

/// What lives on the wire thread.
struct Station::Wire {
    Clock scenarioClock;
    Clock realClock;
    std::unique_ptr<Tracing> tracing;
    transport::DirectDialer directDialer;
    /// Null for a proxy.
    std::unique_ptr<WholeServer> server;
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
    const bool mayStartCommands = options.withServer && options.mayStartCommands;
    const Result<workspace::WorkspacePtr> workspace = loadForStation(options.workspacePath, mayStartCommands);
    if (!workspace)
        return workspace.error();
    const Result<QString, DataFolderQuestion> dataFolder = findDataFolder(options.workspacePath, options.dataFolder);
    if (!dataFolder)
        return Error{dataFolder.error().message};
    system::raiseResourceLimits();
    std::unique_ptr<Station> station(new Station);
    station->m_workspace = *workspace;
    station->m_trustCommands = options.trustCommands;
    station->m_mayStartCommands = mayStartCommands;
    station->m_dataFolder = *dataFolder;
    if (const Result<void> created = workspace::createDataFolder(station->m_dataFolder); !created)
        return created.error();
    Result<void> opened;
    station->runAndWait([&] { opened = station->openWire(options); });
    if (!opened)
        return opened.error();
    station->m_watch.watch((*workspace)->path);
    station->applyWorkspace();
    return station;
}

Result<void> Station::openWire(const Options& options)
{
    m_wire = std::make_unique<Wire>();
    if (!options.withServer)
        return openTracing(options.tracing);

    // The secret and the store come first: a server that cannot start must not leave a newer, empty recording.
    const Result<server::Tokens> tokens = server::Tokens::forDataFolder(m_dataFolder);
    if (!tokens)
        return tokens.error();
    if (const Result<void> isApart = tokens->checkNotSharedWith(*m_workspace); !isApart)
        return isApart;
    m_tokens = *tokens;
    auto store = store::Store::open(m_dataFolder);
    if (!store)
        return store.error();
    if (const Result<void> traced = openTracing(options.tracing); !traced)
        return traced;
    return openServer(std::move(*store));
}

Result<void> Station::openTracing(const TracingOptions& options)
{
    auto tracing = Tracing::open(m_dataFolder, *m_workspace, options, m_wire->scenarioClock);
    if (!tracing)
        return tracing.error();
    m_wire->tracing = std::move(*tracing);
    trace::Recorder& recorder = m_wire->tracing->recorder();
    m_recordingPath = recorder.path();
    // Passed on from the wire thread, it wakes this one only if something here listens.
    connect(&recorder, &trace::Recorder::committed, this, &Station::recorded, Qt::DirectConnection);
    connect(&recorder, &trace::Recorder::failed, this, &Station::recordingFailed);
    connect(&recorder, &trace::Recorder::resumed, this, &Station::recordingResumed);
    connect(&recorder, &trace::Recorder::moved, this, [this](const QString& path) {
        m_recordingPath = path;
        emit recordingMoved(path);
    });
    m_dialer = std::make_unique<transport::ThreadDialer>(tap(), m_wire->links);
    m_untracedDialer = std::make_unique<transport::ThreadDialer>(m_wire->directDialer, m_wire->links);
    return {};
}

Result<void> Station::openServer(std::unique_ptr<store::Store> store)
{
    connect(store.get(), &store::Store::failed, this, &Station::storeFailed);
    connect(store.get(), &store::Store::recovered, this, &Station::storeRecovered);
    auto opened =
        WholeServer::open(std::move(store), *m_tokens, m_workspace, tap(), m_wire->scenarioClock, m_wire->realClock);
    if (!opened)
        return opened.error();
    m_wire->server = std::move(*opened);
    const Trials* trials = &m_wire->server->trials();
    connect(trials, &Trials::toolsFound, this, &Station::toolsFound);
    connect(trials, &Trials::waitsForApproval, this, &Station::trialWaits);
    connect(trials, &Trials::ended, this, &Station::trialEnded);
    server::Endpoints* endpoints = &m_wire->server->endpoints();
    const trace::Recorder* recorder = &m_wire->tracing->recorder();
    connect(recorder, &trace::Recorder::failed, endpoints, [endpoints] { endpoints->setRecordingStopped(true); });
    connect(recorder, &trace::Recorder::resumed, endpoints, [endpoints] { endpoints->setRecordingStopped(false); });
    // Now, not from the event loop: a turn that was queued before a restart is about to look for its tools.
    if (m_trustCommands)
        m_wire->server->toolbox().runServers(m_workspace->mcpServers, m_workspace->resolve("."));
    connect(endpoints, &server::Endpoints::originRefused, this, [this](const QString& origin, const QString& siteKey) {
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
    runAndWait([&] { url = m_wire->server->listen(address); });
    return url;
}

void Station::windDown()
{
    post([this] {
        const auto done = [this] { postTo(this, [this] { emit woundDown(); }); };
        if (!m_wire->windDown)
            m_wire->windDown = std::make_unique<WindDown>(m_wire->server.get(), tap(), m_wire->realClock, done);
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
        if (server->disabled || m_allowedServers.value(server.key()) == *server)
            continue;
        QStringList words;
        // The headers may send this machine's variables to that address.
        if (server->isRemote()) {
            words.append(server->url);
            for (auto header = server->headers.begin(); header != server->headers.end(); ++header)
                words.append(header.key() + ": " + *header);
            lines.append(words.join("  "));
            continue;
        }
        // The folder decides which files the command means, so it is reviewed too.
        if (!server->cwd.isEmpty())
            words.append("cd " + server->cwd + " &&");
        for (auto variable = server->env.begin(); variable != server->env.end(); ++variable)
            words.append(variable.key() + '=' + *variable);
        lines.append((words + QStringList{server->command} + server->args).join(' '));
    }
    return lines;
}

void Station::allowCommands()
{
    m_allowedServers = m_workspace->mcpServers;
    applyWorkspace();
}

void Station::allowOrigin(const QString& origin)
{
    m_allowedOrigins.append(origin);
    applyWorkspace();
}

void Station::findTools()
{
    post([this] { m_wire->server->trials().findTools(m_wire->server->engine()); });
}

void Station::tryTool(const Trial& trial)
{
    post([this, trial] { m_wire->server->trials().begin(m_wire->server->engine(), trial); });
}

void Station::stopTrial()
{
    post([this] { m_wire->server->trials().stop(m_wire->server->engine()); });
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
    const Result<workspace::WorkspacePtr> loaded = loadForStation(m_workspace->path, m_mayStartCommands);
    if (!loaded)
        return emit workspaceRejected(loaded.error().message);
    if (const Result<void> isApart = m_tokens ? m_tokens->checkNotSharedWith(**loaded) : Result<void>(); !isApart)
        return emit workspaceRejected(isApart.error().message);
    // The faults may still be refused, and only the wire thread can load them.
    post([this, workspace = *loaded] {
        const Result<void> configured = m_wire->tracing->configure(*workspace);
        postTo(this, [this, workspace, configured] {
            if (configured)
                takeReloaded(workspace);
            else
                emit workspaceRejected(configured.error().message);
        });
    });
}

void Station::takeReloaded(const workspace::WorkspacePtr& workspace)
{
    m_workspace = workspace;
    // This only notes its sites, by which it is recognised after a move. The folder stays the one that is open.
    std::ignore = findDataFolder(workspace->path, m_dataFolder);
    applyWorkspace();
    emit workspaceReloaded();
}

workspace::WorkspacePtr Station::workspaceInForce() const
{
    auto inForce = std::make_shared<workspace::Workspace>(*m_workspace);
    for (const QString& origin : m_allowedOrigins) {
        // A client chose this text, and with a star it would allow more than that one origin.
        if (origin.contains('*'))
            continue;
        const std::optional<workspace::OriginPattern> pattern = workspace::OriginPattern::parse(origin);
        if (!pattern)
            continue;
        if (m_refusedOrigins.contains(origin, QString()))
            inForce->session.origins.append(*pattern);
        for (workspace::Site& site : inForce->sites) {
            if (m_refusedOrigins.contains(origin, site.key))
                site.origins.append(*pattern);
        }
    }
    return inForce;
}

void Station::applyWorkspace()
{
    if (m_trustCommands)
        m_allowedServers = m_workspace->mcpServers;
    workspace::McpServers running = m_workspace->mcpServers;
    running.removeIf([this](const workspace::McpServers::iterator& server) {
        return m_allowedServers.value(server.key()) != *server;
    });
    const workspace::WorkspacePtr inForce = workspaceInForce();
    post([this, inForce, running] {
        if (!m_wire->server)
            return;
        m_wire->server->setWorkspace(*inForce);
        m_wire->server->toolbox().runServers(running, inForce->resolve("."));
    });
    emit workspaceApplied();
}

} // namespace drawbridge::host
