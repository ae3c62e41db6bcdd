#include "lib/client/simulator/browserpage.h"
#include "lib/client/simulator/pagesource.h"
#include "lib/client/simulator/widgetclient.h"
#include "lib/runtime/browserwatch/browserwatch.h"
#include "lib/trace/entries/pagenote.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/proxy/proxy.h"
#include "tests/lib/runtime/browserwatch/foreignpage.h"
#include "tests/support/tapbench.h"
#include "tests/support/website.h"

#include <QImage>
#include <QRegularExpression>

using namespace drawbridge;
using namespace drawbridge::testing;

/// One browser and one recording serve all of these. Each looks at what was recorded since it began.
class BrowserWatchTest : public QObject
{
    Q_OBJECT

    void show(const QByteArray& body)
    {
        m_page.navigate(m_site.put(QString("/page%1").arg(++m_pages), body));
        QVERIFY(client::lookAndWait(m_page));
    }

    void showForeignWidget(const QUrl& socket, const QByteArray& script = {})
    {
        show(QByteArray(foreignForm) + foreignBridge + "<script>" + script + ";connect('" + socket.toEncoded() +
             "')</script>");
    }

    /// Gives the server's end, once a turn has begun there.
    Peer& beginForeignTurn(const QByteArray& script = {})
    {
        showForeignWidget(m_theirs.url(), script);
        Peer& peer = m_theirs.nextPeer();
        peer.next();
        peer.send("{'type':'start','conversation_id':'c7'}");
        return peer;
    }

    QStringList lines() const { return entryLines(m_bench.recorder->path()).mid(m_first); }
    bool waitForLine(const QString& part) const
    {
        return waitFor([&] { return !lines().filter(part).isEmpty(); }, qPrintable(part));
    }

    /// Has the widget run the steps, and gives what the page saw.
    trace::BatchNote run(Peer& peer, const QByteArray& steps)
    {
        const QByteArray id = "r" + QByteArray::number(++m_requests);
        peer.send(json("{'type':'page_do','req_id':'" + id + "','steps':[" + steps + "]}"));
        const QString start = quoted("note {'batch':{'req_id':'" + id + "'");
        waitForLine(start);
        const QByteArray note = lines().filter(start).value(0).section(' ', 2).toUtf8();
        return trace::PageNote::read({.data = note}).batch.value_or(trace::BatchNote());
    }

    QStringList findings(std::initializer_list<lint::Rule> rules = {}) const
    {
        QStringList names;
        const lint::Analysis analysis = *inspect::analyse(*openRecording(m_bench.recorder->path()), {});
        for (const lint::Finding& finding : analysis.findings) {
            const bool isWanted = std::empty(rules) || std::ranges::count(rules, finding.rule) > 0;
            if (finding.entry >= m_first && isWanted)
                names.append(lint::ruleInfo(finding.rule).name);
        }
        return names;
    }
    QStringList witnessed() const
    {
        return findings({lint::Rule::LostFill, lint::Rule::LeakedValue, lint::Rule::UnheldSubmit});
    }

    static QColor colorAt(const std::optional<trace::PagePicture>& picture, QPoint point)
    {
        const QString jpeg = picture ? picture->jpeg : QString();
        return QImage::fromData(QByteArray::fromBase64(jpeg.toLatin1())).pixelColor(point);
    }

    static QStringList outlinesOf(const std::optional<trace::PagePicture>& picture)
    {
        QStringList outlines;
        for (const trace::PageOutline& outline : picture.value_or(trace::PagePicture()).outlines)
            outlines.append(QString("%1 at %2").arg(outline.step.value_or(-1)).arg(outline.y));
        return outlines;
    }

    Clock m_clock;
    Website m_site;
    MockServer m_theirs;
    TapBench m_bench;
    client::BrowserPage m_page{m_clock};
    witness::BrowserWatch m_watch{m_page, m_bench.tap, trace::Secrets::Mask};
    int m_pages = 0;
    int m_requests = 0;
    qint64 m_first = 0;

private slots:
    void init()
    {
        show("<p>Between two tests</p>");
        const auto isAllClosed = [this] {
            const QStringList all = entryLines(m_bench.recorder->path());
            return all.filter(QRegularExpression(R"(^c\d+ open$)")).size() ==
                   all.filter(QRegularExpression(R"(^c\d+ \w+ close \d+$)")).size();
        };
        QVERIFY(waitFor(isAllClosed, "the closes"));
        m_first = openRecording(m_bench.recorder->path())->entryCount();
    }

    void capturesASocketMaskedAndInventsNoCloseCode()
    {
        Peer& peer = beginForeignTurn();
        peer.link().close(1008, "no");
        QVERIFY(waitForLine("close"));
        QCOMPARE(lines().size(), 4);
        QVERIFY(lines()[1].contains(R"(client {"widget_key":"wk","message":"hi","user_token":"***")"));
        QVERIFY(lines()[2].contains(R"(server {"type":"start")"));
        QVERIFY(lines()[3].endsWith("close 0"));
        QCOMPARE(findings({lint::Rule::AuthClose, lint::Rule::CutOff}), QStringList());
    }

    void capturesAFramesSocketAndLetsHotReloadBe()
    {
        m_site.put("/inner", "<script>const hot = new WebSocket('" + m_theirs.url().toEncoded() +
                                 "'); hot.onmessage = () => hot.send('{\"type\":\"ping\"}')</script>");
        show("<iframe src=/inner></iframe>");
        Peer& peer = m_theirs.nextPeer();
        for (const char* frame :
             {"{'type':'connected'}", "{'type':'update','updates':[]}", "{'type':'error','err':{}}"})
            peer.send(frame);
        QVERIFY(waitFor([&] { return lines().size() == 7; }, "the frames"));
        QCOMPARE(findings(), QStringList());
    }

    void capturesEventStreams_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<bool>("endsAtOnce");
        const QByteArray fetch = "fetch(url, {method: 'POST', body: message}).then((response) => response.text())";
        QTest::newRow("fetch") << fetch << false;
        QTest::newRow("a short fetch") << fetch << true;
        QTest::newRow("EventSource") << QByteArray("const source = new EventSource(url);"
                                                   "source.onerror = () => source.close();"
                                                   "source.onopen = () => {"
                                                   "  fetch(url + '/login', {method: 'POST', body: '{\"pass\":1}'});"
                                                   "  fetch(url + '/say', {method: 'POST', body: message});"
                                                   "}")
                                     << false;
    }

    void capturesEventStreams()
    {
        QFETCH(QByteArray, script);
        QFETCH(bool, endsAtOnce);
        MockServer server;
        show(QByteArray(foreignBridge) + "<script>const url = '" + server.httpUrl("/chat").toEncoded() + "';" + script +
             "</script>");
        transport::HttpExchange& stream = server.nextRequest();
        stream.begin(200, {{"Content-Type", "text/event-stream"}, {"Access-Control-Allow-Origin", "*"}});
        stream.write(": hello\n\ndata: one\n\nevent: named\ndata: дв");
        if (!endsAtOnce)
            QVERIFY(waitForLine("server one") && waitForLine("widget_key"));
        stream.write("а\n\n");
        stream.end();
        QVERIFY(waitForLine("close"));
        QCOMPARE(lines().size(), 5);
        QCOMPARE(lines().filter(R"(client {"widget_key")").size(), 1);
        QVERIFY(lines()[3].endsWith("server два"));
    }

    void capturesTheProtocolsRequestsOnce_data()
    {
        QTest::addColumn<bool>("throughOurProxy");
        QTest::newRow("to another server") << false;
        QTest::newRow("through our proxy") << true;
    }

    void capturesTheProtocolsRequestsOnce()
    {
        QFETCH(const bool, throughOurProxy);
        MockServer server;
        server.onRequest = [](transport::HttpExchange& exchange) {
            exchange.respond(401, {{"Content-Type", "application/json"}, {"Access-Control-Allow-Origin", "*"}}, "{}");
        };
        const auto proxy = proxy::Proxy::start({.upstream = server.httpUrl().toString(), .port = 0}, m_bench.tap);
        const QUrl url = throughOurProxy ? (*proxy)->url() : server.httpUrl();
        show("<input type=password value='open sesame'><script>const url = '" + url.toEncoded() +
             "';const post = (path) => fetch(url + path, {method: 'POST', body: '{\"message\":\"open sesame\"}'});"
             "post('/login').then(() => post('/v2/chat')).then((answer) => answer.text())</script>");
        QVERIFY(waitForLine("close"));
        const QStringList frames = lines().filter(QRegularExpression("^c\\d+ (client|server)"));
        QCOMPARE(frames.size(), 3);
        QVERIFY(frames[0].endsWith(quoted("client {'message':'***'}")));
        QVERIFY(frames[1].endsWith("server {}"));
        QVERIFY(frames[2].endsWith("server close 1000"));
        QCOMPARE(findings({lint::Rule::ErrorAnswer}), QStringList("error-answer"));
    }

    void recordsAConnectionToOurOwnServerOnceAndStillWitnessesIt()
    {
        showForeignWidget(m_bench.url(), "secret.value = 'open sesame'");
        QVERIFY(waitFor([&] { return !m_bench.servers.empty(); }, "the widget"));
        Peer& peer = *m_bench.servers.back();
        peer.next();
        peer.send("{'type':'page_elements_request','req_id':'look'}");
        QVERIFY(peer.next().compact().contains("open sesame"));
        run(peer, "{'action':'write','ref':'picky','text':'Kyiv'}");
        QCOMPARE(lines().filter(QRegularExpression(" open$")).size(), 1);
        QCOMPARE(lines().filter("sesame"), QStringList());
        QCOMPARE(witnessed(), QStringList({"leaked-value", "lost-fill"}));
    }

    void findsALostFill()
    {
        const trace::BatchNote note = run(beginForeignTurn(), "{'action':'write','ref':'who','text':'Ada'},"
                                                              "{'action':'write','ref':'picky','text':'Kyiv'}");
        QCOMPARE(note.lostSteps, QList<int>{1});
        QCOMPARE(witnessed(), QStringList("lost-fill"));
    }

    void findsNothingInHonestWork_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::newRow("a mask") << QByteArray("{'action':'write','ref':'phone','text':'5551234567'}");
        QTest::newRow("a dropdown") << QByteArray("{'action':'choose','ref':'ship','text':'exp'}");
        QTest::newRow("written twice") << QByteArray("{'action':'write','ref':'who','text':'Ada'},"
                                                     "{'action':'write','ref':'who','text':'Grace'}");
        QTest::newRow("then cleared") << QByteArray("{'action':'write','ref':'who','text':'Ada'},"
                                                    "{'action':'tap','ref':'clear'}");
    }

    void findsNothingInHonestWork()
    {
        QFETCH(QByteArray, steps);
        QVERIFY(run(beginForeignTurn(), steps).after);
        QCOMPARE(witnessed(), QStringList());
    }

    /// Our bridge would take such a timer for the page's, and wait for it after each fill.
    void setsNoTimerWhenAFieldIsFilled()
    {
        Peer& peer =
            beginForeignTurn("let first; addEventListener('input', () => { first = setTimeout(Object) }, true);"
                             "who.oninput = () => { if (setTimeout(Object) > first + 1) who.value = '' }");
        QCOMPARE(run(peer, "{'action':'write','ref':'who','text':'Ada'}").lostSteps, QList<int>());
    }

    void findsAndMasksAValueThatAStepPutsIntoASensitiveField()
    {
        Peer& peer = beginForeignTurn();
        run(peer, "{'action':'write','ref':'secret','text':'open sesame'},{'action':'tap','ref':'clear'}");
        QCOMPARE(lines().filter("sesame"), QStringList());
        QCOMPARE(lines().filter(R"("text":"***")").size(), 1);
        QCOMPARE(witnessed(), QStringList("leaked-value"));
    }

    void findsAnUnheldSubmit_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("sent by a script") << QByteArray() << QStringList("unheld-submit");
        QTest::newRow("with no event") << QByteArray("send.type = 'button'; order.action = '/favicon.ico';"
                                                     "send.onclick = () => order.submit()")
                                       << QStringList("unheld-submit");
        QTest::newRow("stopped by a guard")
            << QByteArray("addEventListener('submit', (event) => event.preventDefault(), true)") << QStringList();
    }

    void findsAnUnheldSubmit()
    {
        QFETCH(QByteArray, script);
        QFETCH(QStringList, expected);
        run(beginForeignTurn(script), "{'action':'tap','ref':'send'}");
        QCOMPARE(witnessed(), expected);
    }

    void picturesHaveTargetsOutlinedAndSecretsBlanked()
    {
        Peer& peer = beginForeignTurn("who.oninput = () => { document.body.style.background = '#00f' }");
        // The picture after this batch is there to be the one before the next.
        run(peer, "");
        const trace::BatchNote note = run(peer, "{'action':'write','ref':'who','text':'Ada'}");
        const QPoint inSecret(100, 15);
        const QPoint besideForm(500, 15);
        QVERIFY(colorAt(note.before, besideForm).red() > 200);
        QVERIFY(colorAt(note.after, besideForm).red() < 50);
        for (const auto& picture : {note.before, note.after}) {
            QVERIFY(colorAt(picture, inSecret).isValid() && colorAt(picture, inSecret).red() < 100);
            QCOMPARE(outlinesOf(picture), QStringList("0 at 36"));
        }
    }

    void keepsNoPictureWhileASensitiveFieldMoves()
    {
        const trace::BatchNote note =
            run(beginForeignTurn("secret.animate({ marginLeft: ['0', '500px'] }, { duration: 20000 })"), "");
        QVERIFY(!note.reqId.isEmpty() && !note.before && !note.after);
    }

    void picturesOurOwnBridgeAndFindsNothing()
    {
        show(foreignForm);
        const auto idOf = [this](const QString& label) {
            const QList<widget::Element> elements = m_page.manifest();
            return std::ranges::find(elements, label, &widget::Element::label)->id.toUtf8();
        };
        client::WidgetClient chat(m_bench.tap, m_page, m_clock);
        chat.configure({.url = m_theirs.url(), .key = "wk_1"});
        Peer& peer = m_theirs.nextPeer();
        chat.say({"hi"});
        peer.next();
        const trace::BatchNote note = run(peer, "{'op':'fill','target':'" + idOf("Name") + "','value':'Ada'}," +
                                                    "{'op':'fill','target':'" + idOf("City") + "','value':'Kyiv'}");
        QCOMPARE(outlinesOf(note.after), QStringList({"0 at 36", "1 at 72"}));
        run(peer, "{'op':'click','target':'" + idOf("Send") + "'}");
        QCOMPARE(witnessed(), QStringList());
    }
};

DRAWBRIDGE_TEST(BrowserWatchTest)
#include "tst_browserwatch.moc"
