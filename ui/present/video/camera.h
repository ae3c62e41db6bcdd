#pragma once

#include "lib/base/core/clock.h"

#include <QDeadlineTimer>
#include <QImage>

namespace drawbridge::demo {
class Performance;
}

namespace drawbridge::ui {

class StageView;

struct VideoOptions {
    QSize size{1280, 720};
    double speed = 1;
    bool showsStrip = true;
};

/// Films one performance on a stage that is on no screen. The performance's clocks move only by advance(), so no
/// frame is ever dropped, and a still scene costs next to no time.
class Camera : public QObject
{
    Q_OBJECT
public:
    /// The performance must not have begun, and must outlive the camera.
    Camera(demo::Performance& performance, const QImage& logo, const VideoOptions& options);
    ~Camera() override;

    /// False while what the last advance() set off may still be on its way to the stage.
    bool isSteady() const;
    /// Why a real page cannot be filmed. Empty while it can, or may yet load.
    QString problem();
    /// Null when the stage looks as it did in the last picture.
    QImage takePicture();
    /// Moves on by this much of the video.
    void advance(Millis span);
    bool hasEnded() const;
    /// From 0 to 1.
    double progress() const;

protected:
    bool eventFilter(QObject* stage, QEvent* event) override;

private:
    static constexpr Millis pagePatience{60'000};

    void watchRealPage();
    void waitAtLeast(Millis span);

    demo::Performance& m_performance;
    QSize m_size;
    double m_speed;
    std::unique_ptr<StageView> m_stage;
    QImage m_last;
    bool m_hasRepainted = true;
    /// These two are in real time.
    QDeadlineTimer m_steadyAt;
    QDeadlineTimer m_pageDueBy{pagePatience};
    /// These two are in the video's time: how long the stage has waited unchanged for the server, and how long the
    /// performance has been over.
    Millis m_idleFor{0};
    Millis m_overFor{0};
};

} // namespace drawbridge::ui
