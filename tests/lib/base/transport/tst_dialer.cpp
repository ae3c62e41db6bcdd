#include "lib/base/transport/threaddialer.h"
#include "tests/support/rawsocket.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::transport;
using namespace std::chrono_literals;

namespace {

/// Answers a handshake with given bytes, in which ACCEPT stands for the right Sec-WebSocket-Accept, and hangs up.
class ScriptedServer : public QTcpServer
{
public:
    explicit ScriptedServer(const QByteArray& answer)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, answer] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QIODevice::readyRead, socket, [socket, answer] {
                const QByteArray request = socket->readAll();
                const QByteArray key = request.mid(request.indexOf("Sec-WebSocket-Key: ") + 19, 24);
                const QByteArray accept =
                    QCryptographicHash::hash(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11", QCryptographicHash::Sha1);
                socket->write(QByteArray(answer).replace("ACCEPT", accept.toBase64()));
                socket->disconnectFromHost();
            });
        });
    }

    QUrl url() const { return {QString("ws://127.0.0.1:%1/ws").arg(serverPort())}; }
};

const QByteArray welcomeHead = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: "
                               "Upgrade\r\nSec-WebSocket-Accept: ACCEPT\r\n\r\n";

} // namespace

class DialerTest : public QObject
{
    Q_OBJECT

    DirectDialer m_dialer;

    QString refusal(const DialRequest& request)
    {
        const Dialed link = dialed(m_dialer, request);
        return link ? "connected" : link.error().message;
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void framesThatCameWithThe101AreKept()
    {
        ScriptedServer server("HTTP/1.1 103 Early Hints\r\n\r\n" + welcomeHead +
                              QByteArray::fromHex("0101d1 800197 880203f4"));
        const std::unique_ptr<Peer> peer = connectTo({server.url()});
        QCOMPARE(peer->nextMessage(), "ї");
        QCOMPARE(peer->closeCode(), 1012);
    }

    void aRefusalIsExplained_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::newRow("forbidden") << QByteArray("HTTP/1.1 403 Nope\r\n\r\n") << "HTTP 403 (Forbidden)" << 403;
        QTest::newRow("a web page") << QByteArray("HTTP/1.1 200 OK\r\n\r\n<p>") << "Check the path" << 200;
        QTest::newRow("not HTTP") << QByteArray("220 mail.example ESMTP\r\n") << "does not speak HTTP" << 0;
        QTest::newRow("silence") << QByteArray() << "hung up" << 0;
        QTest::newRow("wrong accept") << QByteArray(welcomeHead).replace("ACCEPT", "x") << "Sec-WebSocket-Accept" << 0;
        for (const char* field : {"Sec-WebSocket-Protocol", "Sec-WebSocket-Extensions"})
            QTest::newRow(field) << welcomeHead.chopped(2) + field + ": not-offered\r\n\r\n" << field << 0;
        QTest::newRow("no upgrade") << QByteArray(welcomeHead).replace("websocket", "h2c") << "Upgrade header" << 0;
        QTest::newRow("endless head") << "HTTP/1.1 101 A\r\nB: " + QByteArray(70'000, 'c') << "does not speak HTTP"
                                      << 0;
    }

    void aRefusalIsExplained()
    {
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, words);
        QFETCH(const int, status);
        ScriptedServer server(answer);
        const Dialed link = dialed(m_dialer, {server.url()});
        QVERIFY(!link);
        QVERIFY2(link.error().message.contains(words), qPrintable(link.error().message));
        QCOMPARE(link.error().httpStatus, status);
    }

    void anAddressThatLeadsNowhereIsExplained()
    {
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        const QUrl url(QString("ws://127.0.0.1:%1/").arg(mute.serverPort()));
        QVERIFY(refusal({.url = url, .timeout = 20ms}).contains("in time"));
        mute.close();
        QVERIFY(refusal({url}).startsWith("Nothing is listening"));
        QVERIFY(refusal({QUrl("ftp://127.0.0.1/")}).contains("not a WebSocket address"));
    }

    void aPrivateCertificateNeedsItsCaOrFingerprint()
    {
        MockServer server({.tls = loopbackCertificate()});
        const QByteArray fingerprint = *certificateFingerprint(loopbackCertificate().certificate);
        QVERIFY(refusal({server.url()}).startsWith("No secure connection"));
        QVERIFY(refusal({.url = server.url(), .fingerprint = QByteArray(32, 'x')}).startsWith("No secure connection"));
        QVERIFY(refusal({.url = server.url(), .caFile = "missing.pem"}).startsWith("Cannot read missing.pem"));
        QCOMPARE(refusal({.url = server.url(), .fingerprint = fingerprint}), "connected");
    }

    void destroyingTheContextCancels()
    {
        MockServer server;
        QObject home;
        ThreadDialer crossing(m_dialer, home);
        bool called = false;
        for (Dialer* dialer : std::initializer_list<Dialer*>{&m_dialer, &crossing}) {
            QObject context;
            dialer->dial({server.url()}, &context, [&](Dialed) { called = true; });
        }
        QVERIFY(dialed(crossing, {server.url()}));
        QVERIFY(!called);
        QCOMPARE(server.peerCount(), 1);
    }
};

DRAWBRIDGE_TEST(DialerTest)
#include "tst_dialer.moc"
