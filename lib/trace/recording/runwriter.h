#pragma once

#include "lib/trace/recording/openconnections.h"
#include "lib/trace/recording/parts.h"
#include "lib/trace/recording/recordingfile.h"

namespace drawbridge::trace {

/// Writes one run's blocks to its parts, and prunes their folder to a budget as they grow. It waits for the disk, and
/// is for one thread at a time.
class RunWriter
{
public:
    static Result<std::unique_ptr<RunWriter>> create(const QString& path, const About& about);

    void setBudget(qint64 bytes);
    /// While it is stopped, the block is lost.
    void append(const PackedBlock& block);
    /// Goes on in a new part, if it is stopped and there is room now.
    void resume();

    /// An error while it is stopped.
    const Result<void>& health() const { return m_health; }
    /// The earliest part from which the run can be read up to now.
    const QString& firstPath() const { return m_firstPath; }

private:
    RunWriter(std::unique_ptr<RecordingFile> file, About about);

    qint64 partBytes() const;
    Result<void> write(PackedBlock block, const RecordingFile::Totals& added);
    Result<void> beginNextPart(const OpenConnections& open);
    void pruneIfGrown();
    void findFirstPath();

    About m_about;
    qint64 m_budget = defaultRecordingBudget;
    QString m_firstPath;
    /// Kept while it is stopped too, so that the run still counts as live.
    std::unique_ptr<RecordingFile> m_file;
    RecordingFile::Totals m_inPart;
    /// The totals of all the blocks that were given, written or not.
    RecordingFile::Totals m_given;
    qint64 m_bytesAtPartStart = 0;
    /// The size of this part when the folder was last pruned; empty if it was made since.
    std::optional<qint64> m_bytesAtPruning = 0;
    OpenConnections m_open;
    /// The connections that were open when recording stopped.
    OpenConnections m_openAtStop;
    Result<void> m_health;
};

} // namespace drawbridge::trace
