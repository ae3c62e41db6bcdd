#include "lib/base/transport/threaddialer.h"
#include "tests/support/bystander.h"
#include "tests/support/rawsocket.h"

#include <QThread>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::transport;

namespace {

/// A thread with a dialer, as the console has one.
struct DialingThread {
    DialingThread()
    {
        home->moveToThread(&thread);
        QObject::connect(&thread, &QThread::finished, home, &QObject::deleteLater);
        thread.start();
    }
    ~DialingThread()
    {
        thread.quit();
        thread.wait();
    }

    QThread thread;
    QObject* home = new QObject;
    DirectDialer inner;
    ThreadDialer dialer{inner, *home};
};

/// Both ends of a connection of the kind that the current row names.
struct LinkPair {
    LinkPair()
    {
        QFETCH_GLOBAL(const bool, secure);
        QFETCH_GLOBAL(const bool, threaded);
        mock.emplace(ListenOptions{.tls = secure ? std::optional(loopbackCertificate()) : std::nullopt});
        DirectDialer direct;
        Dialed link = dialed(threaded ? static_cast<Dialer&>(wire->dialer) : direct,
                             {.url = mock->url("/ws?v=1"),
                              .origin = "https://shop.example",
                              .headers = {{"X-Probe", "1"}},
                              .subprotocols = {"one", "two"},
                              .caFile = secure ? loopbackCertificate().certificate : QString()});
        if (!link)
            qFatal("%s", qPrintable(link.error().message));
        client.emplace(std::move(*link));
        server = &mock->nextPeer();
    }

    std::optional<DialingThread> wire{std::in_place};
    std::optional<MockServer> mock;
    std::optional<Peer> client;
    Peer* server = nullptr;
};

} // namespace

class LinkTest : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("secure");
        QTest::addColumn<bool>("threaded");
        QTest::newRow("ws") << false << false;
        QTest::newRow("wss") << true << false;
        QTest::newRow("across threads") << false << true;
    }

    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void bothEndsKnowTheHandshake()
    {
        LinkPair pair;
        const Handshake& seen = pair.server->link().handshake();
        QCOMPARE(seen.url, pair.mock->url("/ws?v=1"));
        QCOMPARE(seen.origin, "https://shop.example");
        QCOMPARE(header(seen.headers, "x-probe"), "1");
        QCOMPARE(seen.peerAddress, QHostAddress(QHostAddress::LocalHost));
        QCOMPARE(seen.subprotocol, "two");
        QCOMPARE(pair.client->link().handshake().subprotocol, "two");
    }

    void messagesArriveUnchanged()
    {
        LinkPair pair;
        const QList<QByteArray> messages{"", "\xEF\xBB\xBF{}", QByteArray(126, 'a'), QByteArray("ї").repeated(400'000)};
        for (const QByteArray& message : messages) {
            pair.client->link().send(message);
            pair.client->link().ping();
            pair.server->link().send(message);
        }
        for (const QByteArray& message : messages) {
            QCOMPARE(pair.server->nextMessage(), message);
            QCOMPARE(pair.client->nextMessage(), message);
        }
    }

    // Qt's own reader would report each of these as 1000 or 1002, so this also pins that it no longer reads.
    void closeCodesAreTheRealOnes()
    {
        for (const int code : {1005, 1006, 1012}) {
            LinkPair pair;
            pair.server->send("{'last':true}");
            pair.server->link().close(code);
            QCOMPARE(pair.client->closeCode(), code);
            QVERIFY(pair.client->closure().byPeer);
            QCOMPARE(pair.client->unread(), 1);
            QCOMPARE(pair.server->closeCode(), code);
            QVERIFY(!pair.server->closure().byPeer);
        }
    }

    void aDestroyedLinkStillSendsWhatItHeld()
    {
        LinkPair pair;
        const QByteArray message(3 << 20, 'x');
        pair.client->link().send(message);
        pair.client->link().close(4008, QString("ї").repeated(100));
        pair.client.reset();
        QCOMPARE(pair.server->nextMessage(), message);
        QCOMPARE(pair.server->closeCode(), 4008);
        QCOMPARE(pair.server->closure().reason, QString("ї").repeated(61));
    }

    void anOversizedMessageGets1009()
    {
        LinkPair pair;
        pair.client->link().send(QByteArray(maxClientMessageBytes, 'x'));
        pair.client->link().send(QByteArray(maxClientMessageBytes + 1, 'x'));
        QCOMPARE(pair.client->closeCode(), 1009);
        QCOMPARE(pair.server->unread(), 1);
    }

    void aLossIsNoticedWhileReadingIsOff()
    {
        LinkPair pair;
        pair.client->link().setReading(false);
        pair.server->link().abort();
        QCOMPARE(pair.client->closeCode(), 1006);
    }

    void theEndNeverOvertakesAMessage()
    {
        LinkPair pair;
        pair.client->link().setReading(false);
        pair.server->send("1");
        pair.server->link().close(1000);
        Bystander(pair.wire->dialer).letOthersCatchUp();
        QVERIFY(pair.client->isOpen());
        QCOMPARE(pair.client->unread(), 0);
        pair.client->link().setReading(true);
        QCOMPARE(pair.client->closeCode(), 1000);
        QCOMPARE(pair.client->unread(), 1);
    }

    void aReaderThatStopsHoldsTheSenderBack()
    {
        for (const bool fromClient : {false, true}) {
            LinkPair pair;
            Link& sender = fromClient ? pair.client->link() : pair.server->link();
            Peer& reader = fromClient ? *pair.server : *pair.client;
            reader.link().setReading(false);
            const QByteArray padding(64 << 10, ' ');
            constexpr int total = 400;
            int sent = 0;
            const auto fill = [&] {
                while (sent < total && !sender.isCongested())
                    sender.send(QByteArray::number(sent++) + padding);
            };
            connect(&sender, &Link::drained, &sender, fill);
            fill();
            Bystander(pair.wire->dialer).waitUntilStill(sent);
            QVERIFY(sent < total);
            reader.link().setReading(true);
            for (int i = 0; i < total; ++i)
                QCOMPARE(reader.nextMessage(), QByteArray::number(i) + padding);
        }
    }

    void aLinkEndsWithItsThread()
    {
        QFETCH_GLOBAL(const bool, threaded);
        LinkPair pair;
        pair.wire.reset();
        pair.server->link().close(1001);
        QCOMPARE(pair.client->closeCode(), threaded ? 1006 : 1001);
    }
};

DRAWBRIDGE_TEST(LinkTest)
#include "tst_link.moc"
