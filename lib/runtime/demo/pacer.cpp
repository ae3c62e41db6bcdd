#include "lib/runtime/demo/pacer.h"

#include <algorithm>

namespace drawbridge::demo {
namespace {

constexpr double hurryRate = 12;
constexpr double seekRate = 60;

} // namespace

Millis readingTime(const QString& text)
{
    return std::min(Millis(1000 + 42 * text.size()), Millis(10'000));
}

double Pacer::rate() const
{
    if (m_mode == Mode::Paused)
        return 0;
    if (!m_owesCaption)
        return m_speed;
    return std::max(m_speed, m_place.isBefore(m_wanted) ? seekRate : hurryRate);
}

void Pacer::setSpeed(double speed)
{
    m_speed = speed;
    setMode(m_mode);
}

void Pacer::play()
{
    m_owesCaption = false;
    setMode(Mode::Playing);
}

void Pacer::pause()
{
    setMode(Mode::Paused);
}

void Pacer::playOut()
{
    m_owesCaption = false;
    setMode(Mode::Stepping);
}

void Pacer::step()
{
    stepTo(m_owesCaption ? m_wanted : m_place);
}

void Pacer::stepTo(Place place, Then then)
{
    m_wanted = place;
    m_then = then;
    m_owesCaption = true;
    setMode(Mode::Stepping);
}

void Pacer::leaveScript()
{
    m_leftAt = m_place;
    m_owesCaption = false;
    std::erase_if(m_cues, [](const Cue& cue) { return !cue.isOwed; });
    m_wait.stop();
    pause();
}

void Pacer::setMode(Mode mode)
{
    m_mode = mode;
    m_clock.setRate(rate());
    wake();
    emit changed();
}

void Pacer::append(Cue cue)
{
    m_cues.push_back(std::move(cue));
    wake();
}

void Pacer::insert(std::initializer_list<Cue> cues)
{
    m_cues.insert(m_cues.begin(), cues);
    wake();
}

void Pacer::wake()
{
    if (!m_wait.isActive())
        m_wait.start(Millis(0), [this] { proceed(); });
}

void Pacer::finish()
{
    const bool wasPlaying = isPlaying();
    const bool stepUnmet = m_owesCaption;
    m_finished = true;
    play();
    emit finished(wasPlaying, stepUnmet);
}

Place Pacer::placeAfter(Cue::Opens opens) const
{
    if (opens == Cue::Opens::Scene)
        return {m_place.scene + 1, 0};
    return {m_place.scene, m_place.caption + (opens == Cue::Opens::Caption ? 1 : 0)};
}

bool Pacer::mayOpen(Cue::Opens opens)
{
    if (opens == Cue::Opens::Nothing || m_mode != Mode::Stepping)
        return true;
    if (!m_owesCaption) {
        pause();
        return false;
    }
    if (placeAfter(opens).isBefore(m_wanted))
        return true;
    if (m_then == Then::PlayOn)
        play();
    else
        playOut();
    return true;
}

void Pacer::proceed()
{
    if (m_mode == Mode::Paused)
        return;
    if (m_cues.empty()) {
        emit idle();
        return;
    }
    if (!mayOpen(m_cues.front().opens))
        return;
    const Cue cue = std::move(m_cues.front());
    m_cues.pop_front();
    m_place = placeAfter(cue.opens);
    const Millis wait = cue.run();
    m_wait.start(wait, [this] { proceed(); });
}

} // namespace drawbridge::demo
