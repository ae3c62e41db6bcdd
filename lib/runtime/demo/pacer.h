#pragma once

#include "lib/base/core/clock.h"

#include <QObject>
#include <algorithm>
#include <deque>

namespace drawbridge::demo {

/// One thing that happens before the audience.
struct Cue {
    enum class Opens { Nothing, Caption, Scene };

    /// Does it, and gives how long to wait before the next cue.
    std::function<Millis()> run;
    /// Stepping stops before a cue that opens a caption or a scene.
    Opens opens = Opens::Nothing;
};

/// How long an audience needs for a caption.
Millis readingTime(const QString& text);

/// Runs cues one after another, on a clock that the presenter can pause, step and hurry. It starts paused.
class Pacer : public QObject
{
    Q_OBJECT
public:
    const Clock& clock() const { return m_clock; }
    /// How fast the clock runs, as a multiple of real time. It is 0 while paused.
    double rate() const;
    /// False while paused or stepping, and after finish().
    bool isPlaying() const { return m_mode == Mode::Playing && !m_finished; }
    bool isFinished() const { return m_finished; }
    /// Counted from 0; -1 before the first.
    int scene() const { return m_scene; }
    /// The scene that stepTo() is on its way to, or else the current one.
    int destination() const { return m_owesCaption ? std::max(m_scene, m_wantedScene) : m_scene; }

    void setSpeed(double speed);
    void play();
    void pause();
    /// Hurries to the next caption, plays what belongs to it, and pauses.
    void step();
    /// The same for the first caption of a scene that has not begun.
    void stepTo(int scene);

    void append(Cue cue);
    /// Puts these, in their order, before all that wait.
    void insert(std::initializer_list<Cue> cues);
    /// Looks for a cue soon, and emits idle() if none waits.
    void wake();
    /// There are no more scenes. The clock runs on, for whatever the presenter tries by hand.
    void finish();

signals:
    /// rate() or isPlaying() may have changed.
    void changed();
    /// No cue waits.
    void idle();
    /// `stepUnmet`: a step was asked for, and no caption was left for it.
    void finished(bool wasPlaying, bool stepUnmet);

private:
    enum class Mode { Paused, Playing, Stepping };

    void setMode(Mode mode);
    bool mayOpen(Cue::Opens opens);
    void proceed();

    Clock m_clock;
    Timer m_wait{m_clock};
    std::deque<Cue> m_cues;
    Mode m_mode = Mode::Paused;
    double m_speed = 1;
    int m_scene = -1;
    /// While stepping: the caption that was asked for has not been opened yet.
    bool m_owesCaption = false;
    int m_wantedScene = -1;
    bool m_finished = false;
};

} // namespace drawbridge::demo
