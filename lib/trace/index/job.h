#pragma once

#include "lib/trace/exchange/exchange.h"

#include <QObject>
#include <QThread>

namespace drawbridge::traceindex {

/// Runs blocking work on a thread, one piece at a time, with progress and cancel.
class Job : public QObject
{
    Q_OBJECT
public:
    using Work = std::function<Result<void>(const trace::Progress&)>;

    using QObject::QObject;
    /// Cancels, and waits for the thread.
    ~Job() override;

    /// Does nothing while other work runs. `succeeded` is called in this object's thread.
    void start(Work work, std::function<void()> succeeded);
    void cancel();
    bool isRunning() const { return bool(m_thread); }

signals:
    void progressed(int percent);
    /// Comes for all work, however it ends, and before its outcome is told.
    void ended();
    /// Not for work that was cancelled.
    void failed(const QString& message);

private:
    std::unique_ptr<QThread> m_thread;
    bool m_cancelled = false;
};

} // namespace drawbridge::traceindex
