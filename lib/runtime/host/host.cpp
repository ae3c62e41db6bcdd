#include "lib/runtime/host/host.h"

#include "lib/protocol/operators/invitation.h"
#include "lib/runtime/host/forgetting.h"
#include "lib/server/agents/agents.h"
#include "lib/trace/tap/tap.h"

#include <QCoreApplication>

namespace drawbridge::host {
namespace {

struct HostWords {
    Q_DECLARE_TR_FUNCTIONS(Host)
};

} // namespace

Result<std::unique_ptr<Host>> Host::open(std::unique_ptr<store::Store> store, const server::Tokens& tokens,
                                         workspace::WorkspacePtr workspace, tap::Tap& tap, Clock& scenarioClock,
                                         Clock& realClock)
{
    std::unique_ptr<Host> host;
    if (const Result<void> done = guarded([&] {
            host.reset(new Host(std::move(store), tokens, std::move(workspace), tap, scenarioClock, realClock));
        });
        !done)
        return Error{HostWords::tr("The store cannot be read: %1.").arg(done.error().message)};
    return host;
}

Host::Host(std::unique_ptr<store::Store> store, const server::Tokens& tokens, workspace::WorkspacePtr workspace,
           tap::Tap& tap, Clock& scenarioClock, Clock& realClock)
    : m_tap(tap), m_store(std::move(store)), m_toolbox(scenarioClock, realClock),
      m_engine({*m_store, scenarioClock, realClock, m_toolbox, agents::makeAgent(scenarioClock, realClock)},
               std::move(workspace)),
      m_server(m_engine, tokens), m_relay(m_engine, tap), m_desk(m_engine, m_server, tokens, m_relay)
{
    host::serveForgetting(m_engine, &m_desk);
}

Host::~Host() = default;

Result<QUrl, transport::ListenError> Host::listen(const Address& address)
{
    const workspace::Workspace& workspace = *m_engine.workspace();
    const workspace::Listen& listen = workspace.listen;
    transport::ListenOptions options{address.host.value_or(listen.host), address.port.value_or(listen.port)};
    if (listen.tls)
        options.tls = {workspace.resolve(listen.tls->certificate), workspace.resolve(listen.tls->key)};
    if (options.host != u"localhost" && !QHostAddress(options.host).isLoopback()) {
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
        options, {std::bind_front(&Host::route, this), std::bind_front(&server::Server::serveHttp, &m_server)});
    if (!listener)
        return listener.error();
    m_listener = std::move(*listener);
    return m_listener->url();
}

void Host::windDown()
{
    if (m_listener)
        m_listener->stopAccepting();
    m_engine.windDown();
}

void Host::route(std::unique_ptr<transport::Upgrade> upgrade)
{
    const QString path = upgrade->handshake().url.adjusted(QUrl::StripTrailingSlash).path();
    if (path == u"/ws")
        m_server.serveWidget(m_tap.wrap(upgrade->accept(), trace::Vantage::Server));
    else if (path == u"/v2/ws")
        m_server.serveSession(m_tap.wrap(upgrade->accept(), trace::Vantage::Server));
    else if (path == operators::apiPath)
        m_desk.serve(upgrade->accept());
    else
        upgrade->refuse(404, "The WebSockets here are /ws, /v2/ws and /operator/ws.");
}

} // namespace drawbridge::host
