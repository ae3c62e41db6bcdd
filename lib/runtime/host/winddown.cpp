#include "lib/runtime/host/winddown.h"

#include "lib/base/transport/stream.h"
#include "lib/runtime/host/wholeserver.h"
#include "lib/server/engine/turn.h"
#include "lib/trace/tap/tap.h"

namespace drawbridge::host {
namespace {

constexpr Millis lookInterval{10};
/// For a slow reader to take the end of its answer.
constexpr Millis timeForSending{3000};
/// For clients to hear that their answers were interrupted.
constexpr Millis timeForLastWords{250};

} // namespace

WindDown::WindDown(WholeServer* server, tap::Tap& tap, Clock& clock, std::function<void()> done)
    : m_server(server), m_tap(tap), m_clock(clock), m_done(std::move(done)), m_poll(clock), m_deadline(clock)
{
    if (m_server)
        m_server->windDown();
    emit m_tap.windingDown();
    m_deadline.start(timeForWork, [this] { interrupt(); });
    lookLater();
}

bool WindDown::isWorking() const
{
    return m_tap.isRelaying() || (m_server && !m_server->engine().workingTurns().isEmpty());
}

/// A session's events are sent only once they are committed, so each look waits for that.
void WindDown::lookLater()
{
    m_poll.start(lookInterval, [this] {
        if (m_server)
            m_server->engine().store().confirm(&m_context, [this](const Result<void>&) { look(); });
        else
            look();
    });
}

void WindDown::look()
{
    if (!m_done)
        return;
    if (isWorking()) {
        m_idleSince.reset();
    } else if (!m_idleSince) {
        // The last turn may have ended after that commit, so one more look is due.
        m_idleSince = m_clock.now();
    } else if (!transport::Stream::isAnyBehind() || m_clock.now() - *m_idleSince >= timeForSending) {
        return finish();
    }
    lookLater();
}

void WindDown::interrupt()
{
    if (m_server) {
        for (engine::Turn* turn : m_server->engine().workingTurns())
            turn->finish(engine::Ending::Interrupted, "The server stopped during this turn.");
    }
    m_deadline.start(timeForLastWords, [this] { finish(); });
}

void WindDown::finish()
{
    m_poll.stop();
    m_deadline.stop();
    const std::function<void()> done = std::exchange(m_done, nullptr);
    done();
}

} // namespace drawbridge::host
