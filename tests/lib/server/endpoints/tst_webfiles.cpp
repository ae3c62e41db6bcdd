#include "lib/base/transport/listener.h"
#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/webfiles.h"
#include "tests/lib/server/rig.h"
#include "tests/support/rawsocket.h"

#include <QResource>

using namespace drawbridge;
using namespace drawbridge::testing;

class WebFilesTest : public QObject
{
    Q_OBJECT

    struct Fetched {
        QByteArray head;
        QByteArray body;
    };

    /// `fields` are whole header lines.
    static Fetched fetchWidget(const QByteArray& fields, const QByteArray& method = "GET")
    {
        QObject calls;
        const auto answer = [&](std::unique_ptr<transport::HttpExchange> exchange) {
            server::answerWithWebFile(new server::HttpCall(std::move(exchange), &calls), "widget.js");
        };
        const auto listener = transport::Listener::open({}, {[](auto) {}, answer});
        RawSocket socket((*listener)->serverPort(),
                         method + " /widget.js HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + fields + "\r\n");
        const QByteArray head = socket.readThrough("\r\n\r\n");
        return {head, socket.readToEnd()};
    }

private slots:
    void compressesForThoseWhoAsk_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<bool>("gzipped");
        QTest::newRow("nothing said") << QByteArray() << false;
        QTest::newRow("a browser") << QByteArray("Accept-Encoding: gzip, deflate, br\r\n") << true;
        QTest::newRow("with a weight") << QByteArray("accept-encoding: br, GZIP ; q=0.5\r\n") << true;
        QTest::newRow("refused") << QByteArray("Accept-Encoding: gzip;q=0\r\n") << false;
    }
    void compressesForThoseWhoAsk()
    {
        QFETCH(QByteArray, fields);
        QFETCH(bool, gzipped);
        const Fetched fetched = fetchWidget(fields);
        QVERIFY(fetched.head.contains("Content-Type: text/javascript; charset=utf-8\r\n"));
        QVERIFY(fetched.head.contains("Access-Control-Allow-Origin: *\r\n"));
        QCOMPARE(fetched.head.contains("Content-Encoding: gzip\r\n"), gzipped);
        QCOMPARE(fetched.body, QResource(gzipped ? ":/web/widget.js.gz" : ":/web/widget.js").uncompressedData());
    }

    void theWidgetIsUnder60kB()
    {
        const qsizetype size = fetchWidget("Accept-Encoding: gzip\r\n").body.size();
        QVERIFY2(size > 0 && size < 60'000, QByteArray::number(size));
    }

    void aCurrentCopyIsNotSentAgain()
    {
        const Fetched first = fetchWidget({}, "HEAD");
        QCOMPARE(first.body, QByteArray());
        const QByteArray tag = QRegularExpression("ETag: (\\S+)").match(first.head).captured(1).toUtf8();

        const Fetched again = fetchWidget("If-None-Match: \"older\", " + tag + "\r\n");
        QVERIFY(again.head.startsWith("HTTP/1.1 304"));
        QCOMPARE(again.body, QByteArray());
        QVERIFY(fetchWidget("If-None-Match: \"older\"\r\n").head.startsWith("HTTP/1.1 200"));
    }

    void onlyTheDemoHasAShop()
    {
        Rig rig;
        QCOMPARE(rig.http("GET", "/widget.js").status, 200);
        QCOMPARE(rig.http("POST", "/widget.js").status, 405);
        QCOMPARE(rig.http("GET", "/shop").status, 404);
        const Rig::Answer front = rig.http("GET", "/");
        QCOMPARE(front.status, 200);
        QVERIFY(!front.body.contains("shop"));

        const workspace::WorkspacePtr demo = *workspace::loadWorkspace({});
        QCOMPARE(server::webFileAt("/shop", *demo).value_or(""), "shop.html");
        const QByteArray shop = QResource(":/web/shop.html").uncompressedData();
        QVERIFY(shop.contains("data-suggestions=\"" + demo->suggestions.first().text.toUtf8() + '|'));
    }
};

DRAWBRIDGE_TEST(WebFilesTest)
#include "tst_webfiles.moc"
