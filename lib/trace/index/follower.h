#pragma once

#include "lib/base/core/clock.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/index/rowbuilder.h"
#include "lib/trace/inspect/inspection.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace drawbridge::traceindex {

/// How to learn that a recording has grown.
enum class Growth {
    Ended,
    /// Through refresh().
    Announced,
    /// By looking, as another process writes it.
    Polled,
};

/// The part of a TraceIndex that lives on its thread, for one recording. It works in short slices, so that a new query
/// or an inspection never waits long.
class Follower
{
    Q_DECLARE_TR_FUNCTIONS(drawbridge::traceindex::Follower)
public:
    using Publisher = std::function<void(SnapshotPtr)>;

    Follower(const QString& path, Growth growth, const widget::Dialect& dialect, Publisher publish);

    /// Nothing is published before the first query.
    void setQuery(const Query& query, int generation);
    void refresh();
    /// Allows the next snapshot.
    void acknowledge();
    std::shared_ptr<const inspect::Inspection> inspect(int entry);

private:
    void work();
    void readSlice();
    void lookForOverdue();
    void noteIfFailed(const Result<void>& outcome);
    void publish();
    /// Entries that are both catalogued and matched.
    int covered() const;
    int wanted() const;

    RecordingSource m_source;
    Growth m_growth;
    std::shared_ptr<const widget::Dialect> m_dialect;
    Publisher m_publish;
    std::unique_ptr<trace::Recording> m_recording;
    QString m_problem;

    Cataloguer m_cataloguer;
    bool m_finished = false;
    Matcher m_matcher;
    RowBuilder m_builder;
    /// How many stretches there were when the builder last started over.
    int m_builtOn = 0;

    int m_generation = 0;
    bool m_changed = false;
    bool m_acknowledged = true;
    /// Until then, half an answer to a new query is held back.
    QDeadlineTimer m_holdBack;
    QTimer m_nextSlice;
    QTimer m_poll;
    /// Runs only after new entries, and while some request awaits its answer.
    QTimer m_overdue;
};

} // namespace drawbridge::traceindex
