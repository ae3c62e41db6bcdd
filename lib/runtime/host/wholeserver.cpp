#include "lib/runtime/host/wholeserver.h"

#include "lib/base/core/loopback.h"
#include "lib/protocol/operators/invitation.h"
#include "lib/runtime/host/forgetting.h"
#include "lib/server/agents/agents.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/tap/tap.h"

#include <QCoreApplication>

namespace drawbridge::host {
namespace {

struct HostWords {
    Q_DECLARE_TR_FUNCTIONS(Host)
};

} // namespace

Result<std::unique_ptr<WholeServer>> WholeServer::open(std::unique_ptr<store::Store> store,
                                                       const server::Tokens& tokens,
                                                       const workspace::WorkspacePtr& workspace, tap::Tap& tap,
                                                       Clock& scenarioClock, Clock& realClock)
{
    const auto unreadable = [](const Error& error) {
        return Error{HostWords::tr("The store cannot be read: %1.").arg(error.message)};
    };
    const Result<qint64> lastAuditId = store->read(store::lastAuditId);
    if (!lastAuditId)
        return unreadable(lastAuditId.error());
    std::unique_ptr<WholeServer> server(
        new WholeServer(std::move(store), *lastAuditId, tokens, *workspace, tap, scenarioClock, realClock));
    if (const Result<void> recovered = server->m_endpoints.recover(); !recovered)
        return unreadable(recovered.error());
    return server;
}

WholeServer::WholeServer(std::unique_ptr<store::Store> store, qint64 lastAuditId, const server::Tokens& tokens,
                         const workspace::Workspace& workspace, tap::Tap& tap, Clock& scenarioClock, Clock& realClock)
    : m_tap(tap), m_store(std::move(store)), m_toolbox(scenarioClock, realClock),
      m_spans(std::bind_front(&tap::Tap::recordSpan, &tap)),
      m_engine({*m_store, scenarioClock, realClock, m_toolbox,
                m_trials.before(agents::makeAgent(scenarioClock, realClock)),
                std::bind_front(&WholeServer::writeSpan, this)},
               completed(workspace), lastAuditId),
      m_endpoints(m_engine, tokens), m_relay(m_engine, tap), m_desk(m_engine, m_endpoints, tokens, m_relay)
{
    serveForgetting(m_engine, &m_desk);
    QObject::connect(&m_engine, &engine::Engine::forgotten, &m_spans, &spans::SpanWriter::forget);
    QObject::connect(&tap.recorder(), &trace::Recorder::moved, &m_spans, &spans::SpanWriter::startOver);
    QObject::connect(&tap.recorder(), &trace::Recorder::resumed, &m_spans, &spans::SpanWriter::startOver);
}

WholeServer::~WholeServer() = default;

void WholeServer::writeSpan(spans::SpanWriter::MakeReport makeReport)
{
    using enum spans::SpanWriter::Pace;
    constexpr qint64 manyTurns = 30;
    m_spans.write(std::move(makeReport), m_engine.turnBudget().turnCount() < manyTurns ? AtOnce : WithOthers);
}

Result<QUrl, transport::ListenError> WholeServer::listen(const Address& address)
{
    const workspace::Workspace& workspace = *m_engine.workspace();
    const workspace::Listen& listen = workspace.listen;
    transport::ListenOptions options{address.host.value_or(listen.host), address.port.value_or(listen.port)};
    if (listen.tls)
        options.tls = {workspace.resolve(listen.tls->certificate), workspace.resolve(listen.tls->key)};
    if (!isLoopback(options.host)) {
        if (workspace.isDemo())
            return transport::ListenError{HostWords::tr("The demo workspace, whose key everyone knows, listens on "
                                                        "loopback only. To listen on %1, give --workspace.")
                                              .arg(options.host)};
        if (!listen.tls && !listen.behindTlsProxy)
            return transport::ListenError{HostWords::tr("Listening on %1 needs TLS. Set listen.tls in the workspace, "
                                                        "or listen.behind_tls_proxy if a TLS proxy stands in front.")
                                              .arg(options.host)};
    }
    auto listener = transport::Listener::open(
        options, {std::bind_front(&WholeServer::route, this), std::bind_front(&WholeServer::routeRequest, this)});
    if (!listener)
        return listener.error();
    m_listener = std::move(*listener);
    m_notifier.setListening(options.host, m_listener->serverPort());
    return m_listener->url();
}

void WholeServer::setWorkspace(const workspace::Workspace& workspace)
{
    m_engine.setWorkspace(completed(workspace));
}

workspace::WorkspacePtr WholeServer::completed(workspace::Workspace workspace)
{
    m_sampleShop.connectTo(workspace);
    Trials::addAgentTo(workspace);
    return std::make_shared<const workspace::Workspace>(std::move(workspace));
}

void WholeServer::serveHttp(std::unique_ptr<transport::HttpExchange> exchange)
{
    // Only the demo, which never listens beyond loopback, signs in whoever asks.
    if (m_engine.workspace()->isDemo() && exchange->request().url.path() == u"/shop/token")
        sampleshop::answerWithToken(*exchange);
    else
        m_endpoints.serveHttp(std::move(exchange));
}

void WholeServer::windDown()
{
    if (m_listener)
        m_listener->stopAccepting();
    m_engine.windDown();
}

void WholeServer::routeRequest(std::unique_ptr<transport::HttpExchange> exchange)
{
    m_tap.pass(std::move(exchange), trace::Vantage::Server, &m_endpoints,
               std::bind_front(&WholeServer::serveHttp, this));
}

void WholeServer::route(std::unique_ptr<transport::Upgrade> upgrade)
{
    const QString path = upgrade->handshake().url.adjusted(QUrl::StripTrailingSlash).path();
    if (path == u"/ws")
        m_endpoints.serveWidget(m_tap.wrap(upgrade->accept(), trace::Vantage::Server));
    else if (path == u"/v2/ws")
        m_endpoints.serveSession(m_tap.wrap(upgrade->accept(), trace::Vantage::Server));
    else if (path == operators::apiPath)
        m_desk.serve(upgrade->accept());
    else
        upgrade->refuse(404, "The WebSockets here are /ws, /v2/ws and /operator/ws.");
}

} // namespace drawbridge::host
