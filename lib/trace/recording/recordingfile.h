#pragma once

#include "lib/base/sqlite/sqlite.h"
#include "lib/trace/entries/block.h"
#include "lib/trace/recording/recording.h"

#include <QDeadlineTimer>
#include <QLockFile>

namespace drawbridge::trace {

/// The database behind a recording, for one thread at a time. Every statement on it is here.
class RecordingFile
{
public:
    struct Totals {
        qint64 entries = 0;
        qint64 frames = 0;
    };

    /// The new file counts as live until this is destroyed.
    static Result<std::unique_ptr<RecordingFile>> create(const QString& path, const About& about);
    static Result<std::unique_ptr<RecordingFile>> open(const QString& path, Database::Access access);
    ~RecordingFile();

    /// Whether some process is writing it now.
    static bool isLive(const QString& path);
    /// Whether it is live, or its process ended without closing it.
    static bool isUnfinished(const QString& path);
    /// Includes the files that SQLite keeps beside it.
    static qint64 sizeOnDisk(const QString& path);
    static Result<void> remove(const QString& path);

    const QString& path() const { return m_path; }

    Result<About> about();
    Result<void> setPinned(bool pinned);
    Result<Totals> totals();
    /// The totals of the first block alone; nothing while there is no block.
    Result<std::optional<Totals>> firstTotals();
    /// Keeps the log that SQLite writes beside the file to about that size.
    Result<void> limitLog(qint64 bytes);
    /// Slow traffic comes in small blocks, which compress badly, so a run of them is later merged into one. A block
    /// that is loaded may therefore begin before the end of the one that was loaded last. The first block stays as it
    /// is.
    Result<void> append(const PackedBlock& block);
    /// Loads the block that holds that entry, lets `edit` change its data, and stores it. The old bytes are gone after
    /// scrub().
    Result<void> rewrite(qint64 number, const std::function<void(Block&)>& edit);
    Result<void> scrub();
    /// Loads the block that holds that entry.
    Result<void> load(qint64 number, Block& block);

private:
    Result<void> writeAbout(const About& about);
    bool isWorthMerging(const PackedBlock& block) const;
    // These two throw SqlError.
    void read(qint64 number, Block& block);
    void mergeBlocksAfter(qint64 entries);
    /// Commits all of `work` or none of it, and overwrites what that deletes.
    Result<void> change(const std::function<void()>& work);
    /// Puts the file's path in front of an error.
    Result<void> guarded(const std::function<void()>& work) const;

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    qint64 m_written = 0;
    /// The blocks after this many entries wait to be merged. Empty until the first block.
    std::optional<qint64> m_settledEntries;
    size_t m_bytesToMerge = 0;
    /// A block that comes before this is part of a stream that runs flat out.
    QDeadlineTimer m_flatOutUntil;
};

} // namespace drawbridge::trace
