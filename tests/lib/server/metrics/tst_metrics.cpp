#include "lib/server/metrics/families.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

class MetricsTest : public QObject
{
    Q_OBJECT

    static Rig::Answer scrape(Rig& rig, server::Claims claims = {.subject = "metrics", .readsMetrics = true})
    {
        claims.expiresAt = rig.realClock.utc() + 60'000;
        return rig.http("GET", "/metrics", {}, {{"Authorization", "Bearer " + rig.tokens.issue(claims).toUtf8()}});
    }

    static QByteArray valueOf(Rig& rig, const QByteArray& series)
    {
        const QByteArray start = "drawbridge_" + quoted(series) + ' ';
        for (const QByteArray& line : scrape(rig).body.split('\n')) {
            if (line.startsWith(start))
                return line.mid(start.size());
        }
        return "absent";
    }

    static QByteArray quoted(QByteArray text) { return text.replace('\'', '"'); }

private slots:
    void onlyItsOwnTokenReadsThem()
    {
        Rig rig;
        QCOMPARE(scrape(rig).status, 200);
        QCOMPARE(scrape(rig, {.subject = "ann"}).status, 403);
        QCOMPARE(scrape(rig, {.subject = "ann", .isOperator = true}).status, 403);
        QCOMPARE(rig.http("GET", "/metrics", {}, {{"Accept", "*/*"}}).status, 401);
    }

    void aRefundIsFollowedFromItsWaitToItsEnd()
    {
        Rig rig({.scenarios = "{when: refund, steps: [{say: wait}, {call: refund}, {say: done}]}",
                 .top = "tools: {refund: {result: ok}}"});
        const auto widget = rig.widget();
        widget->send(message("refund"));
        const QString key = rig.nextRequest().key;
        rig.scenarioClock.advance(20s);
        rig.realClock.advance(20s);
        QCOMPARE(valueOf(rig, "waiting_requests"), "1");
        QCOMPARE(qRound(valueOf(rig, "oldest_waiting_request_age_seconds").toDouble()), 20);
        QCOMPARE(valueOf(rig, "running_turns"), "0");

        QCOMPARE(rig.decide(key, "{'type':'approve'}"), "ok");
        answer(*widget);
        QCOMPARE(valueOf(rig, "oldest_waiting_request_age_seconds"), "0");
        QCOMPARE(valueOf(rig, "turns_total{protocol='widget',agent='default',ending='finished'}"), "1");
        QCOMPARE(valueOf(rig, "verdicts_total{tool='refund',verdict='approve'}"), "1");
        QCOMPARE(valueOf(rig, "tool_runs_total{tool='refund',outcome='succeeded'}"), "1");
        QCOMPARE(valueOf(rig, "approval_wait_seconds_bucket{le='15'}"), "0");
        QCOMPARE(valueOf(rig, "approval_wait_seconds_bucket{le='30'}"), "1");
        QCOMPARE(valueOf(rig, "first_token_seconds_bucket{agent='default',le='10'}"), "1");
        QCOMPARE(valueOf(rig, "turn_duration_seconds_bucket{agent='default',le='10'}"), "0");
        QCOMPARE(valueOf(rig, "turn_duration_seconds_count{agent='default'}"), "1");
    }

    void errorsAreCountedByTheirCode()
    {
        Rig rig({.scenarios = "{when: fail, steps: [{fail: broken}]}, {when: call, steps: [{call: invented}]}"});
        ask(*rig.widget(), "fail");
        ask(*rig.widget(), "call");
        rig.http("POST", "/v2/chat", chat("x"), {{"Authorization", "Bearer wrong"}});
        QCOMPARE(valueOf(rig, "errors_total{protocol='session',code='unauthorized'}"), "1");
        QVERIFY(valueOf(rig, "errors_total{protocol='widget',code='agent_error'}").toInt() >= 1);
        QVERIFY(!scrape(rig).body.contains("invented"));
    }

    void modelTokensDoNotOverlap()
    {
        Rig rig;
        emit rig.engine().tokensUsed("a", {.input = 100, .cached = 60, .cacheWritten = 10, .output = 5});
        QCOMPARE(valueOf(rig, "model_tokens_total{agent='a',kind='input'}"), "30");
        QCOMPARE(valueOf(rig, "model_tokens_total{agent='a',kind='cache_read'}"), "60");
    }

    void labelsAreEscapedAndBounded()
    {
        metrics::Counter counter({"n", "Help.", {"l"}});
        counter.add({"a\"b\\c\nd"}, 12'345'678'901);
        QVERIFY(counter.text().endsWith("drawbridge_n{l=\"a\\\"b\\\\c\\nd\"} 12345678901\n"));
        for (size_t index = 0; index < metrics::mostSeries + 2; ++index)
            counter.add({QString::number(index)});
        QVERIFY(counter.text().contains("drawbridge_n{l=\"other\"} 3\n"));
    }
};

DRAWBRIDGE_TEST(MetricsTest)
#include "tst_metrics.moc"
