#include "lib/base/http/transfer.h"
#include "tests/support/rawsocket.h"

#include <QAbstractEventDispatcher>
#include <QTcpServer>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

Result<http::Answer, http::Failure> fetched(const http::Request& request)
{
    std::optional<Result<http::Answer, http::Failure>> outcome;
    QObject context;
    http::fetch(request, &context, [&](const Result<http::Answer, http::Failure>& answer) { outcome = answer; });
    waitFor([&] { return outcome.has_value(); }, "the answer");
    return outcome.value_or(http::Failure{http::Failure::Kind::Unreachable, "no outcome"});
}

/// Answers the first request of each connection, and hangs up on the second.
class ServerOfOneAnswer : public QTcpServer
{
public:
    ServerOfOneAnswer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { read(*socket); });
        });
    }

    QUrl url() const { return {QString("http://127.0.0.1:%1/").arg(serverPort())}; }

    int requests = 0;

private:
    void read(QTcpSocket& socket)
    {
        socket.readAll();
        ++requests;
        if (m_answered.contains(&socket))
            return socket.abort();
        m_answered.insert(&socket);
        socket.write("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
    }

    QSet<QTcpSocket*> m_answered;
};

} // namespace

class TestTransfer : public QObject
{
    Q_OBJECT

private slots:
    void sendsTheRequestAsGivenAndFollowsNoRedirect()
    {
        MockServer server;
        server.onRequest = [](transport::HttpExchange& exchange) {
            exchange.respond(302, {{"Location", "/b"}}, "moved");
        };
        const auto answer = fetched({"PUT", server.httpUrl("/a%20b?c=%26"), {{"X-One", "1"}, {"X-Empty", ""}}, "body"});
        QVERIFY(answer);
        QCOMPARE(answer->status, 302);
        QCOMPARE(answer->body, "moved");
        QCOMPARE(transport::header(answer->headers, "location"), "/b");

        const transport::HttpRequest& seen = server.nextRequest().request();
        QCOMPARE(seen.method + ' ' + seen.target + ' ' + seen.body, "PUT /a%20b?c=%26 body");
        QCOMPARE(transport::header(seen.headers, "X-One"), "1");
        QCOMPARE(transport::header(seen.headers, "X-Empty"), "");
        QVERIFY(!transport::header(seen.headers, "Content-Type"));
    }

    void givesAStreamAsItComes()
    {
        MockServer server;
        const http::Transfer transfer({.url = server.httpUrl()}, [] {});
        transport::HttpExchange& exchange = server.nextRequest();
        exchange.begin(200, {});
        exchange.write("first");
        waitFor([&] { return transfer.answer().body == "first"; }, "the first piece");
        QVERIFY(!transfer.hasEnded());
        exchange.end();
        waitFor([&] { return transfer.hasEnded(); }, "the end");
        QVERIFY(!transfer.failure());
    }

    void givesEachStreamOfACrowdAsItComes_data()
    {
        QTest::addColumn<int>("crowd");
        QTest::newRow("on the beat") << 60;
        QTest::newRow("more than one look takes") << 300;
    }
    void givesEachStreamOfACrowdAsItComes()
    {
        QFETCH(int, crowd);
        MockServer server;
        std::deque<http::Transfer> transfers;
        QList<transport::HttpExchange*> exchanges;
        transfers.emplace_back(http::Request{.url = server.httpUrl()}, [] {});
        exchanges.append(&server.nextRequest());
        while (std::ssize(transfers) < crowd)
            transfers.emplace_back(http::Request{.url = server.httpUrl()}, [] {});
        while (exchanges.size() < crowd)
            exchanges.append(&server.nextRequest());
        for (transport::HttpExchange* exchange : std::as_const(exchanges))
            exchange->begin(200, {});
        QByteArray sent;
        const auto hasAll = [&](const http::Transfer& transfer) { return transfer.answer().body == sent; };
        for (int round = 0; round < 12; ++round) {
            const QByteArray piece = QByteArray::number(round) + ' ';
            sent += piece;
            for (transport::HttpExchange* exchange : std::as_const(exchanges))
                exchange->write(piece);
            QVERIFY(waitFor([&] { return std::ranges::all_of(transfers, hasAll); }, "the piece"));
        }

        // The first one is still heard when the others have gone.
        while (transfers.size() > 1)
            transfers.pop_back();
        exchanges.first()->end();
        QVERIFY(waitFor([&] { return transfers.front().hasEnded(); }, "the end"));
        QVERIFY(!transfers.front().failure());
    }

    void repeatsOnlyWhatMayBeRepeated_data()
    {
        QTest::addColumn<bool>("mayBeRepeated");
        QTest::addColumn<int>("requests");
        QTest::newRow("a model's request") << true << 3;
        QTest::newRow("a tool's call") << false << 2;
    }
    void repeatsOnlyWhatMayBeRepeated()
    {
        QFETCH(bool, mayBeRepeated);
        ServerOfOneAnswer server;
        QVERIFY(fetched({.url = server.url(), .mayBeRepeated = true}));
        QVERIFY(fetched({.method = "POST", .url = server.url(), .mayBeRepeated = mayBeRepeated}));
        QTEST(server.requests, "requests");
    }

    void keepsTheConnectionsOfACrowdThatHasGone()
    {
        constexpr int crowd = 20;
        MockServer server;
        QSet<quint16> ports;
        server.onRequest = [&](transport::HttpExchange& exchange) {
            ports.insert(exchange.request().peerPort);
            exchange.respond(204);
        };
        for (int round = 0; round < 2; ++round) {
            QObject context;
            int answered = 0;
            for (int number = 0; number < crowd; ++number)
                http::fetch({.url = server.httpUrl(), .mayBeRepeated = true}, &context,
                            [&](const auto&) { ++answered; });
            waitFor([&] { return answered == crowd; }, "every answer");
        }
        QVERIFY(ports.size() <= crowd);
    }

    void givesUpOnAHandshakeThatNeverEnds()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QUrl url(QString("https://127.0.0.1:%1/").arg(silent.serverPort()));
        const auto answer = fetched({.url = url, .timeLimit = Millis(0), .connectLimit = Millis(20)});
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, http::Failure::Kind::TimedOut);
        QCOMPARE(answer.error().message, "Connecting to 127.0.0.1 took too long.");
        QVERIFY(!answer.error().mayHaveArrived);
    }

    void theLimitOnConnectingEndsWithTheHandshake()
    {
        MockServer server;
        http::Transfer transfer({.url = server.httpUrl()}, [] {});
        server.nextRequest();
        QVERIFY(QAbstractEventDispatcher::instance()->registeredTimers(&transfer).isEmpty());
    }

    void refusesBeforeSending_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QByteArray>("headerValue");
        QTest::newRow("a line break in a header") << "http://127.0.0.1:%1/" << QByteArray("a\r\nX-Other: b");
        QTest::newRow("another scheme") << "ftp://127.0.0.1:%1/" << QByteArray("a");
    }
    void refusesBeforeSending()
    {
        QFETCH(QString, address);
        QFETCH(QByteArray, headerValue);
        const ServerOfOneAnswer server;
        const auto answer =
            fetched({.url = QUrl(address.arg(server.serverPort())), .headers = {{"X-One", headerValue}}});
        QVERIFY(!answer);
        QVERIFY(!answer.error().mayHaveArrived);
        QCOMPARE(server.requests, 0);
    }

    void refusesAnAnswerOverTheLimit()
    {
        MockServer server;
        server.onRequest = [](transport::HttpExchange& exchange) {
            exchange.begin(200, {});
            exchange.write(QByteArray(101, 'x'));
        };
        const auto answer = fetched({.url = server.httpUrl(), .maxAnswerBytes = 100});
        QVERIFY(!answer);
        QCOMPARE(answer.error().kind, http::Failure::Kind::TooLarge);
    }

    void trustsAPrivateAuthorityOnlyWhenNamed()
    {
        MockServer server({.tls = loopbackCertificate()});
        server.onRequest = [](transport::HttpExchange& exchange) { exchange.respond(204); };
        QVERIFY(fetched({.url = server.httpUrl(), .caFile = loopbackCertificate().certificate, .mayBeRepeated = true}));
        const auto untrusted = fetched({.url = server.httpUrl(), .mayBeRepeated = true});
        QVERIFY(!untrusted);
        QVERIFY(!untrusted.error().mayHaveArrived);
    }
};

DRAWBRIDGE_TEST(TestTransfer)
#include "tst_transfer.moc"
