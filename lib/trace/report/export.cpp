#include "lib/trace/report/export.h"

#include "lib/trace/index/extract.h"
#include "lib/trace/report/writers.h"

namespace drawbridge::report {
namespace {

/// A later frame can add a finding to an earlier one, so the whole trace is read before anything is written.
Result<void> writeTurns(trace::Recording& recording, const ExportJob& job, trace::ExportOutput& out)
{
    traceindex::Cataloguer cataloguer(job.dialect);
    std::vector<bool> chosen;
    const auto total = double(recording.entryCount());
    const Result<void> read = recording.scan([&](qint64 number, const trace::Entry& entry) {
        cataloguer.add(entry);
        chosen.push_back(!job.selection || (!entry.isNote() && job.selection(number, entry)));
        return out.advance(double(number) / total / 2);
    });
    // A scan that was cut short has been cancelled, which the output tells.
    if (!read || cataloguer.size() < recording.entryCount())
        return read;
    cataloguer.finish();
    const ReadTrace trace{recording, job.dialect, cataloguer.catalog(), std::move(chosen)};
    return job.format == Format::Html ? writeHtml(trace, out) : writeOtlp(trace, out);
}

} // namespace

Result<void> write(trace::Recording& recording, const ExportJob& job, QIODevice& out)
{
    if (!isOfTurns(job.format)) {
        const auto format = job.format == Format::Har ? trace::Format::Har : trace::Format::Jsonl;
        return trace::exportTrace(recording, format, out, job.selection, job.progress);
    }
    trace::ExportOutput output(out, job.progress);
    const Result<void> read = writeTurns(recording, job, output);
    const Result<void> written = output.finish();
    return read ? written : read;
}

Result<void> exportRows(const traceindex::Snapshot& snapshot, const std::optional<QList<traceindex::RowRange>>& rows,
                        Format format, const QString& file, const trace::Progress& progress)
{
    ExportJob job{.format = format, .progress = progress};
    if (snapshot.dialect)
        job.dialect = *snapshot.dialect;
    if (rows) {
        job.selection = [chosen = snapshot.entriesOf(*rows)](qint64 number, const trace::Entry&) {
            return number < std::ssize(chosen) && chosen[number];
        };
    }
    return traceindex::saveFromRecording(snapshot.source(), file, [&](trace::Recording& recording, QIODevice& out) {
        return write(recording, job, out);
    });
}

} // namespace drawbridge::report
