#include "lib/trace/tap/presets.h"
#include "tests/support/tapbench.h"

#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using workspace::FaultAction;

class FaultsTest : public QObject
{
    Q_OBJECT

    /// Returns once every frame that the client sent before has reached the tap.
    static void settle(TapBench& bench, Peer& server)
    {
        bench.client->send("{'type':'ping'}");
        server.take("ping");
    }

private slots:
    void anAnswerOfSeveralFramesKeepsTheConversation()
    {
        TapBench bench;
        bench.connect();
        for (const QByteArray id : {"'k7'", "null"}) {
            QVERIFY(bench.tap.faults().put(tap::presets::limitReached()));
            bench.client->link().send(testing::quoted("{'message':'hi','conversation_id':" + id + '}'));
            for (const char* type : {"start", "limit_reached"})
                QCOMPARE(bench.client->take(type)["conversation_id"], Json(id == "null" ? "" : "k7"));
        }
    }

    void actsOnTheSecondMatch_data()
    {
        QTest::addColumn<FaultAction>("action");
        QTest::addColumn<QByteArray>("arrives");
        QTest::addColumn<QString>("trace");
        QTest::addColumn<bool>("fromClient");
        for (const bool fromClient : {false, true}) {
            const auto row = [&](FaultAction action, const char* arrives, const char* trace) {
                QTest::addRow("%s from %s", qPrintable(nameOf(action)), fromClient ? "client" : "server")
                    << action << QByteArray(arrives) << QString(trace) << fromClient;
            };
            row(FaultAction::Drop, "a1 b a3", "a1, b, a2 (dropped), a3");
            row(FaultAction::Duplicate, "a1 b a2 a2 a3", "a1, b, a2, a2 (duplicated), a3");
            row(FaultAction::Replace, "a1 b other a3", "a1, b, a2 (replaced), other (edited), a3");
        }
    }

    void actsOnTheSecondMatch()
    {
        QFETCH(FaultAction, action);
        QFETCH(bool, fromClient);
        TapBench bench;
        Peer& server = bench.connect();
        Peer& sender = fromClient ? *bench.client : server;
        Peer& receiver = fromClient ? server : *bench.client;
        QVERIFY(bench.tap.faults().put({.match = "a", .nth = 2, .action = action, .frame = "other"}));
        for (const char* frame : {"a1", "b", "a2", "a3"})
            sender.link().send(frame);
        waitFor([&] { return receiver.messages().contains("a3"); }, "the last frame");

        QTEST(receiver.messages().join(' '), "arrives");
        QTEST(bench.lines().mid(1).join(", ").remove(fromClient ? "c1 client " : "c1 server "), "trace");
        const tap::Fault fault = bench.tap.faults().list().first();
        QVERIFY(!fault.armed && fault.hits == 1);
    }

    void delaysKeepOrderAndOutliveTheClose()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("slow", FaultAction::Delay);
        server.link().send("slow");
        server.link().send("next");
        settle(bench, server);
        server.link().close(1008);
        bench.servers.clear();
        bench.clock.advance(Millis(99));
        QCOMPARE(bench.lines().size(), 2);
        bench.clock.advance(Millis(1));
        QCOMPARE(bench.client->closeCode(), 1008);
        QCOMPARE(bench.client->messages().join(' '), "slow next");
        QCOMPARE(bench.lines().mid(2),
                 QStringList({"c1 server slow (delayed)", "c1 server next", "c1 server close 1008"}));
    }

    void aCloseNeverOvertakesADelayedFrame()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("slow", FaultAction::Delay);
        bench.client->link().send("slow");
        bench.client->link().close(1000);
        waitFor([&] { return bench.tap.status().connections.isEmpty(); }, "the close");
        QVERIFY(server.isOpen());
        bench.clock.advance(Millis(100));
        QCOMPARE(server.closeCode(), 1000);
        QCOMPARE(server.messages(), QByteArrayList{"slow"});
    }

    void cutsAfterWhatWentBefore()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("a", FaultAction::Cut, 2);
        for (const char* frame : {"a1", "a2", "a3"})
            server.link().send(frame);
        QCOMPARE(bench.client->closeCode(), 1006);
        QCOMPARE(server.closeCode(), 1006);
        QCOMPARE(bench.client->messages(), QByteArrayList{"a1"});
        QCOMPARE(bench.lines().mid(2),
                 QStringList({"c1 server a2 (cut)", "c1 server a3 (dropped)", "c1 server close 1006 (cut)"}));
    }

    void answersTheSimulatorInAForeignServersPlace()
    {
        TapBench bench;
        MockServer foreign;
        Peer simulator(std::move(*dialed(bench.tap, {foreign.url()})));
        QVERIFY(bench.tap.faults().put({.action = FaultAction::Answer, .frame = "no", .closeCode = 1008}));
        simulator.link().send("hi");
        QCOMPARE(simulator.unread(), 0);
        QCOMPARE(simulator.closeCode(), 1008);
        QVERIFY(simulator.closure().byPeer);
        QCOMPARE(simulator.messages(), QByteArrayList{"no"});
        Peer& server = foreign.nextPeer();
        server.closure();
        QCOMPARE(server.unread(), 0);
    }

    void holdsFramesOneAtATime()
    {
        TapBench bench;
        Peer& server = bench.connect();
        QSignalSpy held(&server.link(), &transport::Link::heldChanged);
        bench.arm("type:message", FaultAction::Hold);
        for (const char* frame : {"{'n':1}", "{'n':2}", "{'n':3,'user_token':'abc'}"})
            bench.client->send(frame);
        settle(bench, server);
        QCOMPARE(bench.nextHeld().behind, 2);
        QVERIFY(bench.nextHeld().hasRemotePeer);
        QTRY_COMPARE(held.size(), 1);

        const qint64 first = bench.nextHeld().id;
        bench.tap.forward(first);
        bench.tap.drop(first);
        QCOMPARE(server.next(), json("{'n':1}"));
        bench.tap.drop(bench.nextHeld().id);
        tap::HeldFrame last = bench.nextHeld();
        QCOMPARE(last.data, quoted("{'n':3,'user_token':'***'}"));
        bench.tap.forward(last.id, last.data.replace('3', '4'));
        QCOMPARE(server.next(), json("{'n':4,'user_token':'abc'}"));
        QCOMPARE(held, QList<QVariantList>({{true}, {false}}));
        QCOMPARE(bench.lines().mid(2).join(' ').remove("c1 client ").remove('"'),
                 "{n:1} (held) {n:2} (dropped) {n:3,user_token:***} (replaced) {n:4,user_token:***} (edited)");
    }

    void aHoldStopsOnlyItsOwnSession()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("type:message_start", FaultAction::Hold, 1);
        server.send("{'type':'message_start','session_id':'a'}");
        server.send("{'type':'message_stop','session_id':'a'}");
        server.send("{'type':'message_stop','session_id':'b'}");
        server.send("{'type':'ping'}");
        QCOMPARE(bench.client->until("ping").size(), 2);
        bench.tap.forward(bench.nextHeld().id);
        QCOMPARE(bench.client->until("message_stop").size(), 2);
    }

    void aLongHoldPausesTheSender()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("first", FaultAction::Hold);
        server.link().send("first");
        qsizetype sent = 1;
        for (; !server.link().isCongested(); ++sent)
            server.link().send(QByteArray(1 << 20, 'x'));
        QSignalSpy drained(&server.link(), &transport::Link::drained);
        bench.tap.forward(bench.nextHeld().id);
        waitFor([&] { return !drained.isEmpty() && bench.client->unread() == sent; }, "every frame");
    }

    void aHoldEndsWithItsConnection()
    {
        TapBench bench;
        Peer& server = bench.connect();
        bench.arm("", FaultAction::Hold);
        server.link().send("down");
        bench.client->link().send("up");
        waitFor([&] { return bench.tap.status().held.size() == 2; }, "both holds");
        bench.client.reset();
        server.closure();
        QVERIFY(bench.tap.status().held.isEmpty());
        QCOMPARE(bench.lines().filter("(dropped)").size(), 2);
    }

    void reloadingKeepsWhatDidNotChange()
    {
        tap::Faults faults;
        const workspace::FaultRule kept{.match = "kept"};
        const workspace::FaultRule own{.match = "own"};
        const auto states = [&] {
            QStringList texts;
            for (const tap::Fault& fault : faults.list())
                texts.append(fault.rule.match + (fault.armed ? " armed" : "") + (fault.saved ? " saved" : ""));
            return texts.join(", ");
        };
        QVERIFY(faults.load({kept, {.match = "gone"}}, false));
        QVERIFY(!faults.isAnyArmed());
        faults.setArmed(faults.list().first().id, true);
        QVERIFY(faults.put(own));
        QVERIFY(faults.load({{.match = "new"}, kept}, false));
        QCOMPARE(states(), "new saved, kept armed saved, own armed");
        QVERIFY(faults.load({own}, false));
        QCOMPARE(states(), "own armed saved");

        const QList<workspace::FaultRule> bad = {
            {.match = "from:nobody"},       {.match = "latency:>1"},         {.nth = 0},
            {.action = FaultAction::Delay}, {.action = FaultAction::Answer}, {.closeCode = 1}};
        for (const workspace::FaultRule& rule : bad)
            QVERIFY(faults.load({kept, rule}, true).error().message.startsWith("faults[1]"));
        QCOMPARE(states(), "own armed saved");
    }
};

DRAWBRIDGE_TEST(FaultsTest)
#include "tst_faults.moc"
