#include "lib/base/sqlite/checkpointer.h"

namespace drawbridge {

using namespace std::chrono_literals;

Checkpointer::Checkpointer(Database& writer, std::unique_ptr<Database> own) : m_database(std::move(own))
{
    // Failures are dropped throughout this file. The writer's own checkpoints then do the job, and it is the writer
    // that reports a failing disk.
    std::ignore = guarded([&] { writer.script("PRAGMA wal_autocheckpoint = 16384"); });
    // Emptying the log holds up the writer, so it must not wait long for a reader.
    std::ignore = guarded([&] { m_database->script("PRAGMA busy_timeout = 5"); });
    m_soon.setSingleShot(true);
    m_soon.setInterval(250ms);
    m_soon.callOnTimeout(m_thread.context(), [this] { foldLog(); });
    m_soon.callOnTimeout(&m_quiet, qOverload<>(&QTimer::start));
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(500ms);
    m_quiet.callOnTimeout(m_thread.context(), [this] { emptyLog(); });
}

void Checkpointer::noteCommit()
{
    if (m_soon.isActive())
        return;
    m_soon.start();
    m_quiet.stop();
}

void Checkpointer::foldLog()
{
    constexpr auto longestBetweenEmptyings = 60s;
    std::ignore = guarded([this] { m_database->run("PRAGMA wal_checkpoint(PASSIVE)"); });
    if (!m_dueBy)
        m_dueBy = QDeadlineTimer(longestBetweenEmptyings);
    if (m_dueBy->hasExpired())
        emptyLog();
}

void Checkpointer::emptyLog()
{
    m_dueBy.reset();
    bool wasInUse = false;
    std::ignore = guarded([&] {
        Rows result = m_database->query("PRAGMA wal_checkpoint(TRUNCATE)");
        wasInUse = result.next() && result.integer(0) != 0;
    });
    // Noting a commit starts the timers again, and so brings another try.
    if (wasInUse)
        postTo(&m_quiet, [this] { noteCommit(); });
}

} // namespace drawbridge
