#pragma once

#include <QThread>
#include <functional>

namespace drawbridge {

/// A thread with an event loop that runs jobs in the order they were posted.
class Worker
{
public:
    explicit Worker(const QString& name);
    /// Runs what was posted, then ends the thread.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    void post(std::function<void()> job);
    /// Waits until the job, and so all before it, has run. Only for start-up and shutdown.
    void runAndWait(const std::function<void()>& job);

    /// An object that lives in the thread, to be the receiver of connections and queued calls.
    QObject* context() { return &m_context; }

private:
    QThread m_thread;
    QObject m_context;
};

/// Runs `job` from the event loop of the thread that `context` lives in, unless `context` is destroyed first.
/// From another thread, `context` must be alive during this call.
void postTo(QObject* context, std::function<void()> job);

} // namespace drawbridge
