#include "lib/trace/proxy/proxy.h"

#include "lib/base/core/loopback.h"
#include "lib/base/transport/urls.h"
#include "lib/trace/proxy/httprelay.h"
#include "lib/trace/proxy/linkrelay.h"
#include "lib/trace/tap/tap.h"

namespace drawbridge::proxy {
namespace {

Result<QUrl> readUpstream(const QString& text)
{
    const QUrl url = transport::asWebSocketUrl(QUrl(text.trimmed(), QUrl::StrictMode));
    if (!transport::isWebSocketUrl(url))
        return Error{Proxy::tr("The server's address must look like ws://HOST:PORT or wss://HOST.")};
    if (!url.userInfo().isEmpty())
        return Error{Proxy::tr("Leave the user name and password out of the server's address: the proxy passes on each "
                               "client's own credentials.")};
    return url;
}

/// Gives the client the server's redirect or refusal, with the fields that say what to do next.
void passOnRefusal(transport::Upgrade& upgrade, const transport::DialError& error)
{
    const bool isRedirectOrRefusal = error.httpStatus >= 300;
    if (!isRedirectOrRefusal)
        return upgrade.refuse(502, noAnswerText);
    // The server's body is not passed on, so neither is what describes it.
    const transport::Headers fields = transport::without(
        endToEnd(error.answerHeaders), {"Content-Length", "Content-Type", "Content-Encoding", "Content-Language",
                                        "Content-Disposition", "ETag", "X-Content-Type-Options"});
    upgrade.refuse(error.httpStatus, "The server behind the proxy refused this handshake.", fields);
}

} // namespace

Result<std::unique_ptr<Proxy>> Proxy::start(const Options& options, tap::Tap& tap)
{
    const Result<QUrl> upstream = readUpstream(options.upstream);
    if (!upstream)
        return upstream.error();
    if (!isLoopback(options.host) && !options.tls)
        return Error{tr("Listening on %1, beyond this machine, needs a TLS certificate and key.").arg(options.host)};
    const bool serverIsOnThisHost = isLoopback(upstream->host()) || upstream->host() == options.host;
    if (serverIsOnThisHost && upstream->port() == options.port)
        return Error{
            tr("The proxy cannot listen on port %1, which is the server's. Choose another.").arg(options.port)};

    const Result<transport::Endpoint> endpoint = transport::endpointOf(*upstream, options.caFile);
    if (!endpoint)
        return endpoint.error();
    std::unique_ptr<Proxy> proxy(new Proxy(*endpoint, options.caFile, tap));
    const transport::ListenOptions listening{.host = options.host,
                                             .port = options.port,
                                             .tls = options.tls,
                                             .maxMessageBytes = transport::maxRelayedMessageBytes,
                                             .maxBodyBytes = maxRequestBodyBytes};
    auto listener =
        transport::Listener::open(listening, {.upgrade = std::bind_front(&Proxy::relayUpgrade, proxy.get()),
                                              .request = std::bind_front(&Proxy::acceptRequest, proxy.get())});
    if (!listener)
        return Error{listener.error().message};
    proxy->m_listener = std::move(*listener);
    connect(&tap, &tap::Tap::windingDown, proxy->m_listener.get(), &transport::Listener::stopAccepting);
    return proxy;
}

Proxy::Proxy(transport::Endpoint upstream, QString caFile, tap::Tap& tap)
    : m_upstream(std::move(upstream)), m_caFile(std::move(caFile)), m_tap(tap)
{}

void Proxy::relayUpgrade(std::shared_ptr<transport::Upgrade> upgrade)
{
    const transport::Handshake& handshake = upgrade->handshake();
    transport::DialRequest request{
        .url = handshake.url,
        .headers =
            transport::without(endToEnd(handshake.headers), {"Host", "Sec-WebSocket-Key", "Sec-WebSocket-Version",
                                                             "Sec-WebSocket-Protocol", "Sec-WebSocket-Extensions"}),
        .subprotocols = upgrade->offeredSubprotocols(),
        .caFile = m_caFile,
        .target = handshake.target};
    request.url.setScheme(m_upstream.url.scheme());
    request.url.setAuthority(m_upstream.url.authority());

    // The server is dialed first, so that the client gets the subprotocol that was chosen there, or the refusal.
    m_dialer.dial(request, this, [this, upgrade](transport::Dialed server) {
        if (!server) {
            passOnRefusal(*upgrade, server.error());
            emit upstreamFailed(server.error().message);
            return;
        }
        const transport::Handshake& dialed = (*server)->handshake();
        const transport::Headers fields =
            transport::without(endToEnd(dialed.answerHeaders),
                               {"Sec-WebSocket-Accept", "Sec-WebSocket-Protocol", "Sec-WebSocket-Extensions"});
        auto client = m_tap.wrap(upgrade->accept(dialed.subprotocol, fields), trace::Vantage::Proxy, dialed.url);
        auto* relay = new LinkRelay(std::move(client), std::move(*server), this);
        countAsRelaying(*relay);
        connect(&m_tap, &tap::Tap::windingDown, relay, &LinkRelay::endWhenIdle);
        // The proxy may have begun to wind down while it was dialing.
        if (!m_listener->isListening())
            relay->endWhenIdle();
        emit upstreamReached();
    });
}

void Proxy::acceptRequest(std::unique_ptr<transport::HttpExchange> exchange)
{
    QUrl url = exchange->request().url;
    url.setScheme(m_upstream.url.scheme() == u"wss" ? "https" : "http");
    url.setAuthority(m_upstream.url.authority());
    m_tap.pass(std::move(exchange), trace::Vantage::Proxy, this, std::bind_front(&Proxy::relayRequest, this), url);
}

void Proxy::relayRequest(std::unique_ptr<transport::HttpExchange> exchange)
{
    const auto* relay = new HttpRelay(std::move(exchange), m_upstream, this);
    connect(relay, &HttpRelay::failed, this, &Proxy::upstreamFailed);
    countAsRelaying(*relay);
}

void Proxy::countAsRelaying(const QObject& relay)
{
    // The slot does nothing. It is there to hold the token until the relay is gone.
    connect(&relay, &QObject::destroyed, [token = m_tap.relayToken()] {});
}

} // namespace drawbridge::proxy
