#pragma once

#include "lib/runtime/demo/performance.h"
#include "ui/present/video/camera.h"
#include "ui/present/video/videoencoder.h"

namespace drawbridge::ui {

/// Films demos one after another into one file, from the event loop. Destroying it cancels it, and leaves whatever was
/// at the path as it was.
class VideoExport : public QObject
{
    Q_OBJECT
public:
    static constexpr std::chrono::minutes longest{120};

    /// There must be at least one piece.
    static Result<std::unique_ptr<VideoExport>> start(QList<demo::Piece> pieces, const QString& path,
                                                      const VideoOptions& options);
    ~VideoExport() override;

    /// Of what has been filmed so far.
    Millis length() const { return m_length; }

signals:
    void progressed(int percent);
    /// Comes once.
    void ended(const drawbridge::Result<void>& outcome);

private:
    VideoExport(QList<demo::Piece> pieces, const VideoOptions& options, std::unique_ptr<VideoEncoder> encoder);

    Result<void> beginPiece();
    void filmFrame();
    void reportProgress();
    void end(const Result<void>& outcome);

    QList<demo::Piece> m_pieces;
    VideoOptions m_options;
    std::unique_ptr<VideoEncoder> m_encoder;
    qsizetype m_current = 0;
    std::unique_ptr<demo::Performance> m_performance;
    std::unique_ptr<Camera> m_camera;
    QTimer m_beat;
    Millis m_length{0};
    int m_percent = 0;
    bool m_hasEnded = false;
};

} // namespace drawbridge::ui
