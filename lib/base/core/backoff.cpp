#include "lib/base/core/backoff.h"

#include <QRandomGenerator>

namespace drawbridge {

Millis BackOff::nextWait()
{
    const Millis wait = m_next;
    m_next = std::min(2 * wait, m_longest);

    const qint64 quarter = wait.count() / 4;
    const Millis jitter(QRandomGenerator::global()->bounded(quarter + 1));
    return wait - jitter;
}

} // namespace drawbridge
