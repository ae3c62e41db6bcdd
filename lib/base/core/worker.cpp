#include "lib/base/core/worker.h"

#include "lib/base/core/system.h"

namespace drawbridge {

Worker::Worker(const QString& name)
{
    m_thread.setObjectName(name);
    m_thread.setEventDispatcher(system::newEventDispatcher());
    m_context.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker()
{
    post([this] { m_thread.quit(); });
    m_thread.wait();
}

void Worker::post(std::function<void()> job)
{
    postTo(&m_context, std::move(job));
}

void Worker::runAndWait(const std::function<void()>& job)
{
    QMetaObject::invokeMethod(&m_context, job, Qt::BlockingQueuedConnection);
}

void postTo(QObject* context, std::function<void()> job)
{
    QMetaObject::invokeMethod(context, std::move(job), Qt::QueuedConnection);
}

} // namespace drawbridge
