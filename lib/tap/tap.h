#pragma once

#include "trace/entry.h"
#include "transport/dialer.h"

#include <QPointer>
#include <map>

namespace drawbridge {
class Clock;
}
namespace drawbridge::trace {
class Recorder;
}

namespace drawbridge::tap {

/// The one place that every frame passes: it is recorded here, and here faults and breakpoints act.
/// The tap, its links and its dialer belong to the wire thread, and the tap must outlive them.
/// As a Dialer it is the simulator's: a connection that it dials to this same tap is recorded once, as the simulator's.
class Tap : public QObject, public transport::Dialer
{
    Q_OBJECT
public:
    /// Sees each entry that is recorded, before masking. It must not call the tap or a link before it returns.
    using Observer = std::function<void(const trace::Entry& entry, const trace::Opening& connection)>;

    /// Delays run on `clock`.
    Tap(trace::Recorder& recorder, Clock& clock);
    ~Tap() override;

    /// Gives a link with the same contract. For Server and Proxy, `link` is the one accepted from the client; a proxy
    /// leaves its upstream link as it is. For Simulator it is the one to the server.
    std::unique_ptr<transport::Link> wrap(std::unique_ptr<transport::Link> link, trace::Role role);
    void dial(const transport::DialRequest& request, QObject* context, Callback done) override;

    /// Until `context` is destroyed.
    void observe(QObject* context, Observer observer);
    /// Sends a text frame as if `from` had sent it, past any fault. False when that connection has closed.
    bool inject(trace::ConnectionId connection, trace::Side from, const QByteArray& frame);

signals:
    /// `opening` is masked.
    void opened(drawbridge::trace::ConnectionId connection, const drawbridge::trace::Opening& opening);
    void closed(drawbridge::trace::ConnectionId connection);
};

} // namespace drawbridge::tap
