#include "store/checkpointer.h"

namespace drawbridge::store {

Checkpointer::Checkpointer(Database& writer, std::unique_ptr<Database> own) : m_database(std::move(own))
{
    // If either fails, the writer's own checkpoints do the job, and it is the writer that reports a failing disk.
    guarded([&] { writer.script("PRAGMA wal_autocheckpoint = 16384"); });
    m_soon.callOnTimeout(m_thread.context(),
                         [this] { guarded([this] { m_database->run("PRAGMA wal_checkpoint(PASSIVE)"); }); });
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
}

void Checkpointer::noteCommit()
{
    if (!m_soon.isActive())
        m_soon.start();
}

} // namespace drawbridge::store
