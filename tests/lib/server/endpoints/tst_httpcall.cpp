#include "lib/server/endpoints/httpcall.h"
#include "tests/support/rawsocket.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class HttpCallTest : public QObject
{
    Q_OBJECT
private slots:
    void aRefusalSaysWhatToDoNext_data()
    {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("field");
        const auto row = [](const char* name, const char* path, const char* code, const char* field) {
            QTest::newRow(name) << QByteArray(path) << code << QByteArray(field);
        };
        row("no token", "/v2/chat", "unauthorized", "WWW-Authenticate: Bearer realm=\"drawbridge\"");
        row("no key", "/message", "unauthorized", "WWW-Authenticate: X-Widget-Key realm=\"drawbridge\"");
        row("full queue", "/v2/chat", "busy", "Retry-After: 5");
        row("too fast", "/message", "rate_limited", "Retry-After: 60");
        row("month used up", "/message", "limit_reached", "Retry-After: 3600");
        row("readable by a page", "/message", "rate_limited", "Access-Control-Expose-Headers: Retry-After");
    }
    void aRefusalSaysWhatToDoNext()
    {
        QFETCH(QByteArray, path);
        QFETCH(QString, code);
        QFETCH(QByteArray, field);
        QObject calls;
        const auto refuse = [&](std::unique_ptr<transport::HttpExchange> exchange) {
            auto* call = new server::HttpCall(std::move(exchange), &calls);
            call->refuse(code, "No.");
        };
        const auto listener = transport::Listener::open({}, {[](auto) {}, refuse});
        RawSocket socket((*listener)->serverPort(), "POST " + path + " HTTP/1.1\r\n\r\n");
        const QByteArray head = socket.readThrough("\r\n\r\n");
        QVERIFY2(head.contains("\r\n" + field + "\r\n"), head.constData());
    }
};

DRAWBRIDGE_TEST(HttpCallTest)
#include "tst_httpcall.moc"
