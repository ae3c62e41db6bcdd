#pragma once

// Takes rows out of a trace. These block, and open the recording for themselves: call them from a BackgroundJob.

#include "lib/trace/exchange/exchange.h"
#include "lib/trace/index/snapshot.h"

namespace drawbridge::traceindex {

constexpr qsizetype maxClipboardBytes = 32 << 20;

enum class Clip {
    /// One frame as it was sent, or an array of several. A frame that is not JSON becomes a string.
    Json,
    /// What the tokens and deltas spell.
    Text,
};

Result<QByteArray> clipRows(const Snapshot& snapshot, const QList<RowRange>& rows, Clip clip);

/// Fills a file from a recording. A failure leaves an earlier `file` as it was.
Result<void> saveFromRecording(const RecordingSource& source, const QString& file,
                               const std::function<Result<void>(trace::Recording&, QIODevice&)>& write);

using FileMaker = std::function<Result<QByteArray>(trace::Recording&)>;
/// Writes what is made from a recording, in the same way.
Result<void> saveMade(const RecordingSource& source, const QString& file, const FileMaker& make);

} // namespace drawbridge::traceindex
