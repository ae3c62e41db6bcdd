#include "lib/trace/proxy/remotecontrol.h"

#include "lib/base/core/worker.h"
#include "lib/trace/tap/tap.h"

namespace drawbridge::proxy {

RemoteControl::~RemoteControl()
{
    QMetaObject::invokeMethod(
        &m_tap, [this] { m_proxy.reset(); }, Qt::BlockingQueuedConnection);
}

void RemoteControl::start(const Options& options)
{
    postTo(&m_tap, [this, options] {
        m_proxy.reset();
        Result<std::unique_ptr<Proxy>> proxy = Proxy::start(options, m_tap);
        if (!proxy) {
            emit failed(proxy.error().message);
            return;
        }
        m_proxy = std::move(*proxy);
        connect(m_proxy.get(), &Proxy::upstreamFailed, this, &RemoteControl::upstreamFailed);
        connect(m_proxy.get(), &Proxy::upstreamReached, this, &RemoteControl::upstreamReached);
        emit started(m_proxy->url(), m_proxy->upstream());
    });
}

void RemoteControl::stop()
{
    postTo(&m_tap, [this] { m_proxy.reset(); });
}

} // namespace drawbridge::proxy
