#include "tests/lib/server/teamrig.h"

#include <QRegularExpression>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

class TeamworkTest : public QObject
{
    Q_OBJECT
private slots:
    void colleaguesSeeWhoHasARequestOpen()
    {
        Rig rig(refundOf("49", "approval: operator"));
        const auto user = rig.user();
        user->send(chat("refund"));
        const QString key = rig.nextRequest().key;
        Staff first(rig, "first");
        QCOMPARE(first.act("view", key), "done");
        Staff second(rig, "second");
        QCOMPARE(second.greeting.at(2)["names"], json("['first']"));
        QCOMPARE(second.act("view", key), "done");
        QCOMPARE(first.take("viewers")["names"], json("['first','second']"));
        QCOMPARE(second.act("view", {}), "done");
        QCOMPARE(first.take("viewers")["names"], json("['first']"));
        first.leave();
        QCOMPARE(second.take("viewers")["names"], json("[]"));
    }

    void aRequestChangesHands()
    {
        Rig rig(refundOf("49", "approval: operator"));
        const auto user = rig.user();
        user->send(chat("refund"));
        const QString key = rig.nextRequest().key;
        Staff first(rig, "first");
        Staff second(rig, "second");
        QCOMPARE(first.act("hand_over", key, "{'kind':'take'}"), "done");
        QCOMPARE(second.take("changed").atPath("request.assignee").string(), "first");
        QCOMPARE(second.act("hand_over", key, "{'kind':'release'}"), "bad_request");
        QCOMPARE(first.act("hand_over", key, "{'kind':'hand_on','to':'nobody'}"), "bad_request");
        const QByteArray tooLong(Handover::maxNoteLength + 1, 'x');
        QCOMPARE(first.act("hand_over", key, "{'kind':'take','note':'" + tooLong + "'}"), "bad_request");
        QCOMPARE(first.act("hand_over", key, "{'kind':'hand_on','to':'second','note':'Your customer'}"), "done");

        rig.crash();
        QCOMPARE(rig.nextRequest().assignee, "second");
        QCOMPARE(rig.nextRequest().handovers.last().note, "Your customer");
        Staff again(rig, "second");
        QCOMPARE(again.ask("read_team", {})["colleagues"],
                 json("[{'name':'first','groups':[],'online':false},{'name':'second','groups':[],'online':true}]"));
        QCOMPARE(again.act("hand_over", key, "{'kind':'release'}"), "done");
        QCOMPARE(rig.nextRequest().assignee, "");
    }

    void anEscalationBindsUsersAndEdits()
    {
        Rig rig(refundOf("49", "approval: user, rules: [{when: {amount: {above: 1000}}, approvals: 2}]"));
        const auto user = rig.user();
        user->send(chat("refund"));
        const QString key = rig.nextRequest().key;
        Staff junior(rig, "junior-1");
        Staff lead(rig, "lead-1", {"lead"});
        const Staff accountant(rig, "accountant-1", {"finance"});
        QCOMPARE(junior.ask("read_team", {})["groups"], json("['finance','lead']"));
        QCOMPARE(junior.act("hand_over", key, "{'kind':'escalate','to':'laed'}"), "bad_request");
        QCOMPARE(junior.act("hand_over", key, "{'kind':'escalate','to':'lead'}"), "done");
        QCOMPARE(rig.nextRequest().approver, Approval::Operator);
        QCOMPARE(junior.act("hand_over", key, "{'kind':'escalate','to':'finance'}"), "bad_request");
        QCOMPARE(lead.edit(key, 5000), "done");
        QCOMPARE(junior.approve(key), "forbidden");
    }

    void aNoteReachesAWidgetAndStaysInItsAnswer()
    {
        Rig rig(refundOf("49", "waiting_text: Asking."));
        const auto widget = rig.widget();
        widget->send(message("refund"));
        QCOMPARE(widget->take("token")["text"].string(), "Asking.");
        const ApprovalRequest request = rig.nextRequest();
        Staff staff(rig, "operator-1");
        QCOMPARE(staff.act("write_to_visitor", request.key, "{'text':' '}"), "bad_request");
        QCOMPARE(staff.act("write_to_visitor", request.key, "{'text':'A photo?'}"), "done");
        QCOMPARE(widget->next()["role"].string(), "thinking");
        QCOMPARE(widget->next()["text"].string(), "A photo?\n\n");
        widget->send(message("Here it is"));
        QCOMPARE(staff.take("visitor_wrote").atPath("message.text").string(), "Here it is");

        const auto noteOnTheDesk = [&] {
            const QByteArray fields = "{'conversation':'" + request.conversation.id.toUtf8() + "'}";
            QStringList notes;
            const Json conversation = staff.ask("read_conversation", {}, fields);
            for (const Json& line : conversation["lines"].items()) {
                if (line["kind"].string() == u"operator")
                    notes.append(line["by"].string() + ": " + line["text"].string());
            }
            return notes;
        };
        QCOMPARE(noteOnTheDesk(), QStringList{"operator-1: A photo?"});
        QCOMPARE(staff.approve(request.key), "done");
        QCOMPARE(answer(*widget).last()["answer"].string(), "A photo?\n\nrefunded 49");
        QCOMPARE(noteOnTheDesk(), QStringList{"operator-1: A photo?"});
    }

    void aNoteIsATextBlockOfASession()
    {
        Rig rig(refundOf("49", "approval: operator"));
        const auto first = rig.user();
        first->send(chat("refund"));
        const ApprovalRequest request = rig.nextRequest();
        QCOMPARE(Staff(rig, "operator-1").act("write_to_visitor", request.key, "{'text':'A photo?'}"), "done");
        rig.crash();
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
        const auto user = rig.user();
        user->send(about(request.conversation.id, "{'type':'subscribe'}"));
        QCOMPARE(blocksOf(user->until("message_stop")).mid(2, 2), (QStringList{"text:A photo?", "approval_result:"}));
        QCOMPARE(rig.history(request.conversation.id).atPath("messages.2.content.0.text").string(), "A photo?");
    }

    void aFailedCallStaysUntilSomeoneHasSeenIt()
    {
        Rig rig(refundOf("49", "error: 'The card has expired.'"));
        const auto widget = rig.widget();
        widget->send(message("refund"));
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
        answer(*widget);
        rig.crash();
        Staff first(rig, "first");
        Staff second(rig, "second");
        QCOMPARE(first.take("failures").atPath("records.0.failure").string(), "The card has expired.");
        QCOMPARE(second.take("failures")["total"].toInteger(), 1);
        QCOMPARE(first.act("mark_seen", {}, "{'record':7}"), "not_found");
        QCOMPARE(first.act("mark_seen", {}, "{'record':1}"), "done");
        QCOMPARE(second.take("failures")["total"].toInteger(), 0);
        QCOMPARE(second.act("mark_seen", {}, "{'record':1}"), "done");
        QCOMPARE(rig.audit().last().seenBy, "first");
    }

    void aCallThatACrashCutOffHasFailed()
    {
        Rig rig(refundOf("49", "delay_ms: 10"));
        const auto user = rig.user();
        user->send(chat("refund"));
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
        QVERIFY(!rig.audit().last().failure);
        rig.crash();
        const Json record = Staff(rig, "first").take("failures").atPath("records.0");
        QCOMPARE(record["outcome"].string(), "unknown");
        QVERIFY(record["failure"].string().contains("server stopped"));
    }

    void aWithdrawalSaysWhy_data()
    {
        QTest::addColumn<QString>("why");
        for (const char* why : {"visitor_left", "visitor_stopped", "operator_stopped", "server_stopped", "erased"})
            QTest::newRow(why) << why;
    }
    void aWithdrawalSaysWhy()
    {
        QFETCH(QString, why);
        Rig rig(refundOf("49", "approval: operator"));
        const auto widget = rig.widget();
        widget->send(message("refund"));
        const ApprovalRequest request = rig.nextRequest();
        if (why == u"visitor_left")
            widget->link().close(1001);
        else if (why == u"visitor_stopped")
            widget->link().close(1000, "stop");
        else if (why == u"operator_stopped")
            QCOMPARE(Staff(rig, "first").act("stop", request.key), "done");
        else if (why == u"server_stopped")
            rig.crash();
        else
            rig.engine().forget(request.conversation.id);
        QTRY_VERIFY(rig.engine().approvals().pending().isEmpty());
        const AuditRecord record = rig.audit().last();
        QCOMPARE(nameOf(record.withdrawal.value_or(Withdrawal::TurnFailed)), why);
        QCOMPARE(record.stoppedBy, why == u"operator_stopped" ? "first" : "");
    }

    void theLogWarnsWhenNoDeskIsConnected()
    {
        const QRegularExpression warning("refund is waiting for approval, and no desk is connected");
        Rig rig(refundOf("49", "approval: operator"));
        QTest::ignoreMessage(QtWarningMsg, warning);
        const auto user = rig.user();
        user->send(chat("refund"));
        rig.nextRequest();

        Staff staff(rig, "first");
        QTest::failOnWarning(warning);
        const auto other = rig.user();
        other->send(chat("refund"));
        staff.take("waiting");
        rig.realClock.advance(11s);
    }
};

DRAWBRIDGE_TEST(TeamworkTest)
#include "tst_teamwork.moc"
