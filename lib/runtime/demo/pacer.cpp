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
    const bool seeksLaterScene = m_wantedScene > m_scene;
    return std::max(m_speed, seeksLaterScene ? seekRate : hurryRate);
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

void Pacer::step()
{
    stepTo(destination());
}

void Pacer::stepTo(int scene)
{
    m_wantedScene = scene;
    m_owesCaption = true;
    setMode(Mode::Stepping);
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

bool Pacer::mayOpen(Cue::Opens opens)
{
    if (opens == Cue::Opens::Nothing || m_mode != Mode::Stepping)
        return true;
    if (!m_owesCaption) {
        pause();
        return false;
    }
    const int sceneOfCue = opens == Cue::Opens::Scene ? m_scene + 1 : m_scene;
    if (sceneOfCue >= m_wantedScene) {
        m_owesCaption = false;
        setMode(Mode::Stepping);
    }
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
    if (cue.opens == Cue::Opens::Scene)
        ++m_scene;
    const Millis wait = cue.run();
    m_wait.start(wait, [this] { proceed(); });
}

} // namespace drawbridge::demo
