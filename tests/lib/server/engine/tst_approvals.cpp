#include "lib/server/engine/rules.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

Rig::Parts refunding(const QByteArray& tool, const QByteArray& amount = "9007199254740993")
{
    return {.scenarios = "{steps: [{call: refund, args: {amount: " + amount +
                         "}, on_error: [{say: 'not done: {{result}}'}]}, {say: '{{result}}'}]}",
            .top = "tools: {refund: {result: 'refunded {{args.amount}}', input_schema: {required: [amount], "
                   "properties: {amount: {type: [number, string]}}}, " +
                   tool + "}}"};
}

constexpr auto refundRules = "approval: user, rules: [{name: small, when: {amount: {below: 20}}, approval: auto},"
                             "{name: large, when: {amount: {above: 100}}, approval: operator}, {name: huge, when: "
                             "{amount: {above: 1000}}, approval: deny}]";

Json decisionFrame(const ApprovalRequest& request, const QByteArray& decision)
{
    return about(request.conversation.id,
                 "{'type':'approval','approval_key':'" + request.key.toUtf8() + "','decisions':[" + decision + "]}");
}

} // namespace

class ApprovalsTest : public QObject
{
    Q_OBJECT
private slots:
    void decisions_data()
    {
        QTest::addColumn<QByteArray>("decision");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("audited");
        QTest::newRow("approve") << QByteArray("{'type':'approve'}") << "refunded 9007199254740993"
                                 << "approve user-1 succeeded";
        QTest::newRow("edit") << QByteArray("{'type':'edit','args':{'amount':49.10}}") << "refunded 49.10"
                              << "edit user-1 succeeded";
        QTest::newRow("reject") << QByteArray("{'type':'reject','message':'no'}")
                                << "not done: The call was rejected: no"
                                << "reject user-1 not_run";
        QTest::newRow("respond") << QByteArray("{'type':'respond','message':'later'}") << "later"
                                 << "respond user-1 not_run";
    }
    void decisions()
    {
        QFETCH(QByteArray, decision);
        QFETCH(QString, said);
        QFETCH(QString, audited);
        Rig rig(refunding("approval: user"));
        const auto user = rig.user();
        user->send(chat("x"));
        const ApprovalRequest request = rig.nextRequest();
        user->send(decisionFrame(request, decision));
        QCOMPARE(blocksOf(user->until("message_stop")).at(4), "text:" + said);
        user->send(decisionFrame(request, "{'type':'approve'}"));
        QCOMPARE(user->next()["code"].string(), "already_decided");
        QCOMPARE(rig.verdicts(), QStringList{audited});
    }

    void anInvalidDecisionLeavesItPending_data()
    {
        QTest::addColumn<QByteArray>("decision");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* name, const char* decision, const char* code) {
            QTest::newRow(name) << QByteArray(decision) << code;
        };
        row("unknown", "{'type':'maybe'}", "bad_request");
        row("none", "", "bad_request");
        row("two", "{'type':'approve'},{'type':'approve'}", "bad_request");
        row("no message", "{'type':'respond'}", "bad_request");
        row("unfit", "{'type':'edit','args':{'amount':true}}", "bad_request");
        row("a key twice", "{'type':'edit','args':{'amount':5000,'amount':30}}", "bad_request");
        row("into an operator's range", "{'type':'edit','args':{'amount':500}}", "forbidden");
        row("past a deny", "{'type':'edit','args':{'amount':5000}}", "forbidden");
    }
    void anInvalidDecisionLeavesItPending()
    {
        QFETCH(QByteArray, decision);
        QFETCH(QString, code);
        Rig rig(refunding(refundRules, "49"));
        const auto user = rig.user();
        user->send(chat("x"));
        user->send(decisionFrame(rig.nextRequest(), decision));
        QCOMPARE(user->take("error")["code"].string(), code);
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'edit','args':{'amount':5000}}"), "forbidden");
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
    }

    void rulesChooseWhoDecides_data()
    {
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<QString>("ruling");
        const auto row = [](const char* args, const char* ruling) {
            QTest::newRow(args) << QByteArray(args) << ruling;
        };
        row("{'amount':19.99}", "auto small");
        row("{'amount':20}", "user ");
        row("{'amount':1000}", "operator large");
        row("{'amount':1000.01}", "deny huge");
        row("{'amount':1e300}", "deny huge");
        row("{'amount':'5'}", "deny huge");
        row("{}", "deny huge");
    }
    void rulesChooseWhoDecides()
    {
        QFETCH(QByteArray, args);
        QFETCH(QString, ruling);
        Rig rig(refunding(refundRules));
        const engine::Ruling judged =
            engine::judge(*rig.engine().workspace(), "refund", json(args), Approval::Operator);
        QCOMPARE(nameOf(judged.approval) + ' ' + judged.rule, ruling);
    }

    void aRulesVerdictIsAudited()
    {
        Rig small(refunding(refundRules, "5"));
        QCOMPARE(ask(*small.widget(), "x"), "refunded 5");
        QCOMPARE(small.verdicts(), QStringList{"auto succeeded"});
        Rig huge(refunding(refundRules, "5000"));
        QVERIFY(ask(*huge.widget(), "x").startsWith("not done"));
        QCOMPARE(huge.audit().value(0).request.rule, "huge");
    }

    void nobodyDecidesTheirOwnOperatorRequest()
    {
        Rig rig(refunding("description: Refund"));
        const auto user = rig.user();
        user->send(chat("x"));
        user->send(decisionFrame(rig.nextRequest(), "{'type':'approve'}"));
        QCOMPARE(user->take("error")["code"].string(), "forbidden");
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}", "user-1"), "forbidden");
        QCOMPARE(rig.decide("ghost_1", "{'type':'approve'}"), "not_found");
    }

    void requestsEndWithoutAPerson()
    {
        Rig rig(refunding("approval: user"));
        const auto user = rig.user();
        user->send(chat("times out"));
        rig.nextRequest();
        rig.scenarioClock.advance(5min);
        QCOMPARE(blocksOf(user->until("message_stop")).at(2), "approval_timeout:");
        user->send(chat("is stopped"));
        user->send(about(rig.nextRequest().conversation.id, "{'type':'stop'}"));
        user->take("message_stop");
        for (const bool restart : {false, true}) {
            const auto widget = rig.widget();
            widget->send(message("x"));
            rig.nextRequest();
            restart ? rig.crash() : widget->link().abort();
            QTRY_VERIFY(rig.engine().approvals().pending().isEmpty());
        }
        QCOMPARE(rig.verdicts(),
                 (QStringList{"timeout not_run", "withdrawn not_run", "withdrawn not_run", "withdrawn not_run"}));
    }

    void aStartedToolOutlivesItsSocket()
    {
        Rig rig(refunding("delay_ms: 10"));
        const auto widget = rig.widget();
        widget->send(message("x"));
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
        widget->link().close(1000);
        widget->closure();
        QCOMPARE(rig.verdicts(), QStringList{"approve operator-1 unknown"});
        rig.scenarioClock.advance(10ms);
        QCOMPARE(rig.verdicts(), QStringList{"approve operator-1 succeeded"});
    }

    void aCallCutOffByACrashIsNotRunAgain()
    {
        Rig rig(refunding("delay_ms: 10"));
        const auto first = rig.user();
        first->send(chat("x"));
        const ApprovalRequest request = rig.nextRequest();
        rig.crash();
        QCOMPARE(rig.nextRequest().expiresAt, request.expiresAt);
        QCOMPARE(rig.decide(request.key, "{'type':'approve'}"), "ok");
        rig.crash();
        rig.scenarioClock.advance(10ms);
        QCOMPARE(rig.decide(request.key, "{'type':'approve'}"), "already_decided");
        const auto user = rig.user();
        user->send(about(request.conversation.id, "{'type':'subscribe'}"));
        QCOMPARE(blocksOf(user->until("message_stop")).mid(2),
                 (QStringList{"approval_result:", "terminal_error:interrupted", "=error"}));
        QCOMPARE(rig.verdicts(), QStringList{"approve operator-1 unknown"});
    }
};

DRAWBRIDGE_TEST(ApprovalsTest)
#include "tst_approvals.moc"
