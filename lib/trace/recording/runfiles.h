#pragma once

#include "lib/trace/recording/recordingfile.h"

namespace drawbridge::trace {

/// A recording's file and the later parts of its run, as if they were one file whose entries are numbered from 0.
/// The parts stay open, so that pruning takes nothing from under a reader. For one thread at a time.
class RunFiles
{
public:
    static Result<std::unique_ptr<RunFiles>> open(const QString& path, Database::Access access);

    const QString& path() const { return m_parts.front().file->path(); }
    Result<About> about() { return m_parts.front().file->about(); }
    /// Also takes in the parts that have begun since the last call.
    Result<RecordingFile::Totals> totals();

    // As in RecordingFile.
    Result<void> load(qint64 number, Block& block);
    Result<void> rewrite(qint64 number, const std::function<void(Block&)>& edit);
    Result<void> scrub();

private:
    struct Part {
        std::unique_ptr<RecordingFile> file;
        /// The totals of the parts before it.
        RecordingFile::Totals before;
        /// This many of its first entries only repeat what the parts before it have told, and are passed over.
        qint64 repeated = 0;

        /// What to add to an entry's number in this part to get its number in the run.
        qint64 offset() const { return before.entries - repeated; }
    };

    const Part& partHolding(qint64 number) const;
    Result<RecordingFile::Totals> totalsOfOpenParts();
    /// False when there is none yet.
    Result<bool> openNextPart();

    Database::Access m_access = Database::Access::Read;
    std::vector<Part> m_parts;
};

} // namespace drawbridge::trace
