#include "lib/trace/entries/requestline.h"
#include "lib/trace/proxy/proxy.h"
#include "tests/support/rawsocket.h"
#include "tests/support/tapbench.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using workspace::FaultAction;

namespace {

/// A proxy in front of a mock server, and one request through it.
struct ProxiedRequest : TapBench {
    /// HTTP/1.0 is answered without chunks, so that the client sees the body's own bytes.
    void send(const QByteArray& line, const QByteArray& body = {}, const QByteArray& fields = {})
    {
        caller.emplace(proxy->url().port(), line + " HTTP/1.0\r\n" + fields + "Content-Length: " +
                                                QByteArray::number(body.size()) + "\r\n\r\n" + body);
    }

    transport::HttpExchange& beginStream(const transport::Headers& headers = {})
    {
        send("POST /v2/chat", "{}");
        transport::HttpExchange& stream = server.nextRequest();
        stream.begin(200, headers + transport::Headers{{"Content-Type", "text/event-stream"}});
        head = caller->readThrough("\r\n\r\n");
        return stream;
    }

    QByteArray wholeBody()
    {
        head = caller->readThrough("\r\n\r\n");
        return caller->readToEnd();
    }

    /// The lines between the open and the close, once the request has ended.
    QStringList frames()
    {
        waitFor([this] { return lines().join(' ').contains(" close "); }, "the close");
        const QStringList all = lines();
        return all.mid(1, all.size() - 2).replaceInStrings("c1 ", "");
    }

    trace::Closing closing()
    {
        frames();
        const auto recording = openRecording(recorder->path());
        return trace::Closing::read(*recording->at(recording->entryCount() - 1));
    }

    MockServer server;
    std::unique_ptr<proxy::Proxy> proxy =
        std::move(*proxy::Proxy::start({.upstream = server.httpUrl().toString(), .port = 0}, tap));
    std::optional<RawSocket> caller;
    QByteArray head;
};

/// In the coding "deflate". Qt puts the length before it.
QByteArray deflated(const QByteArray& text)
{
    return qCompress(text).mid(4);
}

const transport::Headers jsonFields{{"Content-Type", "application/json"}};

} // namespace

class ProxiedRequestsTest : public QObject
{
    Q_OBJECT
private slots:
    void passesAStreamByteForByteAndRecordsItsEvents_data()
    {
        QTest::addColumn<int>("pieceSize");
        QTest::newRow("whole") << 1000;
        QTest::newRow("a byte at a time") << 1;
    }

    void passesAStreamByteForByteAndRecordsItsEvents()
    {
        QFETCH(const int, pieceSize);
        const QByteArray text =
            ": hi\nretry: 5\n\nevent: a\r\nid: 1\r\ndata: один\r\n\r\ndata: 2\ndata: 3\n\ndata: end";
        ProxiedRequest request;
        transport::HttpExchange& stream = request.beginStream();
        for (qsizetype at = 0; at < text.size(); at += pieceSize) {
            stream.write(text.mid(at, pieceSize));
            QCoreApplication::processEvents();
        }
        stream.end();
        QCOMPARE(request.caller->readToEnd(), text);
        QCOMPARE(request.frames(), QStringList({"client {}", "server один", "server 2\n3", "server end"}));
        QCOMPARE(request.closing().status, 200);
        QCOMPARE(request.closing().code, 1000);
    }

    void masksHeadersAddressesAndBodiesButNotTheWire()
    {
        ProxiedRequest request;
        request.send("POST /v2/login?token=SECRET1", quoted("{'token':'SECRET2'}"),
                     "Authorization: Bearer SECRET3\r\n");
        transport::HttpExchange& seen = request.server.nextRequest();
        QCOMPARE(transport::header(seen.request().headers, "Authorization"), "Bearer SECRET3");
        QVERIFY(seen.request().body.contains("SECRET2"));
        seen.respond(200, jsonFields + transport::Headers{{"Set-Cookie", "a=SECRET4"}},
                     quoted("[{'api_key':'SECRET5'}]"));
        QVERIFY(request.wholeBody().contains("SECRET5"));
        QCOMPARE(request.frames().size(), 2);
        QVERIFY(openRecording(request.recorder->path())->scan([](qint64, const trace::Entry& entry) {
            return QTest::qVerify(!entry.data.contains("SECRET"), "masked", entry.data.toByteArray(), __FILE__,
                                  __LINE__);
        }));
    }

    void masksAToolsResultInAHistory()
    {
        ProxiedRequest request;
        request.send("GET /v2/sessions/s1/history");
        request.server.nextRequest().respond(
            200, jsonFields,
            quoted("{'messages':[{'content':[{'content':'{\\'password\\':\\'SECRET\\',\\'n\\':1}'}]}]}"));
        QCOMPARE(request.frames(),
                 QStringList(
                     quoted("server {'messages':[{'content':[{'content':'{\\'password\\':\\'***\\',\\'n\\':1}'}]}]}")));
    }

    void readsCompressedJsonAndPassesItAsItCame()
    {
        ProxiedRequest request;
        request.send("POST /message", "{}", "Accept-Encoding: br, deflate;q=0.5, zstd\r\n");
        transport::HttpExchange& seen = request.server.nextRequest();
        QCOMPARE(transport::header(seen.request().headers, "Accept-Encoding"), "deflate;q=0.5");
        seen.respond(200, jsonFields + transport::Headers{{"Content-Encoding", "deflate"}}, deflated("{\"a\":1}"));
        QCOMPARE(request.wholeBody(), deflated("{\"a\":1}"));
        QCOMPARE(request.frames(), QStringList({"client {}", "server {\"a\":1}"}));
    }

    void unpacksACompressedStream()
    {
        ProxiedRequest request;
        transport::HttpExchange& stream = request.beginStream({{"Content-Encoding", "Deflate"}});
        QVERIFY(!request.head.contains("Content-Encoding"));
        stream.write(deflated("data: 1\n\n"));
        QCOMPARE(request.caller->readThrough("\n\n"), "data: 1\n\n");
        stream.write("not deflate");
        request.caller->readToEnd();
        QCOMPARE(request.frames(), QStringList({"client {}", "server 1"}));
        QVERIFY(request.closing().reason.contains("damaged"));
    }

    void passesWhatItDoesNotRecord_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("coding");
        QTest::addColumn<QByteArray>("body");
        const QByteArray json = "application/json";
        const QByteArray identity = "identity";
        const QByteArray large = '"' + QByteArray(trace::maxRecordedBodyBytes, 'a') + '"';
        QTest::newRow("neither JSON") << QByteArray("image/png") << identity << QByteArray("\x89PNG");
        QTest::newRow("over 4 MiB") << json << identity << large;
        QTest::newRow("too large once unpacked") << json << QByteArray("deflate") << deflated(large);
        QTest::newRow("compressed with br") << json << QByteArray("br") << QByteArray("???");
        QTest::newRow("not UTF-8") << json << identity << QByteArray("\"\xff\"");
    }

    void passesWhatItDoesNotRecord()
    {
        QFETCH(const QByteArray, type);
        QFETCH(const QByteArray, coding);
        QFETCH(const QByteArray, body);
        ProxiedRequest request;
        request.send("GET /v2/file");
        request.server.nextRequest().respond(200, {{"Content-Type", type}, {"Content-Encoding", coding}}, body);
        QVERIFY(request.wholeBody() == body);
        QCOMPARE(request.frames(), QStringList());
        QVERIFY(request.closing().partial);
        QVERIFY2(request.closing().reason.contains(QTest::currentDataTag()), qPrintable(request.closing().reason));
    }

    void leavesASitesOtherRequestsAlone()
    {
        ProxiedRequest request;
        request.send("POST /login", "{}", "Accept-Encoding: br\r\n");
        transport::HttpExchange& seen = request.server.nextRequest();
        QCOMPARE(transport::header(seen.request().headers, "Accept-Encoding"), "br");
        seen.respond(200, jsonFields, "{}");
        QCOMPARE(request.wholeBody(), "{}");
        QCOMPARE(request.lines(), QStringList());
    }

    void recordsAStreamAtAnyAddress()
    {
        ProxiedRequest request;
        request.send("POST /api/ask", quoted("{'q':1}"));
        request.server.nextRequest().respond(200, {{"Content-Type", "text/event-stream"}}, "data: 1\n\n");
        QCOMPARE(request.wholeBody(), "data: 1\n\n");
        QCOMPARE(request.frames(), QStringList({"client {\"q\":1}", "server 1"}));
    }

    void tellsWhoEndedAStream()
    {
        ProxiedRequest left;
        QSignalSpy abandoned(&left.beginStream(), &transport::HttpExchange::abandoned);
        left.caller->abort();
        QVERIFY(abandoned.wait());
        left.frames();
        QCOMPARE(left.lines().last(), "c1 client close 1001");

        ProxiedRequest cut;
        cut.beginStream().cut();
        cut.frames();
        QCOMPARE(cut.lines().last(), "c1 server close 1006");
    }

    void faultsActOnEvents_data()
    {
        QTest::addColumn<FaultAction>("action");
        QTest::addColumn<QByteArray>("received");
        const QByteArray one = "id: 1\ndata: {'type':'one'}\n\n";
        const QByteArray two = "data: {'type':'two'}\n\n";
        QTest::newRow("drop") << FaultAction::Drop << two;
        QTest::newRow("duplicate") << FaultAction::Duplicate << one + one + two;
        QTest::newRow("cut") << FaultAction::Cut << QByteArray();
        QTest::newRow("replace") << FaultAction::Replace << "event: new\ndata: {'type':'new'}\n\n" + two;
    }

    void faultsActOnEvents()
    {
        QFETCH(const FaultAction, action);
        QFETCH(const QByteArray, received);
        ProxiedRequest request;
        QVERIFY(request.tap.faults().put({.match = "type:one", .action = action, .frame = json("{'type':'new'}")}));
        transport::HttpExchange& stream = request.beginStream();
        stream.write(quoted("id: 1\ndata: {'type':'one'}\n\ndata: {'type':'two'}\n\n"));
        stream.end();
        QCOMPARE(request.caller->readToEnd(), quoted(received));
    }

    void aHeldEventKeepsTheRestAndTheEndBehindIt()
    {
        ProxiedRequest request;
        request.arm("from:server", FaultAction::Hold, 1);
        transport::HttpExchange& stream = request.beginStream();
        stream.write(quoted("data: {'session_id':'s'}\n\ndata: {}\n\n:\n"));
        stream.end();
        QCOMPARE(request.caller->readThrough("\n"), ":\n");
        request.tap.forward(request.nextHeld().id);
        QCOMPARE(request.caller->readToEnd(), quoted("data: {'session_id':'s'}\n\ndata: {}\n\n"));
    }

    void aBodyAndItsAnswerCanBeEditedAtABreakpoint()
    {
        ProxiedRequest request;
        request.arm("type:message,done", FaultAction::Hold);
        request.send("POST /message", quoted("{'message':'a'}"));
        request.tap.forward(request.nextHeld().id, quoted("{'message':'longer'}"));
        transport::HttpExchange& seen = request.server.nextRequest();
        QCOMPARE(seen.request().body, quoted("{'message':'longer'}"));
        seen.respond(200, jsonFields, quoted("{'answer':'b'}"));
        request.tap.forward(request.nextHeld().id, quoted("{'answer':'longer'}"));
        QCOMPARE(request.wholeBody(), quoted("{'answer':'longer'}"));
        QVERIFY(request.head.contains("Content-Length: 19\r\n"));
    }

    void aDuplicatedBodyIsAskedTwiceAndAnsweredOnce()
    {
        ProxiedRequest request;
        request.arm("type:chat", FaultAction::Duplicate);
        request.send("POST /v2/chat", "{}");
        request.server.nextRequest().respond(200, jsonFields, "1");
        request.server.nextRequest().respond(200, jsonFields, "1");
        QCOMPARE(request.wholeBody(), "1");
        QCOMPARE(request.frames(), QStringList({"client {}", "client {} (duplicated)", "server 1"}));
    }

    void aFaultAnswersInTheServersPlace()
    {
        ProxiedRequest request;
        const Json error = json("{'type':'error','code':'rate_limited','message':'Wait.'}");
        QVERIFY(request.tap.faults().put({.match = "type:chat", .action = FaultAction::Answer, .frame = error}));
        request.server.onRequest = [](transport::HttpExchange&) { QFAIL("the server was asked"); };
        request.send("POST /v2/chat", "{}");
        QCOMPARE(request.wholeBody(), error.compact());
        QCOMPARE(request.closing().status, 429);
    }

    void aRuleForASocketRefusesAPostedMessage()
    {
        ProxiedRequest request;
        const Json frames = json("[{'type':'start'},{'type':'limit_reached'}]");
        QVERIFY(request.tap.faults().put({.match = "type:message", .action = FaultAction::Answer, .frame = frames}));
        request.send("POST /message", "{}");
        QCOMPARE(request.wholeBody(), quoted("{'type':'limit_reached'}"));
        QCOMPARE(request.closing().status, 429);
    }

    void aDroppedAnswerEndsTheRequest()
    {
        ProxiedRequest request;
        request.arm("type:done", FaultAction::Drop);
        request.send("POST /message", "{}");
        request.server.nextRequest().respond(200, jsonFields, "{}");
        QCOMPARE(request.caller->readToEnd(), "");
    }

    void theComposerWritesOnlyIntoAStream()
    {
        ProxiedRequest request;
        request.beginStream();
        QVERIFY(!request.tap.inject(1, trace::Side::Client, "{}"));
        QVERIFY(request.tap.inject(1, trace::Side::Server, quoted("{'type':'x','event_id':'7'}")));
        QCOMPARE(request.caller->readThrough("\n\n"), quoted("event: x\nid: 7\ndata: {'type':'x','event_id':'7'}\n\n"));
    }

    void theSimulatorsOwnRequestIsRecordedOnce()
    {
        ProxiedRequest request;
        std::unique_ptr<transport::Link> link;
        request.tap.dial({.url = request.proxy->url().resolved(QUrl("/v2/chat")), .isPost = true}, request.proxy.get(),
                         [&](transport::Dialed dialed) { link = std::move(*dialed); });
        QVERIFY(waitFor([&] { return link != nullptr; }, "the dial"));
        link->send("{}");
        request.server.nextRequest().respond(401, jsonFields, "{}");
        QCOMPARE(request.frames(), QStringList({"client {}", "server {}"}));
        QCOMPARE(trace::typeOf(*openRecording(request.recorder->path())->at(2)), "error");
    }
};

DRAWBRIDGE_TEST(ProxiedRequestsTest)
#include "tst_proxiedrequests.moc"
