#pragma once

#include "lib/base/transport/dialer.h"
#include "lib/base/transport/httpexchange.h"
#include "lib/trace/tap/faults.h"

#include <QPointer>
#include <QTimer>
#include <map>
#include <set>

namespace drawbridge {
class Clock;
}
namespace drawbridge::trace {
class Recorder;
}

namespace drawbridge::tap {

class TappedConnection;
struct RequestEnds;

/// A frame that waits at a breakpoint.
struct HeldFrame {
    qint64 id = 0;
    trace::ConnectionId connection = 0;
    trace::Side from = trace::Side::Client;
    /// With its credentials masked.
    QByteArray data;
    bool binary = false;
    /// Frames of its conversation that wait behind it.
    qsizetype behind = 0;
    /// One end is another program, whose deadlines no hold can stop.
    bool hasRemotePeer = false;
};

/// An open connection, as the composer offers it.
struct LiveConnection {
    trace::ConnectionId id = 0;
    trace::Vantage role = trace::Vantage::Server;
    bool simulator = false;
    QString path;

    bool operator==(const LiveConnection&) const = default;
};

/// How a tap stands, for another thread.
struct TapStatus {
    static constexpr int maxListed = 100;

    QList<Fault> faults;
    /// The oldest ones, up to maxListed.
    QList<HeldFrame> held;
    /// The newest first.
    QList<LiveConnection> connections;
};

/// The one place that every frame passes: it is recorded here, and here faults and breakpoints act.
/// The tap, its links and its dialer belong to the wire thread, and the tap must outlive them.
/// As a Dialer it is the simulator's: a connection that it dials to this same tap is recorded once, as the simulator's.
class Tap : public QObject, public transport::Dialer
{
    Q_OBJECT
public:
    /// Sees each entry that is recorded, before masking. It must not call the tap or a link before it returns.
    using Observer = std::function<void(const trace::Entry& entry, const trace::Opening& connection)>;

    /// Gives true for an entry that it will put into the recording itself, later or changed.
    using Interceptor = std::function<bool(const trace::Entry& entry, const trace::Opening& connection)>;

    using RequestHandler = std::function<void(std::unique_ptr<transport::HttpExchange>)>;

    /// Delays run on `clock`.
    Tap(trace::Recorder& recorder, Clock& clock);
    ~Tap() override;

    /// Gives a link with the same contract. For Server and Proxy, `link` is the one accepted from the client; a proxy
    /// leaves its upstream link as it is. For Simulator it is the one to the server. A proxy gives `upstream`, which is
    /// recorded in place of the address that its client dialed.
    std::unique_ptr<transport::Link> wrap(std::unique_ptr<transport::Link> link, trace::Vantage role,
                                          const QUrl& upstream = {});
    /// The same for an HTTP request that was accepted. `handler` gets an exchange with the same contract, at once
    /// unless a fault acts on the body, and never after `context` is destroyed. A request that is not
    /// trace::isRecordedRequest() is handed over as it is, and at a proxy is recorded after all if an event stream
    /// answers it.
    void pass(std::unique_ptr<transport::HttpExchange> exchange, trace::Vantage role, QObject* context,
              const RequestHandler& handler, const QUrl& upstream = {});
    void dial(const transport::DialRequest& request, QObject* context, Callback done) override;

    /// The observer is called until `context` is destroyed.
    void observe(QObject* context, Observer observer);
    /// There is one at most, which is asked until `context` is destroyed. Observers and the wire do not wait for it.
    void setInterceptor(QObject* context, Interceptor interceptor);
    trace::Recorder& recorder() { return m_recorder; }
    /// The interceptor sees it, and no observer does.
    void recordSpan(const trace::Entry& span);
    /// Also for a connection that is recorded without passing the tap.
    trace::ConnectionId newConnectionId() { return ++m_lastConnection; }
    /// Sends a text frame as if `from` had sent it, past any fault. False when that connection has closed.
    /// A request takes only the server's frames, and only into an event stream.
    bool inject(trace::ConnectionId connection, trace::Side from, const QByteArray& frame);

    Faults& faults() { return m_faults; }
    /// Lets a held frame go on, or `edited` in its place, in which credentials that are still masked are restored.
    void forward(qint64 held, const std::optional<QByteArray>& edited = {});
    void drop(qint64 held);

    TapStatus status() const;
    /// Has statusChanged() emitted soon, as it is after any change.
    void announce();

    /// A proxy keeps one of these for as long as it relays a connection or a request.
    std::shared_ptr<const void> relayToken() const { return m_relayToken; }
    bool isRelaying() const { return m_relayToken.use_count() > 1; }

signals:
    /// The program is about to end, and waits for isRelaying() to be false.
    void windingDown();
    void statusChanged(const drawbridge::tap::TapStatus& status);

private:
    friend class TappedConnection;

    TappedConnection& addConnection(trace::Opening opening, std::unique_ptr<transport::Link> link);
    RequestEnds addRequest(trace::Opening opening, std::unique_ptr<transport::HttpExchange> exchange);
    /// For a request whose body has reached its server already.
    std::unique_ptr<transport::HttpExchange> recordLate(const trace::Opening& opening,
                                                        std::unique_ptr<transport::HttpExchange> exchange);
    /// The flag of the dial that made this connection, if it is one of this tap's.
    std::shared_ptr<bool> ownDialOf(const transport::Handshake& handshake) const;
    void record(const trace::Entry& entry, const trace::Opening& opening);
    void resumeStalled();

    trace::Recorder& m_recorder;
    std::shared_ptr<const void> m_relayToken = std::make_shared<bool>();
    Clock& m_clock;
    Faults m_faults;
    QTimer m_announcement;
    std::vector<std::pair<QPointer<QObject>, Observer>> m_observers;
    QPointer<QObject> m_interceptorContext;
    Interceptor m_interceptor;

    std::map<trace::ConnectionId, std::unique_ptr<TappedConnection>> m_connections;
    trace::ConnectionId m_lastConnection = 0;
    /// The connections that are paused until the recorder has caught up.
    std::set<trace::ConnectionId> m_stalled;
    std::map<qint64, TappedConnection*> m_holds;
    qint64 m_lastHold = 0;
    /// For each dial under way, and each request that is open, whether this tap has accepted it.
    std::map<QByteArray, std::weak_ptr<bool>> m_dials;
};

} // namespace drawbridge::tap
