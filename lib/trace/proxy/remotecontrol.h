#pragma once

#include "lib/trace/proxy/proxy.h"

namespace drawbridge::proxy {

/// Starts and stops a proxy in the tap's thread from another one. It must be destroyed while the tap still runs.
class RemoteControl : public QObject
{
    Q_OBJECT
public:
    explicit RemoteControl(tap::Tap& tap) : m_tap(tap) {}
    /// Waits until the proxy has stopped.
    ~RemoteControl() override;

    /// Answers with started() or failed().
    void start(const Options& options);
    void stop();

signals:
    void started(const QUrl& url, const QUrl& upstream);
    void failed(const QString& message);
    void upstreamFailed(const QString& message);
    void upstreamReached();

private:
    tap::Tap& m_tap;
    /// Touched only in the tap's thread.
    std::unique_ptr<Proxy> m_proxy;
};

} // namespace drawbridge::proxy
