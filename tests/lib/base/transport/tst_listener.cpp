#include "lib/base/transport/socketlink.h"
#include "tests/support/bystander.h"
#include "tests/support/rawsocket.h"

#include <QDateTime>
#include <QScopeGuard>
#include <QSignalSpy>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::transport;
using namespace std::chrono_literals;

namespace {

const QByteArray upgradeHead =
    "GET /ws HTTP/1.1\r\nHost: a.example\r\nUpgrade: WebSocket\r\nConnection: keep-alive, Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n";

QString withoutDates(const QByteArray& answers)
{
    return QString::fromUtf8(answers).remove(QRegularExpression("Date: .*GMT\r\n"));
}

/// Keeps each upgrade for the test to decide.
struct Doorman {
    std::unique_ptr<Upgrade> upgrade;
    std::unique_ptr<Listener> listener =
        std::move(*Listener::open({}, {[this](std::unique_ptr<Upgrade> offer) { upgrade = std::move(offer); },
                                       [](std::unique_ptr<HttpExchange>) {}}));

    bool awaitUpgrade()
    {
        return waitFor([this] { return bool(upgrade); }, "an upgrade");
    }
};

} // namespace

class ListenerTest : public QObject
{
    Q_OBJECT
private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aBusyPortSaysSo()
    {
        MockServer first;
        const auto second = Listener::open({.port = first.port()}, {});
        QVERIFY(!second);
        QVERIFY(second.error().inUse);
        QVERIFY(second.error().message.contains(QString::number(first.port())));
    }

    void badTlsFilesAreNamed()
    {
        for (const QString& notItsKey : {writeFile("key.pem", "hello"), makeLoopbackCertificate().key}) {
            const auto listener = Listener::open({.tls = TlsFiles{loopbackCertificate().certificate, notItsKey}}, {});
            QVERIFY(!listener && !listener.error().inUse);
            QVERIFY(listener.error().message.startsWith(notItsKey));
        }
    }

    void requestsOnOneConnectionAreAnsweredInOrder()
    {
        MockServer server;
        server.onRequest = [](HttpExchange& exchange) {
            const HttpRequest& request = exchange.request();
            exchange.respond(200, {{"X-Url", request.url.toEncoded()}}, request.method + ' ' + request.body);
        };
        RawSocket client(server.port(), "POST /a?b=c HTTP/1.1\r\nHost: a.example\r\nContent-Length: 2\r\n\r\nhi"
                                        "HEAD /b HTTP/1.1\r\nHost: a.example\r\n\r\n"
                                        "PUT /c HTTP/1.1\r\nHost: a.example\r\nTransfer-Encoding: chunked\r\n"
                                        "Connection: close\r\n\r\n1\r\nx\r\n2\r\nyz\r\n0\r\n\r\n");
        QCOMPARE(
            withoutDates(client.readToEnd()),
            "HTTP/1.1 200 OK\r\nX-Url: http://a.example/a?b=c\r\nContent-Length: 7\r\n\r\nPOST hi"
            "HTTP/1.1 200 OK\r\nX-Url: http://a.example/b\r\nContent-Length: 5\r\n\r\n"
            "HTTP/1.1 200 OK\r\nX-Url: http://a.example/c\r\nContent-Length: 7\r\nConnection: close\r\n\r\nPUT xyz");
    }

    void anAnswerHasItsDate()
    {
        MockServer server;
        RawSocket client(server.port(), "GET / HTTP/1.1\r\n\r\n");
        const qint64 before = QDateTime::currentSecsSinceEpoch();
        server.nextRequest().respond(204);
        client.readThrough("\r\nDate: ");
        const QString date = QString::fromLatin1(client.readThrough("\r\n")).replace(" GMT\r\n", " +0000");
        const qint64 sent = QDateTime::fromString(date, Qt::RFC2822Date).toSecsSinceEpoch();
        QVERIFY2(before <= sent && sent <= QDateTime::currentSecsSinceEpoch(), qPrintable(date));
    }

    void aTargetMayBeAWholeUrl_data()
    {
        QTest::addColumn<QByteArray>("sent");
        QTest::addColumn<QByteArray>("target");
        QTest::newRow("path") << QByteArray("http://a.example:81/b?c=%41") << QByteArray("/b?c=%41");
        QTest::newRow("no path") << QByteArray("HTTPS://a.example:81") << QByteArray("/");
        QTest::newRow("only a query") << QByteArray("http://a.example:81?c") << QByteArray("/?c");
    }

    void aTargetMayBeAWholeUrl()
    {
        QFETCH(const QByteArray, sent);
        QFETCH(const QByteArray, target);
        MockServer server;
        RawSocket client(server.port(), "GET " + sent + " HTTP/1.1\r\nHost: other.example\r\n\r\n");
        const HttpRequest& request = server.nextRequest().request();
        QCOMPARE(request.target, target);
        QCOMPARE(request.url.authority(), "a.example:81");
        QCOMPARE(request.headers, (Headers{{"Host", "a.example:81"}}));
    }

    void aClientThatExpects100GetsIt()
    {
        MockServer server;
        RawSocket client(server.port(), "POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
        QCOMPARE(client.readThrough("\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
        client.write("hi");
        QCOMPARE(server.nextRequest().request().body, "hi");
    }

    void badRequestsGetTheirStatus_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const QByteArray chunked = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
        QTest::newRow("not HTTP") << QByteArray("\x16\x03\x01 hello\r\n\r\n") << 400;
        QTest::newRow("path in Host") << QByteArray("GET / HTTP/1.1\r\nHost: a/b\r\n\r\n") << 400;
        QTest::newRow("user in the target") << QByteArray("GET http://a@b/ HTTP/1.1\r\n\r\n") << 400;
        QTest::newRow("no host in the target") << QByteArray("GET http:///a HTTP/1.1\r\n\r\n") << 400;
        QTest::newRow("long head") << "GET / HTTP/1.1\r\nA: " + QByteArray(70'000, 'a') << 431;
        QTest::newRow("many fields") << "GET / HTTP/1.1\r\n" + QByteArray("A: b\r\n").repeated(257) + "\r\n" << 431;
        QTest::newRow("long chunk header") << chunked + "1;" + QByteArray(70'000, 'a') << 431;
        QTest::newRow("long body") << "POST / HTTP/1.1\r\nContent-Length: 900000\r\n\r\n" + QByteArray(900'000, 'a')
                                   << 413;
        QTest::newRow("long chunks") << chunked + QByteArray("8\r\n12345678\r\n").repeated(20) << 413;
        QTest::newRow("old WebSocket") << QByteArray(upgradeHead).replace(": 13", ": 8") + "\r\n" << 426;
        QTest::newRow("short key") << QByteArray(upgradeHead).replace("dGhl", "") + "\r\n" << 400;
    }

    void badRequestsGetTheirStatus()
    {
        QFETCH(const QByteArray, request);
        QFETCH(const int, status);
        MockServer server({.maxBodyBytes = 100});
        QCOMPARE(RawSocket(server.port(), request).readThrough("\r\n").mid(9, 3).toInt(), status);
    }

    void aSilentClientIsDropped()
    {
        MockServer server({.patience = 20ms});
        QCOMPARE(RawSocket(server.port(), "GET / HT").readToEnd(), "");
    }

    void aTlsHandshakeThatStallsIsDropped_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::newRow("nothing") << QByteArray();
        QTest::newRow("half a hello") << QByteArray::fromHex("16 0301 0200 01 0001fc 0303");
    }

    void aTlsHandshakeThatStallsIsDropped()
    {
        QFETCH(const QByteArray, opening);
        MockServer server({.tls = loopbackCertificate(), .patience = 20ms});
        RawSocket client(server.port(), opening);
        client.readToEnd();
        QCOMPARE(client.error(), QAbstractSocket::RemoteHostClosedError);
    }

    void aRequestThatTricklesIsDropped_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("head") << QByteArray("GET / HTTP/1.1\r\nA: ") << QByteArray();
        QTest::newRow("body") << QByteArray("POST / HTTP/1.1\r\nContent-Length: 100000\r\n\r\n")
                              << QByteArray("HTTP/1.1 408");
    }

    void aRequestThatTricklesIsDropped()
    {
        QFETCH(const QByteArray, opening);
        QFETCH(const QByteArray, answer);
        MockServer server({.patience = 500ms});
        RawSocket client(server.port(), opening);
        QTimer drip;
        drip.callOnTimeout(&client, [&] {
            if (client.state() == QAbstractSocket::ConnectedState && client.bytesAvailable() == 0)
                client.write("a");
        });
        drip.start(10);
        QCOMPARE(client.readToEnd().left(12), answer);
    }

    void unfinishedRequestsShareOneAllowance()
    {
        MockServer server({.maxArrivingBytes = 3000, .patience = 1h});
        RawSocket first(server.port(), "POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2001\r\n\r\n" +
                                           QByteArray(2000, 'a'));
        first.readThrough("\r\n\r\n");
        const QByteArray halfAHead = "GET / HTTP/1.1\r\nA: " + QByteArray(2000, 'a');
        QCOMPARE(RawSocket(server.port(), halfAHead).readThrough("\r\n").left(12), "HTTP/1.1 503");
        QVERIFY(connectTo({server.url()})->isOpen());

        first.write("a");
        QCOMPARE(server.nextRequest().request().body.size(), 2001);
        RawSocket second(server.port(), halfAHead + "\r\nExpect: 100-continue\r\nContent-Length: 1\r\n\r\n");
        QCOMPARE(second.readThrough("\r\n").left(12), "HTTP/1.1 100");
    }

    void unreadAnswersShareOneAllowance()
    {
        MockServer server({.maxLeavingBytes = 40 << 20});
        server.onRequest = [](HttpExchange& exchange) {
            exchange.respond(200, {}, QByteArray(exchange.request().target.mid(1).toInt(), 'a'));
        };
        const auto ask = [&](int bytes) {
            return std::make_unique<RawSocket>(server.port(), "GET /" + QByteArray::number(bytes) +
                                                                  " HTTP/1.1\r\nConnection: close\r\n\r\n");
        };
        QTcpSocket stalled;
        stalled.setReadBufferSize(100);
        stalled.connectToHost(QHostAddress::LocalHost, server.port());
        stalled.write("GET /50000000 HTTP/1.1\r\n\r\n");
        QTRY_VERIFY(stalled.peek(12) == "HTTP/1.1 200");
        QCOMPARE(ask(2'000'000)->readToEnd().left(12), "HTTP/1.1 503");
        QCOMPARE(ask(1'000'000)->readToEnd().left(12), "HTTP/1.1 200");
        stalled.abort();
        QTRY_COMPARE(ask(2'000'000)->readToEnd().left(12), "HTTP/1.1 200");
    }

    void unfinishedMessagesShareOneAllowance()
    {
        MockServer server({.maxArrivingBytes = 150'000});
        // A first fragment of 100,000 bytes, and a ping whose pong shows that it was read.
        const QByteArray opening = upgradeHead + "\r\n" + QByteArray::fromHex("01 ff 00000000000186a0 00000000") +
                                   QByteArray(100'000, 'a') + QByteArray::fromHex("89 84 00000000") + "seen";
        RawSocket first(server.port(), opening);
        first.readThrough("seen");
        Peer& holder = server.nextPeer();
        RawSocket second(server.port(), opening);
        QCOMPARE(server.nextPeer().closeCode(), closecode::tryAgainLater);

        first.write(QByteArray::fromHex("80 80 00000000"));
        QCOMPARE(holder.nextMessage().size(), 100'000);
        RawSocket third(server.port(), opening);
        third.readThrough("seen");
        third.write(QByteArray::fromHex("80 80 00000000"));
        QCOMPARE(server.nextPeer().nextMessage().size(), 100'000);
    }

    void aLargeMessageThatStallsIsDropped()
    {
        MockServer server({.patience = 1s});
        const auto idle = connectTo({server.url()});
        idle->link().send(QByteArray(300'000, 'a'));
        Peer& finished = server.nextPeer();
        QCOMPARE(finished.nextMessage().size(), 300'000);
        RawSocket stalled(server.port(), upgradeHead + "\r\n" + QByteArray::fromHex("81 ff 0000000000030000 00000000") +
                                             QByteArray(100'000, 'a'));
        QCOMPARE(server.nextPeer().closeCode(), closecode::tryAgainLater);
        QVERIFY(finished.isOpen());
    }

    void aClientIsReadNoFasterThanItIsAnswered()
    {
        MockServer server;
        int answered = 0;
        server.onRequest = [&](HttpExchange& exchange) {
            ++answered;
            exchange.respond(204);
        };
        RawSocket client(server.port(), QByteArray("GET / HTTP/1.1\r\n\r\n").repeated(4'000'000));
        QVERIFY(waitFor([&] { return answered > 10'000; }, "the answers"));
        QVERIFY(client.bytesToWrite() > 0);
    }

    void outOfDescriptorsItShedsTheSilentAndServesOn()
    {
        const auto listener =
            std::move(*Listener::open({.patience = 1h, .crowdedPatience = 250ms},
                                      {{}, [](std::unique_ptr<HttpExchange> exchange) { exchange->respond(204); }}));
        const QSignalSpy failures(listener.get(), &QTcpServer::acceptError);
        // As in real life, the queue has been empty before.
        RawSocket earlier(listener->serverPort(), "GET / HTTP/1.1\r\nConnection: close\r\n\r\n");
        QVERIFY(earlier.readToEnd().startsWith("HTTP/1.1 204"));
        // The system completes these connections before the listener sees any.
        std::deque<RawSocket> silent;
        for (int count = 0; count < 3; ++count)
            QVERIFY(silent.emplace_back(listener->serverPort()).waitForConnected());
        RawSocket visitor(listener->serverPort(), "GET / HTTP/1.1\r\n\r\n");
        QVERIFY(visitor.waitForConnected());

        rlimit former{};
        QCOMPARE(::getrlimit(RLIMIT_NOFILE, &former), 0);
        const auto restore = qScopeGuard([&] { ::setrlimit(RLIMIT_NOFILE, &former); });
        const int lowestFree = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
        ::close(lowestFree);
        const rlimit roomForOne{rlim_t(lowestFree + 1), former.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_NOFILE, &roomForOne), 0);

        QCOMPARE(visitor.readThrough("\r\n").left(12), "HTTP/1.1 204");
        QCOMPARE(silent.front().readToEnd(), "");
        // Each silent client costs about four attempts, and fewer on a busy machine. A spin would make thousands.
        QVERIFY2(!failures.isEmpty() && failures.size() < 40, qPrintable(QString::number(failures.size())));
    }

    void theOldestHalfOpenConnectionMakesRoom()
    {
        MockServer server({.patience = 1h, .maxWaiting = 1});
        RawSocket oldest(server.port(), "POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
        oldest.readThrough("\r\n\r\n");
        QVERIFY(connectTo({server.url()})->isOpen());
        QCOMPARE(oldest.readToEnd(), "");
    }

    void aStreamWaitsForItsReaderAndNoticesItLeave()
    {
        MockServer server;
        RawSocket client(server.port(), "GET / HTTP/1.1\r\n\r\n");
        HttpExchange& exchange = server.nextRequest();
        bool drained = false;
        bool abandoned = false;
        connect(&exchange, &HttpExchange::drained, this, [&] { drained = true; });
        connect(&exchange, &HttpExchange::abandoned, this, [&] { abandoned = true; });
        exchange.begin(200, {});
        exchange.write("first");
        QCOMPARE(withoutDates(client.readThrough("first\r\n")),
                 "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nfirst\r\n");
        exchange.write(QByteArray(1 << 20, 'x'));
        QVERIFY(exchange.isCongested());
        QTRY_VERIFY(drained);
        client.abort();
        QTRY_VERIFY(abandoned);
    }

    void aDroppedRequestGets500()
    {
        Doorman doorman;
        QVERIFY(
            RawSocket(doorman.listener->serverPort(), "GET / HTTP/1.0\r\n\r\n").readToEnd().startsWith("HTTP/1.1 500"));
    }

    void framesThatCameWithTheHandshakeAreKept()
    {
        Doorman doorman;
        RawSocket client(doorman.listener->serverPort(), upgradeHead + "Cookie: " + QByteArray(20'000, 'c') +
                                                             "\r\n\r\n" + QByteArray::fromHex("81 81 00000000 37"));
        QVERIFY(doorman.awaitUpgrade());
        QVERIFY(!doorman.upgrade->handshake().origin);
        Peer peer(doorman.upgrade->accept());
        QVERIFY(client.readThrough("\r\n\r\n").contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo="));
        QCOMPARE(peer.nextMessage(), "7");
        client.write(QByteArray::fromHex("89 82 00000000 6869"));
        QCOMPARE(client.readThrough("hi"), QByteArray::fromHex("8a 02 6869"));
        peer.link().abort();
        QCOMPARE(client.readToEnd(), "");
    }

    void aClientThatNeverAnswersTheCloseIsDropped()
    {
        MockServer server;
        RawSocket client(server.port(), upgradeHead + "\r\n");
        server.nextPeer().link().close(closecode::goingAway);
        QVERIFY(client.readToEnd().endsWith(QByteArray::fromHex("88 02 03e9")));
    }

    void aLinkWhoseMessagesPileUpIsDropped()
    {
        MockServer server;
        RawSocket client(server.port(), upgradeHead + "\r\n");
        Peer& peer = server.nextPeer();
        const QByteArray message(16 << 20, 'a');
        for (qsizetype sent = 0; sent <= SocketLink::maxBacklogBytes; sent += message.size())
            peer.link().send(message);
        QCOMPARE(peer.closeCode(), closecode::lost);
    }

    void acceptingAClientThatLeftGivesALostLink()
    {
        Doorman doorman;
        RawSocket client(doorman.listener->serverPort(), upgradeHead + "\r\n");
        QVERIFY(doorman.awaitUpgrade());
        client.abort();
        Bystander().letOthersCatchUp();
        QCOMPARE(Peer(doorman.upgrade->accept()).closeCode(), 1006);
    }
};

DRAWBRIDGE_TEST(ListenerTest)
#include "tst_listener.moc"
