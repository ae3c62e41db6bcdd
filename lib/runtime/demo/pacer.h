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
    /// The server waits for it, so it happens also off the script.
    bool isOwed = false;
};

/// A caption's place in a showing. Both parts are counted from 0, and the title is in scene -1.
struct Place {
    int scene = -1;
    int caption = 0;

    bool isBefore(Place other) const { return scene == other.scene ? caption < other.caption : scene < other.scene; }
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
    bool isPaused() const { return m_mode == Mode::Paused; }
    /// False while paused or stepping, off the script, and after finish().
    bool isPlaying() const { return m_mode == Mode::Playing && !m_finished && !m_leftAt; }
    bool isFinished() const { return m_finished; }
    /// Whether it only waits for the server or the page.
    bool isIdle() const { return m_cues.empty() && !m_wait.isActive(); }
    Place place() const { return m_place; }
    int scene() const { return m_place.scene; }
    /// The scene that stepTo() is on its way to, or else the current one.
    int destination() const { return m_owesCaption ? std::max(scene(), m_wanted.scene) : scene(); }
    /// Where the script was left, if it was.
    const std::optional<Place>& leftAt() const { return m_leftAt; }

    void setSpeed(double speed);
    /// Moves the clock on. With a speed of 0, nothing else does.
    void advance(Millis span) { m_clock.advance(span); }
    void play();
    void pause();
    /// Plays what belongs to the present caption, and pauses.
    void playOut();
    /// Hurries to the next caption, and plays it out.
    void step();
    enum class Then { Pause, PlayOn };
    /// Hurries to a caption that has not been opened.
    void stepTo(Place place, Then then = Then::Pause);
    /// Pauses, and drops every cue that is not owed. There is no way back but a new showing.
    void leaveScript();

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
    Place placeAfter(Cue::Opens opens) const;
    bool mayOpen(Cue::Opens opens);
    void proceed();

    Clock m_clock;
    Timer m_wait{m_clock};
    std::deque<Cue> m_cues;
    Mode m_mode = Mode::Paused;
    double m_speed = 1;
    Place m_place;
    /// While stepping: the caption that was asked for has not been opened yet.
    bool m_owesCaption = false;
    Place m_wanted;
    Then m_then = Then::Pause;
    std::optional<Place> m_leftAt;
    bool m_finished = false;
};

} // namespace drawbridge::demo
