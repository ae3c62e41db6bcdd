#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/base/core/worker.h"
#include "lib/trace/index/follower.h"

#include <atomic>

namespace drawbridge::traceindex {

/// Follows a recording on a thread of its own: lints it, filters it and folds it. No call waits for that thread.
class TraceIndex : public QObject
{
    Q_OBJECT
public:
    explicit TraceIndex(QObject* parent = nullptr);
    ~TraceIndex() override;

    /// Starts on a recording, with a query that hides nothing.
    void open(const QString& path, Growth growth);
    /// Takes in what an Announced recording has gained.
    void refresh();
    /// Reads the recording again.
    void setDialect(const widget::Dialect& dialect);
    const widget::Dialect& dialect() const { return m_dialect; }

    const Query& query() const { return m_query; }
    void changeQuery(const std::function<void(Query&)>& change);
    /// The latest one; never null.
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    /// Whether the snapshot answers the latest query, and does not lag.
    bool isSettled() const { return m_snapshot->generation == m_generation && !m_snapshot->isLagging(); }

    /// Answers with inspected(), unless another entry has been asked for by then. `none` gives nullptr.
    void inspect(int entry);

signals:
    void queryChanged();
    /// At most about 30 times a second, however fast the recording grows.
    void updated();
    void inspected(const std::shared_ptr<const drawbridge::inspect::Inspection>& inspection);

private:
    void refreshFollower();
    void restart();
    void take(SnapshotPtr snapshot);
    void withFollower(std::function<void(Follower&)> job);

    QString m_path;
    Growth m_growth = Growth::Ended;
    widget::Dialect m_dialect;
    Query m_query;
    int m_generation = 0;
    SnapshotPtr m_snapshot = std::make_shared<Snapshot>();
    QTimer m_pace;

    std::atomic<int> m_wantedInspection = 0;
    /// Only the worker's thread touches it.
    std::unique_ptr<Follower> m_follower;
    Worker m_worker;
    PostedCall m_refresh;
};

} // namespace drawbridge::traceindex
