#include "tests/lib/server/teamrig.h"

#include <QMessageAuthenticationCode>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// A server whose one webhook is `hook`, and a visitor whose refund is waiting.
struct NotifiedTeam {
    explicit NotifiedTeam(const QByteArray& tool, const QByteArray& hookKeys = {}, const QByteArray& listen = "{}")
    {
        qputenv("TEST_HOOK", hook.httpUrl("/hook").toEncoded());
        rig.emplace(refundOf("5000", tool, "listen: " + listen + ", notify: [{url: '${TEST_HOOK}'" + hookKeys + "}]"));
        widget = rig->widget();
        widget->send(message("refund"));
        key = rig->nextRequest().key;
    }
    Json takePost()
    {
        transport::HttpExchange& exchange = hook.nextRequest();
        const Json body = *Json::parse(exchange.request().body);
        exchange.respond(200, {}, "ok");
        return body;
    }

    MockServer hook;
    std::optional<Rig> rig;
    std::unique_ptr<Peer> widget;
    QString key;
};

} // namespace

class NotifyTest : public QObject
{
    Q_OBJECT
private slots:
    void tellsOfARequestAndOfNoDetail()
    {
        NotifiedTeam team(leadRules, {}, "{public_url: 'https://shop.example/help/'}");
        const QString link = "https://shop.example/help/desk#request=" + team.key;
        const QString words =
            "“Refund an order” is waiting for approval. It needs someone in: lead. It needs 2 people. ";
        const Json expected = Json::Object{{"text", QString(words + link)},
                                           {"event", "waiting"},
                                           {"tool", "refund"},
                                           {"key", team.key},
                                           {"link", link}};
        QCOMPARE(team.takePost(), expected);
    }

    void tellsOfEachEventOnce()
    {
        NotifiedTeam team("keep_waiting: true, approval_ms: 172800000");
        QVERIFY(team.takePost()["link"].string().startsWith("http://127.0.0.1:"));
        team.rig->crash();
        team.rig->nextRequest();
        Staff lead(*team.rig, "lead-1", {"lead"});
        QCOMPARE(lead.act("hand_over", team.key, "{'kind':'escalate','to':'lead'}"), "done");
        QCOMPARE(team.takePost()["event"].string(), "escalated");
        team.rig->scenarioClock.advance(47h);
        QCOMPARE(team.rig->verdicts(), QStringList());
        team.rig->scenarioClock.advance(1h);
        QCOMPARE(team.takePost()["event"].string(), "timeout");
    }

    void tellsOfAFailureWithoutItsReason()
    {
        NotifiedTeam team("error: 'No card for A-1042'", ", on: [failed]");
        QCOMPARE(team.rig->decide(team.key, "{'type':'approve'}"), "ok");
        const Json post = team.takePost();
        QCOMPARE(post["event"].string(), "failed");
        QVERIFY(!post.text().contains("A-1042"));
    }

    void signsEachTry()
    {
        const QByteArray key = "0123456789abcdef01234567";
        qputenv("TEST_HOOK_SECRET", "whsec_" + key.toBase64());
        NotifiedTeam team("approval: operator", ", secret_env: TEST_HOOK_SECRET");
        int tries = 0;
        QSet<QByteArray> ids;
        for (const int status : {500, 429, 200}) {
            transport::HttpExchange& exchange = team.hook.nextRequest();
            const transport::HttpRequest request = exchange.request();
            const auto field = [&](const char* name) { return transport::header(request.headers, name).value_or(""); };
            const QByteArray text = field("webhook-id") + '.' + field("webhook-timestamp") + '.' + request.body;
            QCOMPARE(field("webhook-signature"),
                     "v1," + QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Sha256).toBase64());
            ids.insert(field("webhook-id"));
            exchange.respond(status, {}, "");
            const int triesBefore = tries;
            team.hook.onRequest = [&](transport::HttpExchange&) { ++tries; };
            const auto isTriedAgain = [&] {
                team.rig->realClock.advance(100ms);
                return tries > triesBefore;
            };
            if (status != 200)
                QVERIFY(waitFor(isTriedAgain, "the next try"));
        }
        QCOMPARE(ids.size(), 1);
    }

    void aSilentWebhookDelaysNoTurn()
    {
        NotifiedTeam team("approval: operator");
        team.hook.nextRequest();
        QCOMPARE(team.rig->decide(team.key, "{'type':'approve'}"), "ok");
        QCOMPARE(answer(*team.widget).last()["answer"].string(), "refunded 5000");
    }

    void aMistakeKeepsTheServerFromStarting_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("unset") << QByteArray("url: '${TEST_NEVER_SET}'") << "TEST_NEVER_SET is not set";
        QTest::newRow("no address") << QByteArray("url: hooks.example") << "must be an http";
        QTest::newRow("no secret") << QByteArray("url: 'https://hooks.example', secret_env: TEST_NEVER_SET")
                                   << "notify[0].secret_env";
    }
    void aMistakeKeepsTheServerFromStarting()
    {
        QFETCH(QByteArray, entry);
        QFETCH(QString, complaint);
        const QString file = writeFile("workspace.yaml", "notify: [{" + entry + "}]");
        QVERIFY(workspace::loadWorkspace(file));
        const auto toServe = workspace::loadWorkspaceToServe(file);
        QVERIFY(!toServe);
        QVERIFY2(toServe.error().message.contains(complaint), qPrintable(toServe.error().message));
    }
};

DRAWBRIDGE_TEST(NotifyTest)
#include "tst_notify.moc"
