#pragma once

#include "lib/base/core/result.h"
#include "lib/base/transport/allowance.h"
#include "lib/base/transport/renewedtls.h"
#include "lib/base/transport/upgrade.h"

#include <QSocketNotifier>
#include <QTcpServer>
#include <chrono>
#include <functional>
#include <list>

namespace drawbridge::transport {

struct ListenOptions {
    /// An IP address, or "localhost".
    QString host = "127.0.0.1";
    /// 0 picks a free one.
    quint16 port = 0;
    std::optional<TlsFiles> tls;

    qsizetype maxMessageBytes = maxClientMessageBytes;
    /// A longer request body gets 413.
    qsizetype maxBodyBytes = maxClientMessageBytes;
    /// The most for all requests that are still arriving, together. One that goes past it gets 503.
    /// WebSocket messages over 64 KiB have as much again, and past that their link closes with 1013.
    qsizetype maxArrivingBytes = 256 << 20;
    /// The most for all unsent answers over 1 MiB. One that goes past it gets 503, or is cut if it has begun.
    qsizetype maxLeavingBytes = 256 << 20;
    /// How long a client may take over the TLS handshake and a request's head, over each 16 KiB of its body, or idle.
    std::chrono::milliseconds patience{10'000};
    /// The same while the process is out of descriptors.
    std::chrono::milliseconds crowdedPatience{1000};
    /// The most connections that may have no whole request yet. One more drops the one that has waited longest.
    int maxWaiting = 8192;
};

struct ListenError {
    QString message;
    /// Another program has the port.
    bool inUse = false;
};

/// One port for WebSocket and plain HTTP, with or without TLS. Links outlive it; HTTP connections end with it.
class Listener : public QTcpServer
{
    Q_OBJECT
public:
    /// Called from the event loop. Both are required, and neither may destroy the listener.
    struct Handlers {
        std::function<void(std::unique_ptr<Upgrade>)> upgrade;
        std::function<void(std::unique_ptr<HttpExchange>)> request;
    };

    static Result<std::unique_ptr<Listener>, ListenError> open(const ListenOptions& options, Handlers handlers);
    ~Listener() override;

    /// As http://127.0.0.1:8787, or https:// with TLS. serverPort() gives the port alone.
    QUrl url() const;
    /// Gives up the port. The connections that there are go on.
    void stopAccepting();

private:
    friend class HttpConnection;

    Listener(ListenOptions options, Handlers handlers, std::unique_ptr<RenewedTls> tls);
    void takeOverAccepting();
    void acceptWaiting();
    void incomingConnection(qintptr descriptor) override;
    void makeRoom();

    ListenOptions m_options;
    Handlers m_handlers;
    std::unique_ptr<RenewedTls> m_tls;
    QSocketNotifier m_arrivals{QSocketNotifier::Read, this};
    /// Those that have no whole request yet; first the one that has gone longest without progress.
    std::list<HttpConnection*> m_waiting;
    Allowance m_arrivingRequests{m_options.maxArrivingBytes};
    Allowance m_arrivingMessages{m_options.maxArrivingBytes};
    Allowance m_leavingAnswers{m_options.maxLeavingBytes};
};

} // namespace drawbridge::transport
