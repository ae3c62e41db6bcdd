#pragma once

#include "lib/base/transport/connector.h"
#include "lib/base/transport/dialer.h"
#include "lib/base/transport/listener.h"

namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::proxy {

constexpr quint16 defaultPort = 8788;

struct Options {
    /// As a user writes it: ws://, wss://, http:// or https://. Only scheme, host and port choose where a request goes.
    QString upstream;
    /// A PEM file of authorities to trust for the upstream server.
    QString caFile;
    QString host = "127.0.0.1";
    quint16 port = defaultPort;
    std::optional<transport::TlsFiles> tls;
};

/// Stands between clients and one server. WebSocket frames and the protocols' requests pass through the tap.
/// Other HTTP just passes.
/// It belongs to the tap's thread, and closes its connections with 1001 when it is destroyed.
class Proxy : public QObject
{
    Q_OBJECT
public:
    static constexpr qsizetype maxRequestBodyBytes = 64 << 20;

    static Result<std::unique_ptr<Proxy>> start(const Options& options, tap::Tap& tap);

    /// As http://127.0.0.1:8788.
    QUrl url() const { return m_listener->url(); }
    /// With ws:// or wss://.
    const QUrl& upstream() const { return m_upstream.url; }

signals:
    /// A client was turned away, because the server could not be reached or refused it.
    void upstreamFailed(const QString& message);
    void upstreamReached();

private:
    Proxy(transport::Endpoint upstream, QString caFile, tap::Tap& tap);

    void relayUpgrade(std::shared_ptr<transport::Upgrade> upgrade);
    void acceptRequest(std::unique_ptr<transport::HttpExchange> exchange);
    void relayRequest(std::unique_ptr<transport::HttpExchange> exchange);
    void countAsRelaying(const QObject& relay);

    transport::Endpoint m_upstream;
    QString m_caFile;
    tap::Tap& m_tap;
    transport::DirectDialer m_dialer;
    std::unique_ptr<transport::Listener> m_listener;
};

} // namespace drawbridge::proxy
