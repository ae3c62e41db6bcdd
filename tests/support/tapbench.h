#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/core/worker.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/shelf.h"
#include "lib/trace/tap/tap.h"
#include "tests/support/entries.h"
#include "tests/support/peers.h"

namespace drawbridge::testing {

/// A tap with its recording, and a server whose sockets pass through it. Its clock moves only when advanced.
class TapBench
{
public:
    TapBench()
    {
        clock.setRate(0);
        const auto upgrade = [this](std::unique_ptr<transport::Upgrade> offer) {
            servers.push_back(std::make_unique<Peer>(tap.wrap(offer->accept({}), trace::Vantage::Server)));
        };
        m_listener = std::move(*transport::Listener::open({}, {upgrade, {}}));
        QObject::connect(recorder.get(), &trace::Recorder::committed, &tap,
                         [this](qint64 count) { m_committed = count; });
        tap.observe(m_listener.get(), [this](const trace::Entry&, const trace::Opening&) { ++m_recorded; });
    }

    QUrl url(const QString& target = "/ws") const { return {"ws" + m_listener->url().toString().mid(4) + target}; }

    /// Connects `client`, and gives the server's end.
    Peer& connect()
    {
        client = connectTo({url()});
        return *servers.back();
    }

    void arm(const char* match, workspace::FaultAction action, std::optional<int> nth = {})
    {
        QVERIFY(tap.faults().put({.match = match, .nth = nth, .action = action, .delay = Millis(100)}));
    }

    tap::HeldFrame nextHeld()
    {
        waitFor([this] { return !tap.status().held.isEmpty(); }, "a held frame");
        return tap.status().held.value(0);
    }

    /// The recording so far.
    QStringList lines()
    {
        waitFor([this] { return m_committed == m_recorded; }, "the commit");
        return entryLines(recorder->path());
    }

    Worker writer{"writer"};
    Clock clock;
    std::unique_ptr<trace::Recorder> recorder =
        std::move(*trace::Recorder::create(trace::Shelf(scratchFolder()).newPath(), {}, writer));
    tap::Tap tap{*recorder, clock};
    std::vector<std::unique_ptr<Peer>> servers;
    std::unique_ptr<Peer> client;

private:
    std::unique_ptr<transport::Listener> m_listener;
    qint64 m_recorded = 0;
    qint64 m_committed = 0;
};

} // namespace drawbridge::testing
