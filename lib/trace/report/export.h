#pragma once

// A trace in any of the formats that it leaves Drawbridge in. These block, so a window calls them from a BackgroundJob.

#include "lib/trace/exchange/exchange.h"
#include "lib/trace/index/snapshot.h"

namespace drawbridge::report {

enum class Format { Jsonl, Har, Html, Otlp };

constexpr auto enumNames(Format)
{
    using enum Format;
    return std::to_array<Name<Format>>({{Jsonl, "jsonl"}, {Har, "har"}, {Html, "html"}, {Otlp, "otlp"}});
}

/// Whether the format tells of whole turns, and so has the agent's work unless a selection leaves it out.
constexpr bool isOfTurns(Format format)
{
    return format == Format::Html || format == Format::Otlp;
}

struct ExportJob {
    Format format = Format::Jsonl;
    widget::Dialect dialect;
    /// Empty for the whole trace.
    trace::Selection selection;
    trace::Progress progress;
};

Result<void> write(trace::Recording& recording, const ExportJob& job, QIODevice& out);

/// Writes these rows, or else the whole recording. A failure leaves an earlier `file` as it was.
Result<void> exportRows(const traceindex::Snapshot& snapshot, const std::optional<QList<traceindex::RowRange>>& rows,
                        Format format, const QString& file, const trace::Progress& progress);

} // namespace drawbridge::report
