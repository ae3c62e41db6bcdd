#pragma once

#include "lib/base/core/result.h"

#include <QObject>
#include <QThread>
#include <functional>
#include <memory>

namespace drawbridge {

/// Runs blocking work on a thread of its own, one piece of work at a time, with progress and cancel.
class BackgroundJob : public QObject
{
    Q_OBJECT
public:
    /// The work calls this now and then with how much is done, from 0 to 1. It gives false once the job is cancelled.
    /// Work that cannot measure its progress may ask QThread::isInterruptionRequested() instead.
    using ReportProgress = std::function<bool(double done)>;
    using Work = std::function<Result<void>(const ReportProgress&)>;

    using QObject::QObject;
    /// Cancels, and waits for the thread.
    ~BackgroundJob() override;

    /// Does nothing while other work runs. `succeeded` is called in this object's thread once the work's thread has
    /// ended, so it may read whatever the work wrote.
    void start(Work work, std::function<void()> succeeded);
    void cancel();
    bool isRunning() const { return m_thread != nullptr; }

signals:
    void progressed(int percent);
    /// Comes for all work, however it ends, and before its outcome is told.
    void ended();
    /// Does not come for work that was cancelled.
    void failed(const QString& message);

private:
    Result<void> runWithProgress(const Work& work);
    void finish(const Result<void>& outcome, const std::function<void()>& succeeded);

    std::unique_ptr<QThread> m_thread;
    bool m_isCancelled = false;
};

} // namespace drawbridge
