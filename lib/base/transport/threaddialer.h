#pragma once

#include "lib/base/transport/dialer.h"

namespace drawbridge::transport {

/// Dials from one thread with a dialer that works in another. Messages cross in batches, each side holds the other
/// back when it falls behind, and neither ever waits for the other.
class ThreadDialer : public Dialer
{
public:
    /// `inner` is called only in the thread of `home`, and must outlive it. Its links become children of `home`: when
    /// that is destroyed they close with 1006, and dial() may no longer be called.
    ThreadDialer(Dialer& inner, QObject& home) : m_inner(inner), m_home(home) {}

    void dial(const DialRequest& request, QObject* context, Callback done) override;

private:
    Dialer& m_inner;
    QObject& m_home;
};

} // namespace drawbridge::transport
