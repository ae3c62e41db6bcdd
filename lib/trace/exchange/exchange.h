#pragma once

// Import and export. Both block, so a window calls them on a thread of their own.

#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/recording/recording.h"

class QIODevice;

namespace drawbridge::trace {

enum class Format { Jsonl, Har };

constexpr auto enumNames(Format)
{
    return std::to_array<Name<Format>>({{Format::Jsonl, "jsonl"}, {Format::Har, "har"}});
}

/// Hears now and then how much is done, from 0 to 1, and gives false to cancel, which ends the job with a failure.
using Progress = std::function<bool(double done)>;
/// Which frames to export. It is asked once for each frame, in order. JSONL asks for each span too, and
/// without a selection has none.
using Selection = std::function<bool(qint64 number, const Entry& entry)>;

/// Hears of what was wrong with a file that was imported all the same.
using Warning = std::function<void(const QString& message)>;

/// True when `file` can be given to Recording::open() as it is.
bool isRecording(const QString& file);

/// Makes a new recording at `path` from a HAR file, a JSONL file or another recording, told apart by their content.
/// A file with no frames is a failure, and a failure leaves nothing behind.
Result<void> importTrace(const QString& file, const QString& path, Secrets secrets, const Progress& progress = {},
                         const widget::Dialect& dialect = {}, const Warning& warn = {});

/// Opens a recording or a trace file with its secrets masked. A trace file is first imported to `importPath`.
Result<std::unique_ptr<Recording>> openMasked(const QString& file, const QString& importPath,
                                              const widget::Dialect& dialect, const Progress& progress = {});

/// Writes the selected frames; all of them without a selection.
Result<void> exportTrace(Recording& recording, Format format, QIODevice& out, const Selection& selection = {},
                         const Progress& progress = {});

} // namespace drawbridge::trace
