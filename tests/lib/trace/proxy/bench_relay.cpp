#include "lib/base/transport/urls.h"
#include "lib/trace/proxy/proxy.h"
#include "tests/support/tapbench.h"

#include <QEventLoop>

using namespace drawbridge;
using namespace drawbridge::testing;
using transport::Link;

/// The proxy records on threads of its own. The client and the server share the test's thread.
class RelayBench : public QObject
{
    Q_OBJECT

    static constexpr QByteArrayView token = "{\"type\":\"token\",\"text\":\"word \"}";

    Worker m_wire{"wire"};
    std::optional<TapBench> m_tap;
    std::unique_ptr<proxy::Proxy> m_proxy;
    std::unique_ptr<transport::Listener> m_server;
    std::unique_ptr<Link> m_far;
    QUrl m_proxyUrl;

    std::unique_ptr<Link> connectThrough(const QUrl& url)
    {
        transport::DirectDialer dialer;
        return std::move(*dialed(dialer, {transport::asWebSocketUrl(url)}));
    }

    qint64 medianRoundTrip(const QUrl& url)
    {
        const std::unique_ptr<Link> client = connectThrough(url);
        connect(m_far.get(), &Link::received, this, [this](const QByteArray& message) { m_far->send(message); });
        QEventLoop loop;
        connect(client.get(), &Link::received, &loop, &QEventLoop::quit);
        std::vector<qint64> times(5001);
        for (qint64& time : times) {
            QElapsedTimer timer;
            timer.start();
            client->send(token);
            loop.exec();
            time = timer.nsecsElapsed();
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

private slots:
    void initTestCase()
    {
        m_server = std::move(*transport::Listener::open({}, {[this](auto upgrade) { m_far = upgrade->accept(); }}));
        m_wire.runAndWait([this, upstream = m_server->url().toString()] {
            m_proxy = std::move(*proxy::Proxy::start({.upstream = upstream, .port = 0}, m_tap.emplace().tap));
            m_proxyUrl = m_proxy->url();
        });
    }

    void cleanupTestCase()
    {
        m_wire.runAndWait([this] {
            m_proxy.reset();
            m_tap.reset();
        });
    }

    void addedToARoundTrip()
    {
        const qint64 direct = medianRoundTrip(m_server->url());
        QTest::setBenchmarkResult(double(medianRoundTrip(m_proxyUrl) - direct), QTest::WalltimeNanoseconds);
    }

    void streaming()
    {
        constexpr int total = 2'000'000;
        const std::unique_ptr<Link> client = connectThrough(m_proxyUrl);
        QEventLoop loop;
        int sent = 0;
        int received = 0;
        const auto fill = [&] {
            for (; sent < total && !m_far->isCongested(); ++sent)
                m_far->send(token);
        };
        connect(m_far.get(), &Link::drained, &loop, fill);
        connect(client.get(), &Link::received, &loop, [&] {
            if (++received == total)
                loop.quit();
        });
        QElapsedTimer timer;
        timer.start();
        fill();
        loop.exec();
        QTest::setBenchmarkResult(total * 1e9 / double(timer.nsecsElapsed()), QTest::FramesPerSecond);
    }
};

DRAWBRIDGE_TEST(RelayBench)
#include "bench_relay.moc"
