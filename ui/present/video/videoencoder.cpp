#include "ui/present/video/videoencoder.h"

#include "lib/base/core/system.h"
#include "ui/present/video/matroska.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace drawbridge::ui {
namespace {

constexpr auto encodedName = "video";

QStringList ffmpegArguments(const QString& line)
{
    return ("-nostdin -loglevel error " + line).split(' ');
}

QList<QStringList> passesForMp4()
{
    // A still picture is converted once, and only then repeated for the steady rate that every player takes.
    return {ffmpegArguments(QString("-f matroska -i pipe:0 -vf scale=out_color_matrix=bt709,format=yuv420p,fps=25 "
                                    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 "
                                    "-c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4 %1")
                                .arg(encodedName))};
}

QList<QStringList> passesForGif()
{
    // The palette is known only at the end, and in one pass ffmpeg would keep every picture in memory until then.
    return {ffmpegArguments("-f matroska -i pipe:0 -vsync vfr -c:v qtrle -pix_fmt rgb24 -g 10000 pictures.mov "
                            "-vf palettegen=stats_mode=diff -update 1 palette.png"),
            ffmpegArguments(QString("-i pictures.mov -i palette.png -vsync vfr "
                                    "-lavfi paletteuse=dither=none:diff_mode=rectangle -final_delay 8 -f gif %1")
                                .arg(encodedName))};
}

} // namespace

Result<QString> VideoEncoder::findFfmpeg()
{
    const QString named = qEnvironmentVariable("DRAWBRIDGE_FFMPEG", "ffmpeg");
    const QString found =
        QStandardPaths::findExecutable(named.contains('/') ? QFileInfo(named).absoluteFilePath() : named);
    if (found.isEmpty()) {
        return Error{tr("A video needs ffmpeg, which was not found. Install it (on Debian: sudo apt install ffmpeg), "
                        "or set DRAWBRIDGE_FFMPEG to its path.")};
    }
    return found;
}

Result<std::unique_ptr<VideoEncoder>> VideoEncoder::open(const QString& path, QSize size)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"mp4" && suffix != u"gif")
        return Error{tr("A video's name must end in .mp4 or .gif, which %1 does not.").arg(path)};
    const Result<QString> program = findFfmpeg();
    if (!program)
        return program.error();
    std::unique_ptr<VideoEncoder> encoder(new VideoEncoder(path, suffix == u"gif" ? Format::Gif : Format::Mp4));
    if (!encoder->m_folder.isValid())
        return Error{tr("A temporary folder cannot be made: %1").arg(encoder->m_folder.errorString())};
    if (const Result<void> opened = encoder->m_file.open(); !opened)
        return opened.error();
    encoder->m_ffmpeg.setProgram(*program);
    encoder->runNextPass();
    encoder->m_ffmpeg.write(matroska::startOfStream(size, encoder->frameTime()));
    return encoder;
}

VideoEncoder::VideoEncoder(const QString& path, Format format)
    : m_format(format), m_file(path), m_passes(format == Format::Gif ? passesForGif() : passesForMp4())
{
    m_ffmpeg.setWorkingDirectory(m_folder.path());
    m_ffmpeg.setStandardOutputFile(QProcess::nullDevice());
    m_ffmpeg.setChildProcessModifier(system::leaveTerminal);
    connect(&m_ffmpeg, &QProcess::finished, this, &VideoEncoder::onPassEnded);
    // Queued, since a start can fail before anybody listens.
    connect(
        &m_ffmpeg, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                emit ended(Error{tr("ffmpeg has failed: %1").arg(m_ffmpeg.errorString())});
        },
        Qt::QueuedConnection);
}

VideoEncoder::~VideoEncoder()
{
    m_ffmpeg.disconnect(this);
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

Millis VideoEncoder::frameTime() const
{
    return Millis(m_format == Format::Gif ? 80 : 40);
}

bool VideoEncoder::isBehind() const
{
    constexpr qint64 mostWaitingBytes = 32 << 20;
    return m_ffmpeg.bytesToWrite() > mostWaitingBytes;
}

void VideoEncoder::add(const QImage& picture, Millis time)
{
    m_last = picture.convertToFormat(matroska::pixelFormat);
    m_ffmpeg.write(matroska::startOfPicture(time, m_last.sizeInBytes()));
    m_ffmpeg.write(reinterpret_cast<const char*>(m_last.constBits()), m_last.sizeInBytes());
}

void VideoEncoder::finish(Millis time)
{
    add(m_last, time);
    m_hasAllPictures = true;
    m_ffmpeg.closeWriteChannel();
}

void VideoEncoder::runNextPass()
{
    m_ffmpeg.setArguments(m_passes.takeFirst());
    m_ffmpeg.start();
}

void VideoEncoder::onPassEnded()
{
    const bool hasSucceeded = m_ffmpeg.exitStatus() == QProcess::NormalExit && m_ffmpeg.exitCode() == 0;
    if (!hasSucceeded || !m_hasAllPictures) {
        constexpr qsizetype mostWords = 400;
        const QString words = QString::fromUtf8(m_ffmpeg.readAllStandardError()).trimmed().right(mostWords);
        emit ended(Error{tr("ffmpeg has failed: %1").arg(words.isEmpty() ? tr("it gave no reason.") : words)});
    } else if (m_passes.isEmpty()) {
        emit ended(save());
    } else {
        runNextPass();
    }
}

Result<void> VideoEncoder::save()
{
    constexpr qint64 pieceBytes = 1 << 20;
    QFile encoded(m_folder.filePath(encodedName));
    const bool isOpen = encoded.open(QIODevice::ReadOnly);
    while (isOpen && !encoded.atEnd() && encoded.error() == QFile::NoError)
        m_file.device().write(encoded.read(pieceBytes));
    if (encoded.error() != QFile::NoError)
        return Error{tr("ffmpeg has failed: %1").arg(encoded.errorString())};
    return m_file.commit();
}

} // namespace drawbridge::ui
