#pragma once

#include "lib/protocol/dialect/pagereader.h"

#include <QSet>

namespace drawbridge::widget {

/// Learns from one connection's bridge frames which elements are sensitive, and finds their values. The trace masks
/// what it finds, the server withholds it from the agent, and lint reports it.
class SensitiveWatch
{
public:
    /// Once sensitive elements go by more names than this, every value is a secret.
    static constexpr qsizetype maxSensitiveNames = 10'000;

    struct Found {
        /// The element's id, or the target. It may be empty.
        QString target;
        ValuePlace place;
    };

    /// Whether a sensitive item's PageItem::doubtfulValues are found too. That is no ground to blame a peer.
    enum class Doubtful { LeaveOut, Find };

    explicit SensitiveWatch(Doubtful doubtful = Doubtful::LeaveOut) : m_doubtful(doubtful) {}

    /// It must be given a connection's frames in order, the requests too.
    QList<Found> find(const PageFrame& frame);
    bool isKnownSensitive(const QString& name) const;

private:
    /// What is past these limits counts as never seen, which masks more.
    static constexpr qsizetype maxShownNames = 200'000;
    static constexpr qsizetype maxBatches = 8;
    static constexpr qsizetype maxRememberedSteps = 1000;

    struct SentBatch {
        QString reqId;
        /// By the step's place in the batch.
        QHash<qsizetype, QString> targets;
    };

    void learnFrom(const PageItem& element, bool isSensitive);
    void learn(const QString& name);
    bool isKnownSensitive(const PageItem& item) const;
    QString targetOf(const PageItem& item) const;
    void collectDoubtful(const PageItem& item, const QString& target, QList<Found>& found) const;
    bool wasShown(const QString& target) const;
    void findInSteps(const PageFrame& frame, QList<Found>& found);
    void findInResults(const PageFrame& frame, QList<Found>& found);
    SentBatch batchOf(const QString& reqId) const;

    Doubtful m_doubtful;
    /// Hashes of names.
    QSet<size_t> m_sensitive;
    QSet<size_t> m_shown;
    /// There were too many sensitive elements to remember, or too many elements to read.
    bool m_hasLostTrack = false;
    /// The latest last.
    QList<SentBatch> m_batches;
};

} // namespace drawbridge::widget
