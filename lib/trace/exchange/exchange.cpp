#include "lib/trace/exchange/exchange.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/trace/exchange/formats.h"
#include "lib/trace/masking/masker.h"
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
        if (const Result<void> read = isRecording(file) ? readRecording(file, sink) : readText(file, sink); !read)
            return read;
        if (!m_outcome)
            return m_outcome;
        if (!m_hasFrame)
            return Error{tr("%1: it holds no frames").arg(file)};
        return m_packer.isEmpty() ? Result<void>() : m_target.append(m_packer.take());
    }

private:
    bool take(const Entry& entry, double done)
    {
        if (entry.data.size() > maxFrameSize) {
            m_outcome = Error{tr("A frame is larger than the limit of %1 MiB.").arg(maxFrameSize >> 20)};
            return false;
        }
        m_hasFrame = m_hasFrame || entry.isFrame();
        m_packer.append(m_masker.masked(entry));
        if (!m_packer.isFull())
            return true;
        m_outcome =
            m_progress && !m_progress(done) ? Error{tr("The import was cancelled.")} : m_target.append(m_packer.take());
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
        const Result<void> outcome = [&]() -> Result<void> {
            QFile file(path);
            if (!file.open(QIODevice::ReadOnly))
                return Error{file.errorString()};
            // A pipe cannot be mapped.
            const uchar* mapped = file.map(0, file.size());
            QByteArray piped;
            while (!mapped && piped.size() <= maxFileSize && mayBeJson(piped)) {
                const QByteArray piece = file.read(1 << 20);
                if (piece.isEmpty())
                    break;
                piped += piece;
            }
            return parse(mapped ? QByteArrayView(mapped, file.size()) : piped, QFileInfo(path).path(), sink);
        }();
        return outcome ? outcome : Error{path + ": " + outcome.error().message};
    }

    static Result<void> parse(QByteArrayView text, const QString& folder, const EntrySink& sink)
    {
        if (text.size() > maxFileSize)
            return fileTooLarge();
        if (text.startsWith("PK\x03\x04") || text.startsWith("\x1f\x8b"))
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
    Result<void> m_outcome;
};

} // namespace

bool isRecording(const QString& file)
{
    QFile device(file);
    return QFileInfo(file).isFile() && device.open(QIODevice::ReadOnly) && device.read(15) == "SQLite format 3";
}

Result<void> importTrace(const QString& file, const QString& path, Secrets secrets, const Progress& progress,
                         const widget::Dialect& dialect)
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
    Result<void> outcome = Importer(**target, masker, progress).run(file);
    target->reset();
    if (!outcome)
        std::ignore = RecordingFile::remove(path);
    return outcome;
}

Result<void> exportTrace(Recording& recording, Format format, QIODevice& out, const Selection& selection,
                         const Progress& progress)
{
    ExportOutput output(out, progress);
    const Result<void> outcome = (format == Format::Har ? writeHar : writeJsonl)(recording, selection, output);
    const Result<void> finished = output.finish();
    return outcome ? finished : outcome.error();
}

} // namespace drawbridge::trace
