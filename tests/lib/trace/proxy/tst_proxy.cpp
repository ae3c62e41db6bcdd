#include "lib/trace/proxy/proxy.h"
#include "tests/support/bystander.h"
#include "tests/support/rawsocket.h"
#include "tests/support/tapbench.h"

#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::transport;
using proxy::Proxy;

namespace {

/// A proxy in front of a mock server, both with TLS or both without.
struct Relayed : TapBench {
    explicit Relayed(bool secure = false)
        : tls(secure ? std::optional(loopbackCertificate()) : std::nullopt), server(ListenOptions{.tls = tls}),
          proxy(std::move(*Proxy::start({server->url("/other").toString(), caFile(), "127.0.0.1", 0, tls}, tap)))
    {}

    QString caFile() const { return tls ? tls->certificate : QString(); }
    QUrl url(const QString& target = "/ws") const { return {"ws" + proxy->url().toString().mid(4) + target}; }
    quint16 port() const { return proxy->url().port(); }

    std::optional<TlsFiles> tls;
    std::optional<MockServer> server;
    std::unique_ptr<Proxy> proxy;
};

} // namespace

class ProxyTest : public QObject
{
    Q_OBJECT
private slots:
    void windsDownOnceItsAnswersHaveEnded()
    {
        Relayed relayed;
        const auto idle = connectTo({relayed.url()});
        relayed.server->nextPeer();
        const auto asking = connectTo({relayed.url()});
        Peer& answering = relayed.server->nextPeer();
        asking->send("{'message':'hello'}");
        answering.next();

        emit relayed.tap.windingDown();
        QCOMPARE(idle->closeCode(), 1001);
        QVERIFY(relayed.tap.isRelaying());
        answering.send("{'type':'done'}");
        asking->take("done");
        QCOMPARE(asking->closeCode(), 1001);
        QVERIFY(!relayed.tap.isRelaying());
    }

    void passesTheHandshakeAndTheBytes_data()
    {
        QTest::addColumn<bool>("secure");
        QTest::newRow("ws") << false;
        QTest::newRow("wss") << true;
    }

    void passesTheHandshakeAndTheBytes()
    {
        QFETCH(const bool, secure);
        Relayed relayed(secure);
        int recorded = 0;
        QObject whileCounting;
        relayed.tap.observe(&whileCounting,
                            [&](const trace::Entry& entry, const trace::Opening&) { recorded += entry.isFrame(); });
        const QString target = "/a%2Fb/ws?v=1&q=a%20b+c%26";
        const auto client = connectTo({relayed.url(target),
                                       "https://shop.example",
                                       {{"Authorization", "Bearer x"}},
                                       {"one", "two"},
                                       relayed.caFile()});
        Peer& far = relayed.server->nextPeer();
        const Handshake& seen = far.link().handshake();
        QCOMPARE(seen.url.toEncoded(), relayed.server->url(target).toEncoded());
        QCOMPARE(seen.origin, "https://shop.example");
        QCOMPARE(header(seen.headers, "Authorization"), "Bearer x");
        QCOMPARE(client->link().handshake().subprotocol, "two");

        for (const QByteArray& message : QByteArrayList{"{ \"user_token\" : \"x\", \"n\": 1.0 }", "not JSON", ""}) {
            client->link().send(message);
            QCOMPARE(far.nextMessage(), message);
            far.link().send(message);
            QCOMPARE(client->nextMessage(), message);
        }
        QCOMPARE(recorded, 6);
    }

    void passesTheTargetAndTheFieldsAsSpelled_data()
    {
        QTest::addColumn<QByteArray>("target");
        for (const char* target : {"/%77s/%7e%2f?%41=%7E&b=%2b+", "/a/../b/./ws?", "//ws?a=%zz&b=100%",
                                   "/ws?q={\"a\"|^`}[]", "/\xd1\x97?x=\xff#part"})
            QTest::newRow(QByteArray(target).toPercentEncoding("/?%=&")) << QByteArray(target);
    }

    void passesTheTargetAndTheFieldsAsSpelled()
    {
        QFETCH(const QByteArray, target);
        Relayed relayed;
        const Headers fields{{"cookie", "a=1"}, {"origin", ""}, {"X-Empty", ""}, {"Cookie", "b=\xff"}};
        const auto client = connectTo({.url = relayed.url(), .headers = fields, .target = target});
        const Handshake& seen = relayed.server->nextPeer().link().handshake();
        QCOMPARE(seen.target, target);
        QCOMPARE(seen.headers.last(fields.size()), fields);
    }

    void passesTheFieldsOfTheServersAnswer()
    {
        Relayed relayed;
        const quint16 port = relayed.server->port();
        relayed.server.reset();
        const Headers fields{{"Set-Cookie", "a=1"}, {"Set-Cookie", "b=2"}, {"X-Request-Id", "7"}};
        std::unique_ptr<Link> far;
        const auto upgrade = [&](std::unique_ptr<Upgrade> offer) {
            far = offer->accept({}, fields);
            far->send("with the answer");
        };
        const auto server = Listener::open({.port = port}, {upgrade});
        const auto client = connectTo({relayed.url()});
        QCOMPARE(client->link().handshake().answerHeaders.mid(3), fields);
        QCOMPARE(client->nextMessage(), "with the answer");
    }

    void passesEveryKindOfClose()
    {
        Relayed relayed;
        for (const int code : {1005, 1006, 1012, 4008}) {
            for (const bool byClient : {false, true}) {
                const auto client = connectTo({relayed.url()});
                Peer& far = relayed.server->nextPeer();
                Peer& closer = byClient ? *client : far;
                Peer& other = byClient ? far : *client;
                closer.link().send("\xff", Payload::Binary);
                closer.link().close(code, "why");
                QCOMPARE(other.closeCode(), code);
                QCOMPARE(other.closure().reason, code > 1006 ? "why" : "");
                QCOMPARE(other.messages(), QByteArrayList{"\xff"});
            }
        }
        const auto client = connectTo({relayed.url()});
        relayed.proxy.reset();
        QCOMPARE(client->closeCode(), 1001);
        QCOMPARE(relayed.server->nextPeer().closeCode(), 1001);
    }

    void aStalledClientHoldsTheServerBack()
    {
        Relayed relayed;
        const auto client = connectTo({relayed.url()});
        client->link().setReading(false);
        Link& far = relayed.server->nextPeer().link();
        constexpr int total = 640;
        for (int i = 0; i < total; ++i)
            far.send(QByteArray(64 << 10, 'x'), Payload::Binary);
        int relayedSoFar = 0;
        QObject whileCounting;
        relayed.tap.observe(&whileCounting, [&](const trace::Entry&, const trace::Opening&) { ++relayedSoFar; });
        Bystander().waitUntilStill(relayedSoFar);
        QVERIFY(relayedSoFar < total / 2);
        far.close(1000);
        client->link().setReading(true);
        QCOMPARE(client->closeCode(), 1000);
        QCOMPARE(client->unread(), total);
    }

    void aRefusalReachesTheClient()
    {
        Relayed relayed;
        const quint16 port = relayed.server->port();
        relayed.server.reset();
        DirectDialer dialer;
        QCOMPARE(dialed(dialer, {relayed.url()}).error().httpStatus, 502);
        const QSignalSpy reasons(relayed.proxy.get(), &Proxy::upstreamFailed);
        const QByteArray answer = RawSocket(relayed.port(), "GET / HTTP/1.0\r\n\r\n").readToEnd();
        QVERIFY(answer.startsWith("HTTP/1.1 502") && !answer.contains("127.0.0.1"));
        QVERIFY(reasons.value(0).value(0).toString().startsWith("Nothing is listening"));
        const auto strict =
            Listener::open({.port = port}, {[](std::unique_ptr<Upgrade> offer) { offer->refuse(403, "No."); }});
        QCOMPARE(dialed(dialer, {relayed.url()}).error().httpStatus, 403);
    }

    void aRedirectOrAChallengeReachesTheClient_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("redirect") << 307 << QByteArray("Location") << QByteArray("/elsewhere");
        QTest::newRow("challenge") << 401 << QByteArray("WWW-Authenticate") << QByteArray("Basic realm=shop");
        QTest::newRow("wait") << 429 << QByteArray("Retry-After") << QByteArray("7");
    }

    void aRedirectOrAChallengeReachesTheClient()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, name);
        QFETCH(const QByteArray, value);
        Relayed relayed;
        const quint16 port = relayed.server->port();
        relayed.server.reset();
        const auto refuse = [&](std::unique_ptr<Upgrade> offer) { offer->refuse(status, "No.", {{name, value}}); };
        const auto strict = Listener::open({.port = port}, {refuse});
        DirectDialer dialer;
        const Dialed refused = dialed(dialer, {relayed.url()});
        QVERIFY(!refused);
        QCOMPARE(refused.error().httpStatus, status);
        QCOMPARE(header(refused.error().answerHeaders, name).value_or(""), value);
        QCOMPARE(headerItems(refused.error().answerHeaders, "Content-Length").size(), 1);
    }

    void passesPlainHttp()
    {
        Relayed relayed;
        RawSocket client(relayed.port(),
                         "POST /message?a=%41 HTTP/1.1\r\nHost: proxy.example\r\nx-widget-key: k\r\n"
                         "Connection: X-Hop\r\nX-Hop: 1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n0\r\n\r\n");
        HttpExchange& exchange = relayed.server->nextRequest();
        QCOMPARE(exchange.request().target, "/message?a=%41");
        QCOMPARE(exchange.request().body, "hi");
        QCOMPARE(exchange.request().headers, (Headers{{"Host", relayed.server->url().authority().toUtf8()},
                                                      {"x-widget-key", "k"},
                                                      {"Content-Length", "2"},
                                                      {"Connection", "close"}}));
        exchange.respond(429, {{"Set-Cookie", "a=1"}, {"Set-Cookie", "b=2"}, {"Date", "then"}}, "no");
        QCOMPARE(client.readThrough("\r\n\r\nno"), "HTTP/1.1 429 Too Many Requests\r\nSet-Cookie: a=1\r\nSet-Cookie: "
                                                   "b=2\r\nDate: then\r\nContent-Length: 2\r\n\r\nno");
    }

    void streamsEventsUntilTheClientLeaves()
    {
        Relayed relayed;
        RawSocket client(relayed.port(), "GET /events HTTP/1.1\r\n\r\n");
        HttpExchange& exchange = relayed.server->nextRequest();
        bool abandoned = false;
        connect(&exchange, &HttpExchange::abandoned, this, [&] { abandoned = true; });
        exchange.begin(200, {{"Content-Type", "text/event-stream"}});
        for (const char* event : {"data: 1\n\n", "data: 2\n\n"}) {
            exchange.write(event);
            QVERIFY(client.readThrough(event).endsWith(event));
        }
        client.abort();
        QTRY_VERIFY(abandoned);
    }

    void badOptionsAreExplained_data()
    {
        QTest::addColumn<QString>("upstream");
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("words");
        QTest::newRow("no scheme") << "127.0.0.1:8787"
                                   << "127.0.0.1"
                                   << "must look like";
        QTest::newRow("credentials") << "ws://a:b@127.0.0.1:8787"
                                     << "127.0.0.1"
                                     << "password";
        QTest::newRow("itself") << "http://localhost:8788"
                                << "127.0.0.1"
                                << "which is the server's";
        QTest::newRow("open to the network") << "ws://127.0.0.1:8787"
                                             << "192.0.2.1"
                                             << "needs a TLS certificate";
    }

    void badOptionsAreExplained()
    {
        QFETCH(const QString, upstream);
        QFETCH(const QString, host);
        QFETCH(const QString, words);
        TapBench wire;
        const auto proxy = Proxy::start({.upstream = upstream, .host = host}, wire.tap);
        QVERIFY(!proxy);
        QVERIFY2(proxy.error().message.contains(words), qPrintable(proxy.error().message));
    }
};

DRAWBRIDGE_TEST(ProxyTest)
#include "tst_proxy.moc"
