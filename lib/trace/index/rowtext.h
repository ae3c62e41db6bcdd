#pragma once

#include "lib/trace/index/lazyrecording.h"
#include "lib/trace/index/snapshot.h"

#include <QCache>
#include <QCoreApplication>

namespace drawbridge::traceindex {

/// How much attention something asks for, in rising order.
enum class Tone { Plain, Warning, Error };

/// A late reply is shown as a warning, because the protocol says what becomes of it, though lint fails on it.
Tone toneOf(const lint::Finding& finding);
Tone toneOf(const lint::AgentWork& work);
/// Unix microseconds as the local time of day.
QString clockText(qint64 time, bool withMilliseconds);

/// A row in words.
struct RowText {
    static constexpr qsizetype longestRange = 9;

    /// As in "6–14"; a longer range gives only its start.
    QString number;
    QString time;
    QString type;
    /// The id of a bridge request.
    QString tag;
    /// What a fault, a breakpoint or the composer did.
    QString mark;
    QString summary;
    /// The gravest finding, or the summary of work that went wrong, which `tone` is of.
    QString finding;
    Tone tone = Tone::Plain;
    QString latency;
};

/// Formats rows when they are about to be shown, reading the recording on the caller's thread.
class RowTextReader
{
    Q_DECLARE_TR_FUNCTIONS(drawbridge::traceindex::RowTextReader)
public:
    RowText line(const Snapshot& snapshot, int row);
    /// An entry of the snapshot's recording. Its data lasts until the next call.
    Result<trace::Entry> entry(const Snapshot& snapshot, int number);
    static QString markText(trace::Mark mark);

private:
    /// The part of a row that must be read from the recording, and is therefore cached.
    struct Content {
        qint64 time = 0;
        QString type;
        QString summary;
    };
    static constexpr int cachedRows = 2000;

    const Content& content(const Snapshot& snapshot, const Row& row);
    QString runText(const Snapshot& snapshot, const Row& row);

    RecordingSource m_source;
    std::shared_ptr<const widget::Dialect> m_dialect;
    LazyRecording m_recording;
    /// By first entry, and by the number of entries read.
    QCache<std::pair<int, int>, Content> m_contents{cachedRows};
};

} // namespace drawbridge::traceindex
