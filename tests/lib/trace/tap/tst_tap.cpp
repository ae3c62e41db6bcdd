#include "tests/support/tapbench.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

class TapTest : public QObject
{
    Q_OBJECT
private slots:
    void recordsMaskedAndLeavesTheWireAlone()
    {
        TapBench bench;
        QByteArrayList observed;
        bench.tap.observe(&bench.tap, [&](const trace::Entry& entry, const trace::Opening&) {
            observed.append(entry.data.toByteArray());
        });
        bench.client = connectTo({bench.url("/ws?token=abc"), "http://localhost:3000", {{"Cookie", "sid=abc"}}});
        Peer& server = *bench.servers.back();
        const QByteArray secret = quoted("{ 'user_token' : 'abc' }");
        bench.client->link().send(secret);
        QCOMPARE(server.nextMessage(), secret);
        QCOMPARE(observed.last(), secret);
        server.link().send("\xff", transport::Payload::Binary);
        QCOMPARE(bench.client->nextMessage(), "\xff");
        bench.client->link().close(4001);
        QCOMPARE(server.closeCode(), 4001);

        QCOMPARE(bench.lines(), QStringList({"c1 open", quoted("c1 client { 'user_token' : '***' }"), "c1 server ff",
                                             "c1 client close 4001"}));
        const auto recording = openRecording(bench.recorder->path());
        QVERIFY(!recording->at(0)->data.contains("abc"));
        const auto opening = trace::Opening::read(*recording->at(0));
        QCOMPARE(opening.origin, "http://localhost:3000");
        QVERIFY(!opening.simulator);
    }

    void sendsWhatAClosedLinkHeldWhenItIsDestroyed()
    {
        TapBench bench;
        Peer& server = bench.connect();
        server.link().send("last");
        server.link().close(1008);
        server.link().send("too late");
        bench.servers.clear();
        QCOMPARE(bench.client->closeCode(), 1008);
        QCOMPARE(bench.client->messages(), QByteArrayList{"last"});
        QCOMPARE(bench.lines(), QStringList({"c1 open", "c1 server last", "c1 server close 1008"}));
    }

    void recordsTheSimulatorOnce()
    {
        TapBench bench;
        MockServer foreign;
        Peer toOurs(std::move(*dialed(bench.tap, {bench.url()})));
        Peer toForeign(std::move(*dialed(bench.tap, {foreign.url()})));
        toOurs.link().send("ours");
        bench.servers.back()->nextMessage();
        foreign.nextPeer().link().send("theirs");
        toForeign.nextMessage();

        QCOMPARE(bench.lines(), QStringList({"c1 open", "c2 open", "c1 client ours", "c2 server theirs"}));
        const QList<tap::LiveConnection> expected = {{2, trace::Vantage::Simulator, true, "/ws"},
                                                     {1, trace::Vantage::Server, true, "/ws"}};
        QCOMPARE(bench.tap.status().connections, expected);
    }

    void injectsEitherWay()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("", workspace::FaultAction::Drop);
        QVERIFY(bench.tap.inject(1, trace::Side::Client, "up"));
        QCOMPARE(server.unread(), 0);
        QCOMPARE(server.nextMessage(), "up");
        QVERIFY(bench.tap.inject(1, trace::Side::Server, "down"));
        QCOMPARE(bench.client->nextMessage(), "down");
        QCOMPARE(bench.lines().mid(1), QStringList({"c1 client up (injected)", "c1 server down (injected)"}));
        server.link().abort();
        QVERIFY(!bench.tap.inject(1, trace::Side::Server, "down"));
        QCOMPARE(server.closeCode(), 1006);
    }

    void pausesBothSendersWhileTheDiskIsBehind()
    {
        TapBench bench;
        Peer& server = bench.connect();
        QSemaphore disk;
        bench.writer.post([&] { disk.acquire(); });
        const QByteArray large(1 << 20, 'x');
        while (!bench.recorder->isCongested())
            bench.recorder->append({.from = trace::Side::Server, .binary = true, .data = large});
        QSignalSpy drained(&server.link(), &transport::Link::drained);
        const bool congested = server.link().isCongested();
        bench.client->link().send("one");
        bench.client->link().send("two");
        server.nextMessage();
        QCoreApplication::processEvents();
        const qsizetype early = server.unread();
        disk.release();

        QVERIFY(congested);
        QCOMPARE(early, 0);
        QCOMPARE(server.nextMessage(), "two");
        QCOMPARE(drained.size(), 1);
    }
};

DRAWBRIDGE_TEST(TapTest)
#include "tst_tap.moc"
