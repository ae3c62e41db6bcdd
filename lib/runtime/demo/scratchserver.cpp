#include "lib/runtime/demo/scratchserver.h"

#include "lib/protocol/frametype.h"

namespace drawbridge::demo {

/// Holds the clock from the wire thread itself, so that a busy window cannot make a reply late.
class ScratchServer::Timekeeper : public QObject
{
public:
    Timekeeper(ScratchServer& server, tap::Tap& tap, Clock& clock) : m_clock(clock)
    {
        setRate(0);
        tap.observe(this, [this, &server](trace::Entry entry, const trace::Opening& connection) {
            if (!connection.simulator)
                return;
            notice(entry);
            entry.time = std::chrono::microseconds(m_clock.now()).count();
            postTo(&server, [&server, entry, bytes = entry.data.toByteArray()]() mutable {
                entry.data = bytes;
                emit server.passed(entry);
            });
        });
        // A fault that takes the reply is meant to cost time.
        connect(&tap.faults(), &tap::Faults::changed, this, [this, &tap] {
            qint64 hits = 0;
            for (const tap::Fault& fault : tap.faults().list())
                hits += fault.hits;
            const bool hasFired = hits > m_hits;
            m_hits = hits;
            if (hasFired)
                setAwaitingPage(false);
        });
    }

    void setRate(double rate)
    {
        m_rate = rate;
        setAwaitingPage(m_awaitingPage);
    }

private:
    void notice(const trace::Entry& entry)
    {
        const FrameType type = trace::frameTypeOf(entry);
        if (isBridgeRequest(type) && entry.wasDelivered())
            setAwaitingPage(true);
        else if (!entry.isFrame() || (isBridgeReply(type) && entry.mark == trace::Mark::None))
            setAwaitingPage(false);
    }

    void setAwaitingPage(bool awaiting)
    {
        m_awaitingPage = awaiting;
        m_clock.setRate(awaiting ? 0 : m_rate);
    }

    Clock& m_clock;
    double m_rate = 0;
    bool m_awaitingPage = false;
    qint64 m_hits = 0;
};

ScratchServer::ScratchServer() = default;

Result<std::unique_ptr<ScratchServer>> ScratchServer::open(const QString& workspacePath)
{
    std::unique_ptr<ScratchServer> server(new ScratchServer);
    if (!server->m_folder.isValid())
        return Error{tr("A temporary folder cannot be made: %1").arg(server->m_folder.errorString())};
    auto opened = host::Station::open(
        {.workspacePath = workspacePath, .dataFolder = server->m_folder.path(), .mayStartCommands = false});
    if (!opened)
        return opened.error();
    server->m_station = std::move(*opened);
    host::Station& station = *server->m_station;
    station.runAndWait(
        [&] { server->m_timekeeper = std::make_unique<Timekeeper>(*server, station.tap(), station.scenarioClock()); });
    const auto url = station.listen({"127.0.0.1", 0});
    if (!url)
        return Error{url.error().message};
    server->m_url = *url;
    return server;
}

ScratchServer::~ScratchServer()
{
    if (m_station)
        m_station->runAndWait([this] { m_timekeeper.reset(); });
}

QString ScratchServer::caFile() const
{
    const workspace::Workspace& workspace = *m_station->workspace();
    return workspace.listen.tls ? workspace.resolve(workspace.listen.tls->certificate) : QString();
}

void ScratchServer::setRate(double rate)
{
    m_station->post([this, rate] { m_timekeeper->setRate(rate); });
}

void ScratchServer::arm(const workspace::FaultRule& rule)
{
    // Only a rule that does not compile can be refused, and loading the demo has ruled that out.
    m_station->post([this, rule] { std::ignore = m_station->tap().faults().put(rule); });
}

} // namespace drawbridge::demo
