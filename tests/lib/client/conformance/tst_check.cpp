#include "lib/client/conformance/check.h"
#include "tests/lib/client/conformance/mocks.h"

#include <QTimer>
#include <QXmlStreamReader>

using namespace drawbridge;
using namespace drawbridge::conformance;
using namespace drawbridge::testing;

namespace {

void answerTwice(Peer& peer, const Json&)
{
    sendTurn(peer);
    peer.send(json(doneFrame));
}

} // namespace

class CheckTest : public QObject
{
    Q_OBJECT

    transport::DirectDialer m_dialer;
    Cases m_cases = *loadCases({});

private slots:
    void aSloppyServerFailsTheRulesThatItBreaks()
    {
        ScriptedMock server(answerTwice);
        const Result<Report> report = check(m_dialer, targetAt(server.url(), "wk"), m_cases, {});
        QVERIFY(report);
        for (const char* rule : {"one-answer", "rejects-wrong-key", "rejects-malformed", "answers-tick"})
            QVERIFY2(outcomeNamed(*report, rule).verdict == Grade::Failed, rule);
        QCOMPARE(outcomeNamed(*report, "lang-first").verdict, Grade::Passed);
        QCOMPARE(outcomeNamed(*report, "uses-bridge").verdict, Grade::NotExercised);
        QCOMPARE(outcomeNamed(*report, "too-many-steps").verdict, Grade::NotExercised);
    }

    void aServerThatStreamsOnAfterStopFails()
    {
        const auto endTurn = [](Peer& peer) {
            peer.send("{'type':'content_block_delta','index':0}");
            peer.send("{'type':'message_stop'}");
        };
        ScriptedMock server(
            [&](Peer& peer, const Json& frame) {
                const QString type = frame["type"].string();
                if (type == "auth" || type == "ping") {
                    peer.send(type == "auth" ? "{'type':'auth_ok'}" : "{'type':'pong'}");
                } else if (type == "chat") {
                    peer.send("{'type':'subscribed','session_id':'s','status':'running'}");
                    peer.send("{'type':'message_start'}");
                    if (frame["message"] != "slow")
                        endTurn(peer);
                } else if (type == "stop") {
                    QTimer::singleShot(1500, &peer.link(), [&peer, endTurn] { endTurn(peer); });
                } else {
                    peer.send("{'type':'error'}");
                }
            },
            "{'type':'connected'}");
        Cases cases = m_cases;
        cases.slow = "slow";
        const Report report = *check(m_dialer, targetAt(server.url(), {}, "a.b.c"), cases, {});
        QCOMPARE(outcomeNamed(report, "stops-turn").verdict, Grade::Failed);
    }

    void overHttpAnAnswerMayComeAfterItsTurn()
    {
        MockServer server;
        server.onRequest = [](transport::HttpExchange& exchange) {
            const QByteArray turn = "data: {'type':'message_start'}\n\ndata: {'type':'message_stop'}\n\n";
            // This stream has the next message's turn too, before that message's own request is answered.
            const int turns = exchange.request().body.contains("slow") ? 2 : 1;
            QByteArray body = "data: {'type':'subscribed','session_id':'s','status':'running'}\n\n";
            body += turn.repeated(turns);
            exchange.respond(200, {{"Content-Type", "text/event-stream"}}, body.replace('\'', '"'));
        };
        Cases cases = m_cases;
        cases.slow = "slow";
        const Report report = *check(m_dialer, targetAt(server.httpUrl("/v2/chat"), {}, "a.b.c"), cases, {});
        QCOMPARE(outcomeNamed(report, "queues-when-busy").verdict, Grade::NotExercised);
    }

    void theGateRequiresIgnoresAndTightens()
    {
        ScriptedMock server([](Peer& peer, const Json&) {
            peer.send("{'type':'novelty'}");
            sendTurn(peer);
        });
        const Target target = targetAt(server.url(), "wk");
        QCOMPARE(outcomeNamed(*check(m_dialer, target, m_cases, {}), "unknown-frame").verdict, Grade::Warned);
        const Report gated = *check(m_dialer, target, m_cases, {{"uses-bridge"}, {"rejects-wrong-key"}, true});
        QCOMPARE(outcomeNamed(gated, "uses-bridge").verdict, Grade::Failed);
        QCOMPARE(outcomeNamed(gated, "unknown-frame").verdict, Grade::Failed);
        QCOMPARE(outcomeNamed(gated, "rejects-wrong-key").verdict, Grade::Ignored);
        QVERIFY(check(m_dialer, target, m_cases, {{"use-bridge"}}).error().message.contains("no rule 'use-bridge'"));
    }

    void aServerThatCannotBeTestedIsNeverAPass()
    {
        std::optional<ScriptedMock> server(std::in_place, [](Peer& peer, const Json&) {
            peer.send("{'type':'error','code':'unauthorized','message':'no'}");
        });
        const Target target = targetAt(server->url(), "wk");
        QVERIFY(check(m_dialer, target, m_cases, {}).error().message.contains("unauthorized"));
        server.reset();
        QVERIFY(check(m_dialer, target, m_cases, {}).error().message.startsWith("Nothing is listening"));
    }

    void aSilentServerIsAskedOnlyOnce()
    {
        MockServer server;
        Target target = targetAt(server.url(), "wk");
        target.timeout = Millis(20);
        QCOMPARE(outcomeNamed(*check(m_dialer, target, m_cases, {}), "answers-message").verdict, Grade::Failed);
        QCOMPARE(server.peerCount(), 1);
    }

    void aServerThatFloodsIsHungUpOn()
    {
        ScriptedMock server([](Peer& peer, const Json&) {
            const QByteArray mebibyte(1 << 20, 'a');
            for (int count = 0; count <= 64; ++count)
                peer.link().send(mebibyte, transport::Payload::Binary);
        });
        Target target = targetAt(server.url(), "wk");
        target.timeout = Millis(60'000);
        const CheckResult outcome = outcomeNamed(*check(m_dialer, target, m_cases, {}), "answers-message");
        QCOMPARE(outcome.verdict, Grade::Failed);
        QVERIFY2(outcome.details.value(0).contains("64 MiB"), qPrintable(outcome.details.value(0)));
    }

    void aCasesFileNamesItsMistake()
    {
        QVERIFY(loadCases(writeFile("cases.yaml", "slow: a\npromts: [b]\n")).error().message.contains("cases.yaml:2"));
        QVERIFY(loadCases(writeFile("cases.yaml", "page: gone.yaml\n")).error().message.contains("/gone.yaml"));
    }

    void junitStaysValidWhateverAServerSaid()
    {
        Report report{"check", {{"a", "Asks.", Grade::Failed}, {"b", "Asks.", Grade::NotExercised}}};
        report.outcomes[0].note("<&\x1b[2J");
        QFile file(scratchFolder() + "/junit.xml");
        QVERIFY(report.saveJUnit(file.fileName()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList parts;
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                parts.append(xml.name() == u"failure" ? xml.readElementText() : xml.name().toString());
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(parts.join(' '), "testsuites testsuite testcase <&\uFFFD[2J testcase skipped");
        QVERIFY(!report.saveJUnit(scratchFolder() + "/no/such/folder.xml"));
    }
};

DRAWBRIDGE_TEST(CheckTest)
#include "tst_check.moc"
