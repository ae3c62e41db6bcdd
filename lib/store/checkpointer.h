#pragma once

#include "base/worker.h"
#include "store/sqlite.h"

#include <QTimer>

namespace drawbridge::store {

/// Folds the write-ahead log into the file on a thread of its own. A checkpoint waits for the disk, and on the writer's
/// thread every turn would wait with it.
class Checkpointer
{
public:
    /// The writer then checkpoints only a log that has grown to 64 MiB, and finds most of that work done.
    Checkpointer(Database& writer, std::unique_ptr<Database> own);

    void noteCommit();

private:
    std::unique_ptr<Database> m_database;
    QTimer m_soon;
    Worker m_thread{"checkpoint"};
};

} // namespace drawbridge::store
