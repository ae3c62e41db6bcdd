#pragma once

#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/entries/pagenote.h"
#include "lib/trace/witness/secretvalues.h"
#include "lib/trace/witness/watchedbatch.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QObject>
#include <QTimer>
#include <deque>
#include <map>

namespace drawbridge::tap {
class Tap;
}

namespace drawbridge::trace {
class Recorder;
}

namespace drawbridge::witness {

/// Stands between the tap and the recording for the connections of the console's browser, and records what only that
/// browser sees. An entry waits here until the page has told what its sensitive fields hold, so that no such value is
/// ever stored. The wire itself never waits.
///
/// It lives on the tap's thread. Whoever has the page answers its signals by calling it.
class Witness : public QObject
{
    Q_OBJECT
public:
    /// An entry whose page does not answer within this time is masked by what the page told before.
    static constexpr std::chrono::seconds longestWait{10};
    /// The same goes for the oldest entries while this much is waiting.
    static constexpr qsizetype maxWaitingBytes = 32 << 20;

    explicit Witness(trace::Secrets secrets) : m_secrets(secrets) {}
    /// Records all that still waits.
    ~Witness() override;

    /// From now on it belongs to the tap.
    void attachTo(tap::Tap& tap);
    void setDialect(const widget::Dialect& dialect) { m_dialect = dialect; }
    /// Whether a browser runs. When it has ended, its secrets are forgotten.
    void setWatching(bool watching);

    // The page's own traffic, by the browser's name for each socket or stream. One that ends at this process's server
    // or proxy is recorded there already, and is only recognised. Times are Unix microseconds.
    /// A request is about to be sent, which may or may not be captured later.
    void expectRequest(const QString& name, const trace::Opening& opening);
    void captureOpen(const QString& name, qint64 time, const trace::Opening& opening);
    void captureFrame(const QString& name, qint64 time, trace::Side from, const QByteArray& data, bool binary,
                      trace::Implied implied = trace::Implied::None);
    void captureClose(const QString& name, qint64 time, trace::Side by = trace::Side::Client,
                      const trace::Closing& closing = {.code = trace::Closing::unknownCode});

    SecretValues& secretValues() { return m_values; }
    /// The answer to lookWanted(), once secretValues() is up to date or the page has failed to tell.
    void finishLook();
    /// The answer to batchEnded(). Without a note, the batch was not this page's.
    void finishBatch(qint64 number, std::optional<trace::BatchNote> note);

signals:
    /// Entries wait for a fresh look at the page's sensitive fields.
    void lookWanted();
    void batchBegan(const drawbridge::witness::WatchedBatch& batch);
    void batchEnded(const drawbridge::witness::WatchedBatch& batch);

private:
    /// Who the client of a connection is.
    enum class Client {
        /// Some browser. Ours tells a moment later whether it is the one.
        Unknown,
        Stranger,
        Page,
        /// The console's chat, whose bridge keeps sensitive values on the page. Its frames need no fresh look.
        Simulator,
    };

    struct WaitingEntry {
        trace::Entry entry;
        QByteArray data;
        QDeadlineTimer deadline;
        /// It may be recorded once this many looks have been finished.
        qint64 look = 0;
        /// For a page_do, which may be about to fill a sensitive field: the batch that must end first.
        qint64 batch = 0;
    };

    struct WitnessedConnection {
        Client client = Client::Unknown;
        /// What both ends know it by, until the browser has told of it.
        QString key;
        /// When an unknown client counts as a stranger.
        QDeadlineTimer recognition;
        std::deque<WaitingEntry> waiting;
    };

    struct OpenBatch {
        WatchedBatch batch;
        trace::ConnectionId connection = 0;
        QDeadlineTimer patience;
    };

    bool intercept(const trace::Entry& entry, const trace::Opening& opening);
    bool recognise(const QString& key);
    void enqueue(const trace::Entry& entry);
    void follow(WaitingEntry& waiting, Client client);
    void beginBatch(WaitingEntry& request, Client client);
    void endBatch(OpenBatch& open, qint64 time);
    qint64 nextLook();
    void askForLook();
    void giveUpWhatIsOverdue();
    bool mayRecord(const WaitingEntry& waiting, Client client) const;
    void recordWhatIsReady();
    void recordAll();
    void record(const WaitingEntry& waiting, Client client);
    void recordNote(trace::ConnectionId connection, qint64 time, const trace::PageNote& note);
    QString withoutSecrets(const QString& text) const;

    trace::Secrets m_secrets;
    tap::Tap* m_tap = nullptr;
    trace::Recorder* m_recorder = nullptr;
    widget::Dialect m_dialect;
    bool m_isWatching = false;
    SecretValues m_values;

    std::map<trace::ConnectionId, WitnessedConnection> m_connections;
    QHash<QString, trace::ConnectionId> m_captured;
    /// By name, the keys of the page's requests that the tap has not seen.
    QHash<QString, QString> m_expected;
    /// The names of those that it has.
    QSet<QString> m_recognised;
    qsizetype m_waitingBytes = 0;
    std::map<qint64, OpenBatch> m_batches;
    qint64 m_lastBatch = 0;
    qint64 m_looksNeeded = 0;
    qint64 m_looksAsked = 0;
    qint64 m_looksFinished = 0;
    QTimer m_overdue{this};
};

} // namespace drawbridge::witness
