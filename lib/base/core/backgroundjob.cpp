#include "lib/base/core/backgroundjob.h"

#include "lib/base/core/worker.h"

namespace drawbridge {

BackgroundJob::~BackgroundJob()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

void BackgroundJob::start(Work work, std::function<void()> succeeded)
{
    if (isRunning())
        return;
    m_isCancelled = false;
    m_thread.reset(QThread::create([this, work = std::move(work), succeeded = std::move(succeeded)] {
        const Result<void> outcome = runWithProgress(work);
        postTo(this, [this, outcome, succeeded] { finish(outcome, succeeded); });
    }));
    m_thread->start();
}

void BackgroundJob::cancel()
{
    m_isCancelled = true;
    if (m_thread)
        m_thread->requestInterruption();
}

Result<void> BackgroundJob::runWithProgress(const Work& work)
{
    int lastPercent = -1;
    return work([this, &lastPercent](double done) {
        // Work may report for every row, which would flood the event loop.
        const int percent = int(done * 100);
        if (percent != lastPercent) {
            lastPercent = percent;
            postTo(this, [this, percent] { emit progressed(percent); });
        }
        return !QThread::currentThread()->isInterruptionRequested();
    });
}

void BackgroundJob::finish(const Result<void>& outcome, const std::function<void()>& succeeded)
{
    m_thread->wait();
    m_thread.reset();
    // Whoever hears ended() may start the next work, which clears the flag.
    const bool wasCancelled = m_isCancelled;
    emit ended();
    if (outcome)
        succeeded();
    else if (!wasCancelled)
        emit failed(outcome.error().message);
}

} // namespace drawbridge
