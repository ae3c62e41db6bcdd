#include "lib/base/core/system.h"
#include "tests/support/peers.h"
#include "tests/support/usage.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class LinksBench : public QObject
{
    Q_OBJECT
private slots:
    /// Both ends are in this process, and each has carried a message either way.
    void memoryOfIdleLinks()
    {
        constexpr int count = 5000;
        system::raiseResourceLimits();
        MockServer server;
        server.onPeer = [](Peer& peer) { peer.onFrame = [&peer](const Json& frame) { peer.send(frame); }; };
        const auto warm = connectTo({server.url()});
        const qint64 before = testing::residentBytes();

        transport::DirectDialer dialer;
        std::deque<Peer> clients;
        int echoed = 0;
        const auto greet = [&](transport::Dialed link) {
            QVERIFY(link);
            Peer& client = clients.emplace_back(std::move(*link));
            client.onFrame = [&](const Json&) { ++echoed; };
            client.send("{'message':'hello'}");
        };
        for (int dialed = 0; dialed < count;) {
            for (int i = 0; i < 500; ++i, ++dialed)
                dialer.dial({server.url()}, this, greet);
            QVERIFY(waitFor([&] { return echoed == dialed; }, "the echoes"));
        }
        QTest::setBenchmarkResult(double(testing::residentBytes() - before) / (2 * count), QTest::BytesAllocated);
    }
};

DRAWBRIDGE_TEST(LinksBench)
#include "bench_links.moc"
