#include "lib/base/core/clock.h"

#include <QDateTime>
#include <QTimeZone>
#include <cmath>

namespace drawbridge {

Clock::Clock()
{
    m_real.start();
    m_wake.setSingleShot(true);
    m_wake.setTimerType(Qt::PreciseTimer);
    m_wake.callOnTimeout([this] { fireDue(); });
}

Millis Clock::now() const
{
    const auto realSinceAnchor = static_cast<double>(m_real.elapsed() - m_realAtAnchor);
    return m_anchor + Millis(static_cast<qint64>(realSinceAnchor * m_rate));
}

qint64 Clock::utc() const
{
    if (m_rate == 1)
        return QDateTime::currentMSecsSinceEpoch() + m_anchor.count() - m_realAtAnchor;
    // The system's two clocks tick at different moments, so a held one that read both would waver by a millisecond.
    static const qint64 epochOfReference =
        QDateTime::currentMSecsSinceEpoch() - m_real.elapsed() - m_real.msecsSinceReference();
    return epochOfReference + m_real.msecsSinceReference() + now().count();
}

void Clock::setRate(double rate)
{
    m_anchor = now();
    m_realAtAnchor = m_real.elapsed();
    m_rate = rate;
    arm();
}

void Clock::advance(Millis span)
{
    const Millis end = now() + span;
    while (isFirstDueBy(end)) {
        m_anchor += std::max(m_schedule.begin()->first - now(), Millis(0));
        fireFirst();
    }
    m_anchor += std::max(end - now(), Millis(0));
    arm();
}

void Clock::fireFirst()
{
    Timer* timer = m_schedule.begin()->second;
    timer->unschedule();
    // The action may restart or destroy its timer, so it is taken out before it runs.
    const std::function<void()> action = std::exchange(timer->m_action, nullptr);
    action();
}

void Clock::fireDue()
{
    // The count stops a timer that restarts itself with no delay from keeping the event loop for ever.
    const Millis time = now();
    for (size_t left = m_schedule.size(); left > 0 && isFirstDueBy(time); --left)
        fireFirst();
    arm();
}

void Clock::arm()
{
    if (m_schedule.empty() || m_rate == 0) {
        m_wake.stop();
        return;
    }
    // A QTimer counts in an int, so a distant timer is approached an hour at a time.
    constexpr double longestWait = 3'600'000;
    const Millis untilFirst = m_schedule.begin()->first - now();
    const double realWait = std::ceil(static_cast<double>(untilFirst.count()) / m_rate);
    m_wake.start(static_cast<int>(std::clamp(realWait, 0.0, longestWait)));
}

void Timer::start(Millis delay, std::function<void()> action)
{
    unschedule();
    m_action = std::move(action);
    m_left = delay;
    schedule();
}

void Timer::stop()
{
    unschedule();
    m_action = nullptr;
}

void Timer::setPaused(bool paused)
{
    unschedule();
    m_paused = paused;
    schedule();
}

void Timer::schedule()
{
    if (m_paused || !m_action)
        return;
    m_entry = m_clock.m_schedule.emplace(m_clock.now() + m_left, this);
    if (*m_entry == m_clock.m_schedule.begin())
        m_clock.arm();
}

void Timer::unschedule()
{
    if (!m_entry)
        return;
    m_left = (*m_entry)->first - m_clock.now();
    m_clock.m_schedule.erase(*m_entry);
    m_entry.reset();
}

QString isoTime(qint64 utc)
{
    return QDateTime::fromMSecsSinceEpoch(utc, QTimeZone::utc()).toUTC().toString(Qt::ISODateWithMs);
}

std::optional<qint64> parseIsoTime(const QString& text)
{
    const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

} // namespace drawbridge
