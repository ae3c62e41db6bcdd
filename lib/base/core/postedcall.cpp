#include "lib/base/core/postedcall.h"

namespace drawbridge {

PostedCall::PostedCall(QObject* context, std::function<void()> action) : m_context(context), m_action(std::move(action))
{}

void PostedCall::enqueue()
{
    const bool anotherThreadWasFirst = m_isPosted.exchange(true);
    if (anotherThreadWasFirst)
        return;
    const auto call = [this] { run(); };
    QMetaObject::invokeMethod(m_context, call, Qt::QueuedConnection);
}

void PostedCall::run()
{
    m_isPosted = false;
    // The action may destroy this object, so nothing may follow it.
    m_action();
}

} // namespace drawbridge
