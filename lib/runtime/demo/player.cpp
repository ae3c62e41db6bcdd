#include "lib/runtime/demo/player.h"

#include "lib/runtime/demo/livedemo.h"
#include "lib/runtime/demo/playback.h"

namespace drawbridge::demo {

Player::~Player() = default;

Result<void> Player::open(const QString& path)
{
    const Result<QList<Piece>> pieces = loadPieces(path);
    if (!pieces)
        return pieces.error();
    setPieces(*pieces, 0);
    return {};
}

void Player::openRecording(const QString& path, const widget::Dialect& dialect)
{
    stop();
    if (!m_reader)
        m_reader.emplace("playback");
    m_reader->post([this, path, dialect, generation = m_generation] {
        postTo(this, [this, generation, talks = readTalks(path, dialect)] {
            if (generation != m_generation)
                return;
            if (!talks) {
                emit failed(talks.error().message);
                return;
            }
            QList<Piece> pieces;
            for (const RecordedTalk& talk : *talks)
                pieces.append({talk.title, [talk] { return Playback::open(talk); }});
            setPieces(std::move(pieces), int(talks->size()) - 1);
            play();
        });
    });
}

void Player::setPieces(QList<Piece> pieces, int current)
{
    m_pieces = std::move(pieces);
    m_current = current;
    emit listChanged();
    reset();
}

QStringList Player::titles() const
{
    QStringList titles;
    for (const Piece& piece : m_pieces)
        titles.append(piece.title);
    return titles;
}

bool Player::isPlaying() const
{
    return m_performance && m_performance->pacer().isPlaying();
}

void Player::stop()
{
    ++m_generation;
    if (!m_performance)
        return;
    emit performanceEnding();
    m_performance.reset();
    emit playingChanged();
}

void Player::select(int index)
{
    if (index < 0 || index >= m_pieces.size())
        return;
    stop();
    m_current = index;
    auto begun = m_pieces[index].begin();
    if (!begun) {
        emit failed(begun.error().message);
        return;
    }
    m_performance = std::move(*begun);
    m_performance->pacer().setSpeed(m_speed);
    connect(&m_performance->pacer(), &Pacer::changed, this, &Player::playingChanged);
    // Going on and failing both destroy the performance, which must not happen inside its own signal.
    const auto later = [this, generation = m_generation](const std::function<void()>& job) {
        postTo(this, [this, generation, job] {
            if (generation == m_generation)
                job();
        });
    };
    connect(&m_performance->pacer(), &Pacer::finished, this, [this, later](bool wasPlaying, bool stepUnmet) {
        if (wasPlaying && hasNext())
            later([this] { play(); });
        else if (stepUnmet)
            later([this] { step(); });
    });
    connect(m_performance.get(), &Performance::failed, this, [this, later](const QString& message) {
        later([this, message] {
            stop();
            emit failed(message);
        });
    });
    emit performanceChanged();
}

void Player::setSpeed(double speed)
{
    m_speed = speed;
    if (m_performance)
        m_performance->pacer().setSpeed(speed);
}

void Player::returnToScript(Pacer::Then then)
{
    if (!isOffScript())
        return;
    const Place place = *m_performance->pacer().leftAt();
    reset();
    const bool staysAtTitle = place.scene < 0 && then == Pacer::Then::Pause;
    if (m_performance && !staysAtTitle)
        m_performance->pacer().stepTo(place, then);
}

void Player::play()
{
    if (isOffScript())
        return returnToScript(Pacer::Then::PlayOn);
    const bool atEnd = m_performance && m_performance->pacer().isFinished();
    if (atEnd)
        select(hasNext() ? m_current + 1 : 0);
    else if (!m_performance)
        select(m_current);
    if (!m_performance)
        return;
    // A title gets its moment when nobody has had time to read it.
    if (atEnd)
        m_performance->playFromTitle();
    else
        m_performance->pacer().play();
}

void Player::toggle()
{
    if (isPlaying())
        m_performance->pacer().pause();
    else
        play();
}

void Player::step()
{
    if (isOffScript())
        returnToScript();
    else if (m_performance && !m_performance->pacer().isFinished())
        m_performance->pacer().step();
    else
        select(m_current + 1);
}

void Player::back()
{
    if (isOffScript())
        return returnToScript();
    const int scene = m_performance ? m_performance->pacer().destination() : -1;
    select(scene < 0 ? m_current - 1 : m_current);
    if (m_performance && scene > 0)
        m_performance->pacer().stepTo({scene - 1});
}

} // namespace drawbridge::demo
