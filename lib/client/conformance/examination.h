#pragma once

#include "lib/client/conformance/cases.h"
#include "lib/client/conformance/logbook.h"
#include "lib/client/conformance/rawframes.h"
#include "lib/client/conformance/report.h"
#include "lib/client/conformance/target.h"
#include "lib/client/conformance/testlink.h"
#include "lib/client/conformance/waiting.h"

#include <deque>

namespace drawbridge::conformance {

/// What a probe has found. The default is a pass.
struct Judgement {
    Grade verdict = Grade::Passed;
    QString detail;

    bool passed() const { return verdict == Grade::Passed; }
};

/// What the probes of one check share.
struct Examination {
    /// Opens every connection, and judges whatever can be told from the frames alone.
    Logbook& logbook;
    const Target& target;
    const Cases& cases;
    Protocol protocol;

    // These are about the probe that is running.
    /// A connection did not open, or the server let nobody in with these credentials.
    std::optional<Error> lockedOut;
    /// The server answered with a rate limit or its monthly ceiling.
    bool throttled = false;
    /// The server went past the limits of a Dialogue.
    bool flooded = false;

    /// The approval requests that were rejected already, and may come again in a replay.
    QStringList rejected;

    Clock clock;
    /// The page of the widget probe that is running.
    std::unique_ptr<client::BridgedPage> page;
};

/// Provokes one thing that the frames alone would not show to be right or wrong.
struct Probe {
    const char* name;
    /// Marked with QT_TRANSLATE_NOOP("Probe", …).
    const char* demand;
    Judgement (*run)(Examination& examination);

    Q_DECLARE_TR_FUNCTIONS(Probe)
};

/// The first of each list shows whether the server can be tested at all.
const QList<Probe>& widgetProbes();
const QList<Probe>& sessionProbes();
const QList<Probe>& httpSessionProbes();

/// The frames that a wait brought.
struct Heard {
    QList<Json> frames;
    /// The one that was waited for; null when it did not come.
    Json last;
    /// Present when the server has closed the connection.
    std::optional<int> closeCode;

    QString type() const { return typeOf(last); }
    QString code() const { return last["code"].string(); }
    /// Whether any of the frames has this type, or starts a block of it.
    bool has(const QString& typeOrBlockType) const;
    /// Passes when `last` has one of these types, or is an error with one of these codes.
    Judgement expect(const QStringList& typesOrCodes) const;
};

/// A connection of a probe, with what it receives as a queue.
class Dialogue
{
public:
    /// A server that sends more than either on one connection is hung up on.
    static constexpr qsizetype maxFrames = 200'000;
    static constexpr qsizetype maxMebibytes = 64;

    explicit Dialogue(Examination& examination) : Dialogue(examination, examination.target.origin) {}
    Dialogue(Examination& examination, const std::optional<QString>& origin);

    TestLink& link() { return m_link; }
    /// Whether the server answered the handshake with an HTTP error, as against not being reached.
    bool wasHandshakeRefused() const { return m_wasHandshakeRefused; }
    /// Takes frames from the queue, waiting for more if need be, up to and with the first that `isLast` accepts.
    Heard until(const std::function<bool(const Json&)>& isLast, Millis patience);
    /// Listens a little longer, for a frame that should not come.
    void settle() const { idleFor(m_examination.target.quiet); }

protected:
    /// Sees each frame as it arrives, and says whether to queue it.
    std::function<bool(const Json& frame)> m_react;
    Examination& m_examination;

private:
    void receive(const Json& frame);
    void weigh(qsizetype bytes);

    qsizetype m_frames = 0;
    qsizetype m_bytes = 0;
    std::deque<Json> m_queue;
    bool m_wasHandshakeRefused = false;
    TestLink m_link;
};

} // namespace drawbridge::conformance
