#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/files/safesave.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace drawbridge::ui {

/// Turns pictures into an MP4 or a GIF, through the system's ffmpeg. The file is written whole or not at all, and
/// destroying the encoder ends ffmpeg.
class VideoEncoder : public QObject
{
    Q_OBJECT
public:
    /// What DRAWBRIDGE_FFMPEG names, or else the ffmpeg on the PATH. The error says what to install.
    static Result<QString> findFfmpeg();
    /// The path's suffix chooses the format. Both sides of `size` must be even.
    static Result<std::unique_ptr<VideoEncoder>> open(const QString& path, QSize size);
    ~VideoEncoder() override;

    /// Pictures' times must be multiples of this.
    Millis frameTime() const;
    /// Whether more pictures would only pile up in memory.
    bool isBehind() const;
    /// The picture shows from `time` until the next.
    void add(const QImage& picture, Millis time);
    /// The last picture shows until `time`.
    void finish(Millis time);

signals:
    void ended(const drawbridge::Result<void>& outcome);

private:
    enum class Format { Mp4, Gif };

    VideoEncoder(const QString& path, Format format);
    void runNextPass();
    void onPassEnded();
    Result<void> save();

    Format m_format;
    SafeSave m_file;
    /// ffmpeg works only in here, so no name of the user's is ever taken for an option or an address.
    QTemporaryDir m_folder;
    QProcess m_ffmpeg;
    /// The arguments of each run of ffmpeg that is still to come.
    QList<QStringList> m_passes;
    QImage m_last;
    bool m_hasAllPictures = false;
};

} // namespace drawbridge::ui
