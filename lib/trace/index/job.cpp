#include "lib/trace/index/job.h"

#include "lib/base/core/worker.h"

namespace drawbridge::traceindex {

Job::~Job()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

void Job::start(Work work, std::function<void()> succeeded)
{
    if (m_thread)
        return;
    m_cancelled = false;
    m_thread.reset(QThread::create([this, work = std::move(work), succeeded = std::move(succeeded)] {
        int told = -1;
        const Result<void> outcome = work([this, &told](double done) {
            const int percent = int(done * 100);
            if (std::exchange(told, percent) != percent)
                postTo(this, [this, percent] { emit progressed(percent); });
            return !QThread::currentThread()->isInterruptionRequested();
        });
        postTo(this, [this, outcome, succeeded] {
            std::exchange(m_thread, nullptr)->wait();
            emit ended();
            if (outcome)
                succeeded();
            else if (!m_cancelled)
                emit failed(outcome.error().message);
        });
    }));
    m_thread->start();
}

void Job::cancel()
{
    m_cancelled = true;
    if (m_thread)
        m_thread->requestInterruption();
}

} // namespace drawbridge::traceindex
