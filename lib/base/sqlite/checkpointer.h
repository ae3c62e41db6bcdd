#pragma once

#include "lib/base/core/worker.h"
#include "lib/base/sqlite/sqlite.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace drawbridge {

/// Folds the write-ahead log into the file on a thread of its own. A checkpoint waits for the disk, and on the writer's
/// thread every turn would wait with it.
/// The log also holds earlier versions of pages, with the credentials that have since been masked or deleted. So it is
/// emptied whenever the store falls quiet, and about once a minute while it does not.
class Checkpointer
{
public:
    /// `own` is a second connection to the writer's file.
    /// The writer then checkpoints only a log that has grown to 64 MiB, and finds most of that work done.
    Checkpointer(Database& writer, std::unique_ptr<Database> own);

    void noteCommit();

private:
    // These two, and the two members below them, belong to its own thread.
    void foldLog();
    void emptyLog();

    std::unique_ptr<Database> m_database;
    /// When the log must be emptied even though the store is busy.
    std::optional<QDeadlineTimer> m_dueBy;

    /// Runs from a commit until the log is folded.
    QTimer m_soon;
    /// Runs from then until the log is emptied, unless another commit comes.
    QTimer m_quiet;
    Worker m_thread{"checkpoint"};
};

} // namespace drawbridge
