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
        applyRate();
    }

    void holdAt(const QString& type)
    {
        m_holdAt = type.toUtf8();
        m_hasArrived = false;
        applyRate();
    }

    void advance(Millis span)
    {
        // A millisecond at a time, because any timer may send the frame that holds the clock.
        for (Millis passed{0}; passed < span && !isHeld(); ++passed)
            m_clock.advance(Millis(1));
    }

private:
    void notice(const trace::Entry& entry)
    {
        if (!m_holdAt.isEmpty() && trace::typeOf(entry) == m_holdAt) {
            m_hasArrived = true;
            applyRate();
        }
        const FrameType type = trace::frameTypeOf(entry);
        if (isBridgeRequest(type) && entry.wasDelivered())
            setAwaitingPage(true);
        else if (!entry.isFrame() || (isBridgeReply(type) && entry.mark == trace::Mark::None))
            setAwaitingPage(false);
    }

    void setAwaitingPage(bool awaiting)
    {
        m_awaitingPage = awaiting;
        applyRate();
    }

    bool isHeld() const { return m_awaitingPage || m_hasArrived; }
    void applyRate() { m_clock.setRate(isHeld() ? 0 : m_rate); }

    Clock& m_clock;
    double m_rate = 0;
    bool m_awaitingPage = false;
    QByteArray m_holdAt;
    bool m_hasArrived = false;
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

void ScratchServer::advance(Millis span)
{
    m_station->post([this, span] { m_timekeeper->advance(span); });
}

void ScratchServer::holdAt(const QString& type)
{
    m_station->post([this, type] { m_timekeeper->holdAt(type); });
}

void ScratchServer::arm(const workspace::FaultRule& rule)
{
    // Only a rule that does not compile can be refused, and loading the demo has ruled that out.
    m_station->post([this, rule] { std::ignore = m_station->tap().faults().put(rule); });
}

} // namespace drawbridge::demo
