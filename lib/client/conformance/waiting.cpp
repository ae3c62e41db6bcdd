#include "lib/client/conformance/waiting.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace drawbridge::conformance {

bool isCancelled()
{
    return QThread::currentThread()->isInterruptionRequested();
}

void runUntil(const std::function<bool()>& isOver)
{
    // Nothing else would wake the loop for a deadline or a cancellation.
    QTimer wake;
    wake.start(10);
    while (!isOver() && !isCancelled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void idleFor(Millis span)
{
    const QDeadlineTimer deadline(span);
    runUntil([&] { return deadline.hasExpired(); });
}

} // namespace drawbridge::conformance
