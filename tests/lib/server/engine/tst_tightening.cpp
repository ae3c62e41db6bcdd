#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// With no settings, the workspace has no such tool.
Rig::Parts withRefundTool(const QByteArray& settings)
{
    return {.scenarios = "{steps: [{say: 'wait '}, {wait_ms: 1000}, {call: refund, args: {amount: 49},"
                         " on_error: [{say: 'not done'}]}, {say: done}]}",
            .top = settings.isEmpty() ? "" : "tools: {refund: {result: ok, " + settings + "}}"};
}

void addWaysToForbid()
{
    QTest::addColumn<QByteArray>("settings");
    QTest::newRow("deny") << QByteArray("approval: deny");
    QTest::newRow("a rule") << QByteArray("approval: auto, rules: [{when: {amount: {above: 9}}, approval: deny}]");
    QTest::newRow("a schema") << QByteArray("approval: auto, input_schema: {properties: {amount: {maximum: 9}}}");
    QTest::newRow("removed") << QByteArray();
}

/// A session whose turn has begun, and has yet to make its call.
struct PausedTurn {
    explicit PausedTurn(const QByteArray& settings) : rig(withRefundTool(settings)), user(rig.user())
    {
        user->send(chat("x"));
        sessionId = user->take("content_block_delta")["session_id"].string();
    }
    ApprovalRequest request()
    {
        rig.scenarioClock.advance(1s);
        return rig.nextRequest();
    }
    void approveAsUser(const QString& key) const
    {
        user->send(about(sessionId,
                         "{'type':'approval','approval_key':'" + key.toUtf8() + "','decisions':[{'type':'approve'}]}"));
    }
    /// The turn's last words, from a new socket.
    QString ending()
    {
        const auto reader = rig.user();
        reader->send(about(sessionId, "{'type':'subscribe'}"));
        const QStringList blocks = blocksOf(reader->until("message_stop"));
        return blocks.value(blocks.size() - 2);
    }

    Rig rig;
    std::unique_ptr<Peer> user;
    QString sessionId;
};

} // namespace

class TighteningTest : public QObject
{
    Q_OBJECT
private slots:
    void aRunningTurnsNextCallIsForbidden_data() { addWaysToForbid(); }
    void aRunningTurnsNextCallIsForbidden()
    {
        QFETCH(QByteArray, settings);
        PausedTurn turn("approval: auto");
        turn.rig.reload(withRefundTool(settings));
        turn.rig.scenarioClock.advance(1s);
        QCOMPARE(turn.ending(), "text:not done");
    }

    void aWaitingRequestEnds_data() { addWaysToForbid(); }
    void aWaitingRequestEnds()
    {
        QFETCH(QByteArray, settings);
        PausedTurn turn("approval: user");
        const QString key = turn.request().key;
        turn.rig.reload(withRefundTool(settings));
        QCOMPARE(turn.rig.decide(key, "{'type':'approve'}"), "already_decided");
        turn.user->take("approval_result");
        QCOMPARE(turn.user->next().atPath("delta.decisions.0.type").string(), "reject");
        QCOMPARE(turn.ending(), "text:not done");
        QCOMPARE(turn.rig.verdicts(), QStringList{"deny not_run"});
    }

    void aRecoveredRequestEnds_data() { addWaysToForbid(); }
    void aRecoveredRequestEnds()
    {
        QFETCH(QByteArray, settings);
        PausedTurn turn("approval: user");
        const QString key = turn.request().key;
        turn.rig.crash(withRefundTool(settings));
        QCOMPARE(turn.ending(), "text:not done");
        QCOMPARE(turn.rig.decide(key, "{'type':'approve'}"), "already_decided");
        QCOMPARE(turn.rig.verdicts(), QStringList{"deny not_run"});
    }

    void aRunningTurnsNextCallAsks()
    {
        PausedTurn turn("approval: auto");
        turn.rig.reload(withRefundTool("approval: operator"));
        QCOMPARE(turn.request().approver, Approval::Operator);
    }

    void theUserNoLongerDecides()
    {
        PausedTurn turn("approval: user");
        const QString key = turn.request().key;
        turn.rig.reload(withRefundTool("approval: operator"));
        for (const char* decision : {"{'type':'approve'}", "{'type':'respond','message':'ok'}"})
            QCOMPARE(turn.rig.decide(key, decision, "user-1"), "forbidden");
        turn.approveAsUser(key);
        QCOMPARE(turn.user->take("error")["code"].string(), "forbidden");
        turn.rig.settle();
        turn.rig.crash(withRefundTool("approval: user"));
        QCOMPARE(turn.rig.nextRequest().approver, Approval::Operator);
        QCOMPARE(turn.rig.decide(key, "{'type':'approve'}"), "ok");
        QCOMPARE(turn.ending(), "text:done");
    }

    void aCallThatIsApprovedButHasNotStartedIsStopped()
    {
        PausedTurn turn("approval: operator");
        turn.rig.engine().approvals().decide(turn.request().key, {DecisionKind::Approve}, {"operator-1", true}, this,
                                             [](const auto&) {});
        turn.rig.reload(withRefundTool("approval: deny"));
        QCOMPARE(turn.ending(), "text:not done");
        QCOMPARE(turn.rig.verdicts(), QStringList{"approve operator-1 not_run"});
    }

    void looseningRunsNothingByItself()
    {
        PausedTurn turn("approval: operator");
        const QString key = turn.request().key;
        turn.rig.reload(withRefundTool("approval: auto"));
        turn.rig.settle();
        turn.rig.crash();
        QCOMPARE(turn.rig.nextRequest().approver, Approval::Operator);
        QCOMPARE(turn.rig.verdicts(), QStringList());
        QCOMPARE(turn.rig.decide(key, "{'type':'approve'}"), "ok");
        QCOMPARE(turn.ending(), "text:done");
    }

    void aRunningTurnsSubmitFollowsTheStricterPolicy_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<int>("offered");
        QTest::newRow("to confirm") << QByteArray("auto") << QByteArray("confirm") << 1;
        QTest::newRow("to never") << QByteArray("auto") << QByteArray("never") << 0;
        QTest::newRow("loosened") << QByteArray("confirm") << QByteArray("auto") << 1;
    }
    void aRunningTurnsSubmitFollowsTheStricterPolicy()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const auto withPolicy = [](const QByteArray& policy) {
            return Rig::Parts{.scenarios = "{steps: [{say: 'wait '}, {wait_ms: 1000},"
                                           " {call: do_page_action, args: {steps: [{op: click, target: pay}]}}]}",
                              .site = "widgets: {default: {agent: default, submit_policy: " + policy + "}}"};
        };
        Rig rig(withPolicy(before));
        const auto widget = rig.widget();
        widget->onFrame = [&](const Json& frame) {
            if (frame["type"].string() != u"page_elements_request")
                return;
            Json reply = json("{'type':'page_elements','elements':[{'id':'pay','kind':'button','submit':true}]}");
            reply.set("req_id", frame["req_id"]);
            widget->send(reply);
        };
        widget->send(message("x", "{'page':{'readable':true,'actionable':true}}"));
        widget->take("token");
        rig.reload(withPolicy(after));
        rig.scenarioClock.advance(1s);
        const QList<Json> frames = answer(*widget);
        QVERIFY(!typesOf(frames).contains("page_do"));
        QTEST(int(frames.last()["actions"].items().size()), "offered");
    }

    void theSettingsOfAnMcpToolDoNotStandInForIt()
    {
        Rig rig({.scenarios = "{steps: [{call: gone__refund, on_error: [{say: 'not done'}]}, {say: done}]}",
                 .top = "tools: {gone__refund: {approval: auto}}"});
        QCOMPARE(ask(*rig.widget(), "x"), "not done");
    }
};

DRAWBRIDGE_TEST(TighteningTest)
#include "tst_tightening.moc"
