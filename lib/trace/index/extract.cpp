#include "lib/trace/index/extract.h"

#include "lib/base/files/safesave.h"
#include "lib/trace/index/summary.h"

#include <QCoreApplication>

namespace drawbridge::traceindex {
namespace {

struct Extract {
    Q_DECLARE_TR_FUNCTIONS(drawbridge::traceindex::Extract)
};

QByteArray asJson(const trace::Entry& entry)
{
    QByteArray bytes = entry.data.toByteArray();
    if (entry.binary)
        return '"' + bytes.toBase64() + '"';
    return Json::parse(bytes) ? bytes : Json(QString::fromUtf8(bytes)).compact();
}

} // namespace

Result<QByteArray> clipRows(const Snapshot& snapshot, const QList<RowRange>& rows, Clip clip)
{
    const Result<std::unique_ptr<trace::Recording>> recording = snapshot.source().open();
    if (!recording)
        return recording.error();
    const std::vector<bool> chosen = snapshot.entriesOf(rows);
    QByteArray out;
    int count = 0;
    for (int number = 0; number < snapshot.catalog.size(); ++number) {
        if (!chosen[number])
            continue;
        const Result<trace::Entry> entry = (*recording)->at(number);
        if (!entry)
            return entry.error();
        if (clip == Clip::Json)
            out += (count++ > 0 ? ",\n" : "") + asJson(*entry);
        else if (isStreamed(snapshot.catalog.stretchOf(number).facts.type))
            out += streamedText(*entry).toUtf8();
        if (out.size() > maxClipboardBytes) {
            return Error{Extract::tr("The selection is over %1 MiB, which is too much for the clipboard. Export it "
                                     "instead.")
                             .arg(maxClipboardBytes >> 20)};
        }
    }
    return count > 1 ? "[\n" + out + "\n]" : out;
}

Result<void> saveFromRecording(const RecordingSource& source, const QString& file,
                               const std::function<Result<void>(trace::Recording&, QIODevice&)>& write)
{
    const Result<std::unique_ptr<trace::Recording>> recording = source.open();
    if (!recording)
        return recording.error();
    SafeSave out(file);
    if (const Result<void> opened = out.open(); !opened)
        return opened;
    if (const Result<void> written = write(**recording, out.device()); !written)
        return written;
    return out.commit();
}

Result<void> saveMade(const RecordingSource& source, const QString& file, const FileMaker& make)
{
    return saveFromRecording(source, file, [&](trace::Recording& recording, QIODevice& out) -> Result<void> {
        const Result<QByteArray> text = make(recording);
        if (!text)
            return text.error();
        // A SafeSave tells of a failed write when it is committed.
        out.write(*text);
        return {};
    });
}

} // namespace drawbridge::traceindex
