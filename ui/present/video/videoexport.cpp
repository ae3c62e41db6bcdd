#include "ui/present/video/videoexport.h"

#include "ui/present/logo.h"

namespace drawbridge::ui {

Result<std::unique_ptr<VideoExport>> VideoExport::start(QList<demo::Piece> pieces, const QString& path,
                                                        const VideoOptions& options)
{
    auto encoder = VideoEncoder::open(path, options.size);
    if (!encoder)
        return encoder.error();
    std::unique_ptr<VideoExport> video(new VideoExport(std::move(pieces), options, std::move(*encoder)));
    if (const Result<void> begun = video->beginPiece(); !begun)
        return begun.error();
    return video;
}

VideoExport::VideoExport(QList<demo::Piece> pieces, const VideoOptions& options, std::unique_ptr<VideoEncoder> encoder)
    : m_pieces(std::move(pieces)), m_options(options), m_encoder(std::move(encoder))
{
    connect(m_encoder.get(), &VideoEncoder::ended, this, &VideoExport::end);
    connect(&m_beat, &QTimer::timeout, this, &VideoExport::filmFrame);
    m_beat.setTimerType(Qt::PreciseTimer);
    m_beat.start(1);
}

VideoExport::~VideoExport() = default;

Result<void> VideoExport::beginPiece()
{
    auto begun = m_pieces[m_current].begin();
    if (!begun)
        return begun.error();
    m_performance = std::move(*begun);
    const Result<QImage> logo = readLogo(m_performance->brand().logo);
    if (!logo)
        return logo.error();
    connect(m_performance.get(), &demo::Performance::failed, this, [this](const QString& why) { end(Error{why}); });
    m_camera = std::make_unique<Camera>(*m_performance, *logo, m_options);
    return {};
}

void VideoExport::filmFrame()
{
    if (const QString problem = m_camera->problem(); !problem.isEmpty())
        return end(Error{problem});
    if (m_length > longest)
        return end(Error{tr("A video can last at most %1 minutes.").arg(longest.count())});
    if (m_encoder->isBehind() || !m_camera->isSteady())
        return;
    if (const QImage picture = m_camera->takePicture(); !picture.isNull())
        m_encoder->add(picture, m_length);
    m_length += m_encoder->frameTime();
    m_camera->advance(m_encoder->frameTime());
    reportProgress();
    if (!m_camera->hasEnded())
        return;

    m_camera.reset();
    m_performance.reset();
    ++m_current;
    if (m_current == m_pieces.size()) {
        m_beat.stop();
        m_encoder->finish(m_length);
    } else if (const Result<void> begun = beginPiece(); !begun) {
        end(begun);
    }
}

void VideoExport::reportProgress()
{
    const int percent = int(100 * (double(m_current) + m_camera->progress()) / double(m_pieces.size()));
    if (percent <= m_percent)
        return;
    m_percent = percent;
    emit progressed(percent);
}

void VideoExport::end(const Result<void>& outcome)
{
    m_beat.stop();
    if (!std::exchange(m_hasEnded, true))
        emit ended(outcome);
}

} // namespace drawbridge::ui
