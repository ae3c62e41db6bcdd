#include "lib/server/store/operators.h"
#include "tests/lib/server/teamrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// A widget's visitor whose refund is waiting.
struct WaitingRefund {
    explicit WaitingRefund(const Rig::Parts& parts) : rig(parts), widget(rig.widget())
    {
        widget->send(message("refund"));
        key = rig.nextRequest().key;
    }
    QString said() const { return answer(*widget).last()["answer"].string(); }

    Rig rig;
    std::unique_ptr<Peer> widget;
    QString key;
};

} // namespace

class GroupsTest : public QObject
{
    Q_OBJECT
private slots:
    void demandsAddUp_data()
    {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<QString>("ruling");
        const auto row = [](const char* name, const char* tool, const char* args, const char* ruling) {
            QTest::newRow(name) << QByteArray(tool) << QByteArray(args) << ruling;
        };
        row("no rule", leadRules, "{'amount':100}", "operator;;1;");
        row("one rule", leadRules, "{'amount':500}", "operator;lead;1;lead only");
        row("both", leadRules, "{'amount':5000}", "operator;lead;2;lead only,four eyes");
        row("a quoted number", leadRules, "{'amount':'5'}", "operator;lead;2;lead only,four eyes");
        row("a missing number", leadRules, "{}", "operator;lead;2;lead only,four eyes");
        row("a group implies an operator", "approval: auto, group: lead", "{}", "operator;lead;1;");
        row("the tool's own stay", "group: a, approvals: 3, rules: [{when: {n: {equals: 1}}, group: b}]", "{'n':1}",
            "operator;b,a;3;rules[0]");
        row("unless a rule loosens", "group: a, rules: [{when: {n: {equals: 1}}, approval: auto}]", "{'n':1}",
            "auto;;1;rules[0]");
        row("a doubt outweighs a loosening",
            "rules: [{when: {n: {equals: 1}}, approval: auto}, {when: {m: {above: 1}}, group: a}]", "{'n':1}",
            "operator;a;1;rules[1]");
        row("a denial stands", "approval: deny, rules: [{when: {m: {above: 1}}, group: a}]", "{}", "deny;;1;");
    }
    void demandsAddUp()
    {
        QFETCH(QByteArray, tool);
        QFETCH(QByteArray, args);
        const auto loaded = workspace::loadWorkspace(writeFile("workspace.yaml", "tools: {t: {" + tool + "}}"));
        QVERIFY(loaded);
        const engine::Ruling ruling = engine::judge(**loaded, "t", json(args), Approval::Operator);
        const QStringList parts{nameOf(ruling.approval), ruling.groups.join(','),
                                QString::number(ruling.approvalsNeeded),
                                (QStringList(ruling.rule) + ruling.otherRules).join(',')};
        QTEST(parts.join(';'), "ruling");
    }

    void someoneOutsideTheGroupMayOnlyReject()
    {
        WaitingRefund refund(refundOf("500", leadRules));
        Staff junior(refund.rig, "junior-1", {"support"});
        const Json waiting = junior.greeting.at(1);
        QCOMPARE(waiting.atPath("request.rule").string(), "lead only");
        QCOMPARE(waiting["may"], json("{'approve':false,'edit':false,'respond':false,'reject':true,'write':true,"
                                      "'obstacle':'outside_group'}"));
        QCOMPARE(junior.approve(refund.key), "forbidden");
        QCOMPARE(junior.edit(refund.key, 5), "forbidden");
        QCOMPARE(junior.act("decide", refund.key, "{'decision':{'type':'respond','message':'ok'}}"), "forbidden");
        QCOMPARE(junior.act("decide", refund.key, "{'decision':{'type':'reject'}}"), "done");
        QCOMPARE(refund.said(), "refused");
    }

    void nobodyEditsIntoAGroupsRange()
    {
        WaitingRefund refund(refundOf("49", leadRules));
        Staff junior(refund.rig, "junior-1");
        QCOMPARE(junior.edit(refund.key, 500), "forbidden");
        QCOMPARE(junior.approve(refund.key), "done");
        QCOMPARE(refund.said(), "refunded 49");
    }

    void twoApprovalsTakeTwoPeople()
    {
        WaitingRefund refund(refundOf("5000", leadRules));
        Staff first(refund.rig, "lead-1", {"lead"});
        Staff second(refund.rig, "lead-2", {"lead"});
        QCOMPARE(first.approve(refund.key), "done");
        QCOMPARE(first.pushed.last().atPath("may.obstacle").string(), "already_approved");
        QCOMPARE(second.take("changed").atPath("may.approve"), Json(true));
        QCOMPARE(Staff(refund.rig, "lead-1", {"lead"}).approve(refund.key), "forbidden");
        QCOMPARE(second.approve(refund.key), "done");
        QCOMPARE(refund.said(), "refunded 5000");
        QCOMPARE(approversOf(refund.rig.audit().last().request), (QStringList{"lead-1", "lead-2"}));
    }

    void anEditStartsTheCountAgain()
    {
        WaitingRefund refund(refundOf("5000", leadRules));
        Staff first(refund.rig, "lead-1", {"lead"});
        Staff second(refund.rig, "lead-2", {"lead"});
        QCOMPARE(first.approve(refund.key), "done");
        QCOMPARE(second.edit(refund.key, 9000), "done");
        QCOMPARE(approversOf(refund.rig.nextRequest()), QStringList{"lead-2"});
        QCOMPARE(first.act("decide", refund.key, "{'decision':{'type':'approve'},'revision':0}"), "bad_request");
        QCOMPARE(first.act("decide", refund.key, "{'decision':{'type':'approve'},'revision':1}"), "done");
        QCOMPARE(refund.said(), "refunded 9000");
        const AuditRecord record = refund.rig.audit().last();
        QCOMPARE(record.verdict, Verdict::Edit);
        QCOMPARE(record.request.call.args["amount"].toInteger(), 5000);
        QCOMPARE(approversOf(record.request), (QStringList{"lead-2", "lead-1"}));
    }

    void anEditIsJudgedAgain()
    {
        WaitingRefund raised(refundOf("500", leadRules));
        QCOMPARE(Staff(raised.rig, "lead-1", {"lead"}).edit(raised.key, 5000), "done");
        QCOMPARE(raised.rig.nextRequest().approvalsNeeded, 2);

        WaitingRefund lowered(refundOf("5000", leadRules));
        QCOMPARE(Staff(lowered.rig, "lead-1", {"lead"}).edit(lowered.key, 500), "done");
        QCOMPARE(lowered.said(), "refunded 500");
    }

    void aRevokedOperatorsApprovalNoLongerCounts()
    {
        WaitingRefund refund(refundOf("5000", leadRules));
        QCOMPARE(Staff(refund.rig, "lead-1", {"lead"}).approve(refund.key), "done");
        refund.rig.engine().store().write(
            [now = refund.rig.scenarioClock.utc()](Database& database) { store::revoke(database, "lead-1", now); });
        refund.rig.settle();
        QCOMPARE(Staff(refund.rig, "lead-2", {"lead"}).approve(refund.key), "done");
        QCOMPARE(approversOf(refund.rig.nextRequest()), QStringList{"lead-2"});
    }

    void aStricterWorkspaceDropsApprovalsFromOutsideItsGroup()
    {
        WaitingRefund refund(refundOf("49", "approvals: 2"));
        Staff junior(refund.rig, "junior-1");
        QCOMPARE(junior.approve(refund.key), "done");
        refund.rig.reload(refundOf("49", "group: lead"));
        const Json request = junior.take("changed")["request"];
        QCOMPARE(request["groups"], json("['lead']"));
        QCOMPARE(request["approvals_needed"].toInteger(), 2);
        QVERIFY(request["approved_by"].isNull());
    }

    void aSessionIsNoWayRound()
    {
        Rig rig(refundOf("5000", QByteArray("approval: user, ") + leadRules));
        const qint64 now = rig.realClock.utc();
        const QString token = rig.tokens.issue({"lead-1", true, now + 60'000, now, {"lead"}});
        const auto own = rig.connect("/v2/ws");
        own->send(Json::Object{{"type", "auth"}, {"token", token}});
        own->send(chat("refund"));
        const ApprovalRequest request = rig.nextRequest();
        for (const char* decision : {"{'type':'approve'}", "{'type':'edit','args':{'amount':5}}"}) {
            const Json frame =
                about(request.conversation.id, "{'type':'approval','approval_key':'" + request.key.toUtf8() +
                                                   "','decisions':[" + decision + "]}");
            own->send(frame);
            QCOMPARE(own->take("error")["code"].string(), "forbidden");
            const QString path = "/v2/sessions/" + request.conversation.id + "/approvals";
            QCOMPARE(rig.http("POST", path, frame, {{"Authorization", "Bearer " + token.toUtf8()}}).status, 403);
        }
        QCOMPARE(Staff(rig, "lead-1", {"lead"}).approve(request.key), "forbidden");
        QVERIFY(rig.nextRequest().approvedBy.isEmpty());
    }
};

DRAWBRIDGE_TEST(GroupsTest)
#include "tst_groups.moc"
