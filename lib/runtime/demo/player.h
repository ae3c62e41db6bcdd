#pragma once

#include "lib/base/core/worker.h"
#include "lib/runtime/demo/performance.h"

namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::demo {

/// A playlist and its transport. While a demo plays, its end leads on to the next.
class Player : public QObject
{
    Q_OBJECT
public:
    ~Player() override;

    /// A demo file or a playlist, in place of the list. A failure leaves everything as it was.
    Result<void> open(const QString& path);
    /// Makes a recording's conversations the list, once they have been read, and plays the last.
    void openRecording(const QString& path, const widget::Dialect& dialect);
    /// Ends the performance, and with it its server. reset() brings it back.
    void stop();

    QStringList titles() const;
    int current() const { return m_current; }
    /// The list must not be empty.
    const Piece& currentPiece() const { return m_pieces[m_current]; }
    /// Null while stopped, and after a failure.
    Performance* performance() const { return m_performance.get(); }
    bool isPlaying() const;
    double speed() const { return m_speed; }

    /// Shows the start of that piece, paused.
    void select(int index);
    void reset() { select(m_current); }
    void setSpeed(double speed);
    /// Plays afresh, at high speed, up to the caption at which the presenter left the script. Off the script, play(),
    /// step() and back() do this too.
    void returnToScript(Pacer::Then then = Pacer::Then::Pause);
    /// At the end of a piece, goes on to the next, or begins the list again.
    void play();
    /// Plays, or pauses.
    void toggle();
    /// To the next caption; at the end of a piece, to the next piece.
    void step();
    /// To the scene before, by playing up to it afresh; before the first scene, to the piece before.
    void back();

signals:
    void listChanged();
    /// Whatever shows the performance must let go of it now.
    void performanceEnding();
    void performanceChanged();
    void playingChanged();
    void failed(const QString& message);

private:
    void setPieces(QList<Piece> pieces, int current);
    bool isOffScript() const { return m_performance && m_performance->pacer().leftAt(); }
    bool hasNext() const { return m_current + 1 < m_pieces.size(); }

    QList<Piece> m_pieces;
    int m_current = 0;
    double m_speed = 1;
    std::unique_ptr<Performance> m_performance;
    /// Rises with each stop(), so that whatever was begun before it can tell that it is no longer wanted.
    int m_generation = 0;
    std::optional<Worker> m_reader;
};

} // namespace drawbridge::demo
