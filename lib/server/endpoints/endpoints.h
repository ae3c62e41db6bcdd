#pragma once

#include "lib/base/transport/httpexchange.h"
#include "lib/base/transport/link.h"
#include "lib/protocol/protocol.h"
#include "lib/server/endpoints/metricsroute.h"

#include <memory>

namespace drawbridge::engine {
class Engine;
}

namespace drawbridge::identity {
class Providers;
}

namespace drawbridge::server {

class Admission;
class HttpCall;
class Sessions;

/// Both protocols over one engine. It takes connections from whoever listens, and owns them until they end.
class Endpoints : public QObject
{
    Q_OBJECT
public:
    Endpoints(engine::Engine& engine, Tokens tokens);
    ~Endpoints() override;

    /// Takes up the turns that a restart cut off. Call it once, before serving anything.
    Result<void> recover();

    void serveWidget(std::unique_ptr<transport::Link> link);
    void serveSession(std::unique_ptr<transport::Link> link);
    void serveHttp(std::unique_ptr<transport::HttpExchange> exchange);

    /// Whether some client is following that session now.
    bool isFollowed(const QString& sessionId) const;
    /// For /healthz to tell of.
    void setRecordingStopped(bool stopped) { m_recordingStopped = stopped; }
    /// Until this is called, there is no /metrics.
    void setMetricsSource(MetricsSource source) { m_metrics = std::move(source); }

signals:
    /// `siteKey` is empty for the session protocol.
    void originRefused(const QString& origin, const QString& siteKey);
    /// A client was not let in, or its message got no turn. `code` is the error code that it was told.
    void refused(drawbridge::Protocol protocol, const QString& code);

private:
    void answerHealthCheck(HttpCall* call) const;

    engine::Engine& m_engine;
    Tokens m_tokens;
    std::unique_ptr<identity::Providers> m_providers;
    std::unique_ptr<Admission> m_admission;
    std::unique_ptr<Sessions> m_sessions;
    MetricsSource m_metrics;
    bool m_recordingStopped = false;
    QObject m_connections;
};

} // namespace drawbridge::server
