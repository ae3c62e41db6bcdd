#pragma once

#include "lib/base/transport/listener.h"
#include "lib/runtime/host/relay.h"
#include "lib/runtime/host/retention.h"
#include "lib/runtime/host/trials.h"
#include "lib/runtime/sampleshop/sampleshop.h"
#include "lib/server/endpoints/endpoints.h"
#include "lib/server/engine/engine.h"
#include "lib/server/metrics/metrics.h"
#include "lib/server/notify/notifier.h"
#include "lib/server/operators/desk.h"
#include "lib/server/store/store.h"
#include "lib/server/tools/workspacetoolbox.h"
#include "lib/trace/spans/spanwriter.h"

namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::host {

/// Where to listen, when it is not where the workspace says.
struct Address {
    std::optional<QString> host;
    std::optional<quint16> port;
};

/// The whole server, put together: store, tools, engine, both protocols, the operator API and the port.
/// It belongs to the wire thread, which a Station runs with or without one.
class WholeServer
{
public:
    /// The store must be open, and the tap and the clocks must outlive the server.
    static Result<std::unique_ptr<WholeServer>> open(std::unique_ptr<store::Store> store, const server::Tokens& tokens,
                                                     const workspace::WorkspacePtr& workspace, tap::Tap& tap,
                                                     Clock& scenarioClock, Clock& realClock);
    ~WholeServer();

    /// Refuses to go beyond loopback without TLS, or with the demo workspace. Gives the address.
    Result<QUrl, transport::ListenError> listen(const Address& address);
    /// When the file has been saved.
    void setWorkspace(const workspace::Workspace& workspace);
    /// Takes no more connections and no more turns.
    void windDown();

    engine::Engine& engine() { return m_engine; }
    server::Endpoints& endpoints() { return m_endpoints; }
    tools::WorkspaceToolbox& toolbox() { return m_toolbox; }
    Trials& trials() { return m_trials; }
    const Retention& retention() const { return m_retention; }

private:
    WholeServer(std::unique_ptr<store::Store> store, qint64 lastAuditId, const server::Tokens& tokens,
                const workspace::Workspace& workspace, tap::Tap& tap, Clock& scenarioClock, Clock& realClock);
    void writeSpan(spans::SpanWriter::MakeReport makeReport);
    void routeRequest(std::unique_ptr<transport::HttpExchange> exchange);
    /// With what the server itself provides: the sample shop's port, and the agent for trying tools.
    workspace::WorkspacePtr completed(workspace::Workspace workspace);
    void serveHttp(std::unique_ptr<transport::HttpExchange> exchange);
    void route(std::unique_ptr<transport::Upgrade> upgrade);

    tap::Tap& m_tap;
    std::unique_ptr<store::Store> m_store;
    tools::WorkspaceToolbox m_toolbox;
    spans::SpanWriter m_spans;
    sampleshop::SampleShop m_sampleShop;
    Trials m_trials;
    engine::Engine m_engine;
    server::Endpoints m_endpoints;
    Relay m_relay;
    operators::Desk m_desk;
    metrics::Metrics m_metrics{m_engine, m_endpoints, m_desk};
    notify::Notifier m_notifier{m_engine};
    Retention m_retention{m_engine};
    std::unique_ptr<transport::Listener> m_listener;
};

} // namespace drawbridge::host
