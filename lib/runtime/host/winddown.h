#pragma once

#include "lib/base/core/clock.h"

namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::host {

class WholeServer;

/// Stops a server, and the proxies on its tap, from taking new work, and waits for what is under way to reach its
/// clients. It belongs to the wire thread.
class WindDown
{
public:
    /// Answers that are still running then are ended as interrupted.
    static constexpr Millis timeForWork{25'000};

    /// `server` is null for a proxy. `done` is called once, from the event loop.
    WindDown(WholeServer* server, tap::Tap& tap, Clock& clock, std::function<void()> done);

private:
    bool isWorking() const;
    void lookLater();
    void look();
    void interrupt();
    void finish();

    WholeServer* m_server;
    tap::Tap& m_tap;
    Clock& m_clock;
    std::function<void()> m_done;
    /// Empty while there is work.
    std::optional<Millis> m_idleSince;
    Timer m_poll;
    Timer m_deadline;
    QObject m_context;
};

} // namespace drawbridge::host
