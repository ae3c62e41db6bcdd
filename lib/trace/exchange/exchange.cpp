#include "lib/trace/exchange/exchange.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/trace/exchange/formats.h"
#include "lib/trace/masking/masker.h"
#include "lib/trace/masking/remasking.h"
#include "lib/trace/recording/recordingfile.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>

namespace drawbridge::trace {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// False when no more text can make it a trace, so that an endless pipe need not be read on.
bool mayBeJson(QByteArrayView start)
{
    JsonCursor cursor(start);
    const char first = cursor.peek();
    return cursor.isFinished() || first == '{' || first == '[' || first == byteOrderMark.front();
}

/// Masks the entries of a file, and writes them to a new recording.
class Importer
{
    Q_DECLARE_TR_FUNCTIONS(Trace)
public:
    static constexpr qsizetype maxFrameSize = 256 << 20;

    Importer(RecordingFile& target, Masker& masker, const Progress& progress)
        : m_target(target), m_masker(masker), m_progress(progress)
    {}

    Result<void> run(const QString& file)
    {
        const EntrySink sink = [this](const Entry& entry, double done) { return take(entry, done); };
        const Result<void> read = isRecording(file) ? readRecording(file, sink) : readText(file, sink);
        if (!read)
            return read;
        if (!m_outcome)
            return m_outcome;
        if (!m_hasFrame)
            return Error{tr("%1: it holds no frames").arg(file)};
        if (m_packer.isEmpty())
            return {};
        return m_target.append(m_packer.take());
    }

    /// How many frames came with no time.
    qint64 untimed() const { return m_untimed; }

private:
    bool take(const Entry& entry, double done)
    {
        if (entry.data.size() > maxFrameSize) {
            m_outcome = Error{tr("A frame is larger than the limit of %1 MiB.").arg(maxFrameSize >> 20)};
            return false;
        }
        m_hasFrame = m_hasFrame || entry.isFrame();
        if (entry.kind == EntryKind::Open)
            m_untimed += Opening::read(entry).untimed;
        m_packer.append(m_masker.masked(entry));
        if (!m_packer.isFull())
            return true;
        const bool isCancelled = m_progress && !m_progress(done);
        if (isCancelled)
            m_outcome = Error{tr("The import was cancelled.")};
        else
            m_outcome = m_target.append(m_packer.take());
        return bool(m_outcome);
    }

    static Result<void> readRecording(const QString& path, const EntrySink& sink)
    {
        const Result<std::unique_ptr<Recording>> source = Recording::open(path);
        if (!source)
            return source.error();
        const auto total = double((*source)->entryCount());
        return (*source)->scan([&](qint64 number, const Entry& entry) { return sink(entry, double(number) / total); });
    }

    static Result<void> readText(const QString& path, const EntrySink& sink)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return Error{path + ": " + file.errorString()};
        // A pipe cannot be mapped.
        const uchar* mapped = file.map(0, file.size());
        const QByteArray piped = mapped ? QByteArray() : readPipe(file);
        const QByteArrayView text = mapped ? QByteArrayView(mapped, file.size()) : QByteArrayView(piped);
        if (const Result<void> parsed = parse(text, QFileInfo(path).path(), sink); !parsed)
            return Error{path + ": " + parsed.error().message};
        return {};
    }

    /// Stops early at text that parse() is sure to refuse.
    static QByteArray readPipe(QFile& pipe)
    {
        QByteArray text;
        while (text.size() <= maxFileSize && mayBeJson(text)) {
            const QByteArray piece = pipe.read(1 << 20);
            if (piece.isEmpty())
                break;
            text += piece;
        }
        return text;
    }

    static Result<void> parse(QByteArrayView text, const QString& folder, const EntrySink& sink)
    {
        if (text.size() > maxFileSize)
            return fileTooLarge();
        const bool isZipOrGzip = text.startsWith("PK\x03\x04") || text.startsWith("\x1f\x8b");
        if (isZipOrGzip)
            return Error{tr("it is compressed. Unpack it, and open the HAR or JSONL file inside")};
        if (!text.isValidUtf8())
            return Error{tr("it is not UTF-8 text. Save it as UTF-8")};
        if (text.startsWith(byteOrderMark))
            text = text.sliced(byteOrderMark.size());
        return isHar(text) ? readHar(text, folder, sink) : readJsonl(text, sink);
    }

    RecordingFile& m_target;
    Masker& m_masker;
    const Progress& m_progress;
    BlockPacker m_packer;
    bool m_hasFrame = false;
    qint64 m_untimed = 0;
    Result<void> m_outcome;
};

} // namespace

bool isRecording(const QString& file)
{
    QFile device(file);
    return QFileInfo(file).isFile() && device.open(QIODevice::ReadOnly) && device.read(15) == "SQLite format 3";
}

Result<void> importTrace(const QString& file, const QString& path, Secrets secrets, const Progress& progress,
                         const widget::Dialect& dialect, const Warning& warn)
{
    const About about{.title = QFileInfo(file).fileName(),
                      .created = QDateTime::currentMSecsSinceEpoch(),
                      .imported = true,
                      .secrets = secrets};
    Result<std::unique_ptr<RecordingFile>> target = RecordingFile::create(path, about);
    if (!target)
        return target.error();
    Masker masker(secrets);
    masker.setDialect(dialect);
    Importer importer(**target, masker, progress);
    Result<void> imported = importer.run(file);
    if (imported && importer.untimed() > 0 && warn) {
        warn(QCoreApplication::translate("Trace", "%1: messages with no time: %2. Each has been given that of the one "
                                                  "before it, so their latencies and deadlines mean nothing.")
                 .arg(QFileInfo(file).fileName(), QString::number(importer.untimed())));
    }
    target->reset();
    // If the file cannot be removed, why the import failed is still the error to tell.
    if (!imported)
        std::ignore = RecordingFile::remove(path);
    return imported;
}

Result<std::unique_ptr<Recording>> openMasked(const QString& file, const QString& importPath,
                                              const widget::Dialect& dialect, const Progress& progress)
{
    // A recording may be older than the dialect, or have been made to keep its secrets.
    if (isRecording(file))
        return Recording::open(file, std::make_shared<Remasking>(dialect));
    if (const Result<void> imported = importTrace(file, importPath, Secrets::Mask, progress, dialect); !imported)
        return imported.error();
    return Recording::open(importPath);
}

Result<void> exportTrace(Recording& recording, Format format, QIODevice& out, const Selection& selection,
                         const Progress& progress)
{
    ExportOutput output(out, progress);
    const Result<void> read =
        format == Format::Har ? writeHar(recording, selection, output) : writeJsonl(recording, selection, output);
    const Result<void> written = output.finish();
    return read ? written : read;
}

} // namespace drawbridge::trace
