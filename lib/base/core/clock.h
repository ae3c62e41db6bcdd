#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <chrono>
#include <functional>
#include <map>
#include <optional>

namespace drawbridge {

using Millis = std::chrono::milliseconds;
class Timer;

/// Time that can be held, run at another speed, or pushed forward. Left alone, it is real time.
/// A clock and its timers belong to the thread that made the clock.
class Clock
{
public:
    Clock();
    Q_DISABLE_COPY_MOVE(Clock)

    /// The time since the clock was made. It never goes back.
    Millis now() const;
    /// Unix milliseconds: the system's time, shifted by as much as this clock was held, hurried or advanced.
    qint64 utc() const;

    /// 1 is real time, and 0 holds the clock.
    void setRate(double rate);
    /// Jumps forward, firing each timer that falls due on the way, in order.
    void advance(Millis span);

private:
    friend class Timer;
    using Schedule = std::multimap<Millis, Timer*>;

    bool isFirstDueBy(Millis time) const { return !m_schedule.empty() && m_schedule.begin()->first <= time; }
    void fireFirst();
    void fireDue();
    void arm();

    QElapsedTimer m_real;
    /// What this clock and the real one showed when the rate was last set. now() counts on from there.
    Millis m_anchor{0};
    qint64 m_realAtAnchor = 0;
    double m_rate = 1;
    Schedule m_schedule;
    QTimer m_wake;
};

/// A single-shot timer on a Clock, which must outlive it. Its action may restart or destroy it.
class Timer
{
public:
    explicit Timer(Clock& clock) : m_clock(clock) {}
    ~Timer() { stop(); }
    Q_DISABLE_COPY_MOVE(Timer)

    void start(Millis delay, std::function<void()> action);
    void stop();
    bool isActive() const { return bool(m_action); }
    /// While paused, no time passes for this timer, also across start().
    void setPaused(bool paused);

private:
    friend class Clock;
    void schedule();
    void unschedule();

    Clock& m_clock;
    std::function<void()> m_action;
    std::optional<Clock::Schedule::iterator> m_entry;
    /// The delay that remains while the timer is not in its clock's schedule.
    Millis m_left{0};
    bool m_paused = false;
};

/// Unix milliseconds as ISO 8601 in UTC, and back.
QString isoTime(qint64 utc);
std::optional<qint64> parseIsoTime(const QString& text);

} // namespace drawbridge
