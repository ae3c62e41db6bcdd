#include "tests/lib/server/agents/modelrig.h"
#include "tests/lib/server/teamrig.h"
#include "tests/support/signer.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// A visitor who has asked for a refund that keeps waiting.
struct PatientVisitor {
    explicit PatientVisitor(const Rig::Parts& parts = refundOf("49", "keep_waiting: true, waiting_text: Asking."),
                            const QString& userToken = {})
        : rig(parts), widget(rig.widget())
    {
        Json frame = message("refund", "{'session_id':'tab'}");
        frame.set("user_token", userToken);
        widget->send(frame);
        const ApprovalRequest request = rig.nextRequest();
        key = request.key;
        conversation = request.conversation.id;
    }
    void write(const QString& text) const
    {
        Json frame = message(text, "{'session_id':'tab'}");
        frame.set("conversation_id", conversation);
        widget->send(frame);
    }
    void leave()
    {
        widget->link().close(1001);
        waitFor([this] { return (*rig.engine().find(conversation))->sockets == 0; }, "the socket's end");
        rig.settle();
    }
    Rig::Answer comeBack(const QByteArray& fields = "{'session_id':'tab'}", const QByteArray& siteKey = "k")
    {
        Json body = json(fields);
        body.set("conversation_id", conversation);
        return rig.http("POST", "/conversation", body, {{"X-Widget-Key", siteKey}});
    }
    /// Each turn as "message: answer", with a mark unless it has ended well.
    QStringList turns()
    {
        QStringList lines;
        const Json body = comeBack().json();
        for (const Json& turn : body["turns"].items()) {
            const char* mark = turn["ended"] == Json(false) ? " (open)" : "";
            lines.append(turn["message"].string() + ": " + turn["answer"].string() + mark +
                         (turn["failed"] == Json(true) ? "(failed)" : ""));
        }
        return lines;
    }

    Rig rig;
    std::unique_ptr<Peer> widget;
    QString key;
    QString conversation;
};

} // namespace

class WaitingTest : public QObject
{
    Q_OBJECT
private slots:
    void theVisitorIsToldAndTheWordsAreWithdrawn_data()
    {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("start");
        QTest::newRow("by default") << QByteArray("approval: operator") << "de"
                                    << "A member of our team";
        QTest::newRow("in Ukrainian") << QByteArray("approval: operator") << "uk-UA"
                                      << "Наш працівник";
        QTest::newRow("in Vietnamese") << QByteArray("approval: operator") << "vi"
                                       << "Nhân viên";
        QTest::newRow("its own") << QByteArray("waiting_text: {en: Wait, vi: Chờ}") << "vi"
                                 << "Chờ";
        QTest::newRow("none") << QByteArray("waiting_text: ''") << "en" << QString();
    }
    void theVisitorIsToldAndTheWordsAreWithdrawn()
    {
        QFETCH(QByteArray, tool);
        QFETCH(QString, language);
        QFETCH(QString, start);
        Rig rig(refundOf("49", tool));
        const auto widget = rig.widget();
        Json frame = message("refund");
        frame.set("page_lang", language);
        widget->send(frame);
        QCOMPARE(rig.decide(rig.nextRequest().key, "{'type':'approve'}"), "ok");
        if (!start.isEmpty()) {
            QVERIFY(widget->take("token")["text"].string().startsWith(start));
            QCOMPARE(widget->next()["role"].string(), "thinking");
        }
        QVERIFY(widget->take("token")["text"].string().startsWith("refunded"));
        QCOMPARE(answer(*widget).last()["answer"].string(), "refunded 49");
    }

    void aRequestOutlivesItsSocketAndARestart()
    {
        PatientVisitor visitor;
        visitor.leave();
        QCOMPARE(visitor.turns(), QStringList{"refund: Asking. (open)"});
        visitor.rig.crash();
        visitor.rig.nextRequest();
        Staff staff(visitor.rig, "operator-1");
        QCOMPARE(staff.act("write_to_visitor", visitor.key, "{'text':'A photo?'}"), "done");
        QCOMPARE(visitor.turns(), QStringList{"refund: A photo?\n\n (open)"});
        QCOMPARE(staff.approve(visitor.key), "done");
        QTRY_COMPARE(visitor.turns(), QStringList{"refund: A photo?\n\nrefunded 49"});
        QCOMPARE(visitor.rig.verdicts(), QStringList{"approve operator-1 succeeded"});
    }

    void aReplyGetsItsTurnAfterTheVisitorHasGone_data()
    {
        QTest::addColumn<bool>("fromAnotherPage");
        QTest::newRow("on the same socket") << false;
        QTest::newRow("from another page") << true;
    }
    void aReplyGetsItsTurnAfterTheVisitorHasGone()
    {
        QFETCH(bool, fromAnotherPage);
        PatientVisitor visitor;
        if (fromAnotherPage) {
            visitor.leave();
            visitor.widget = visitor.rig.widget();
        }
        visitor.write("Here it is");
        QTRY_COMPARE(visitor.rig.nextRequest().unread.count, 1);
        visitor.leave();
        visitor.rig.crash();
        QCOMPARE(visitor.rig.nextRequest().unread.count, 1);
        QCOMPARE(visitor.rig.decide(visitor.key, "{'type':'approve'}"), "ok");
        QTRY_COMPARE(visitor.turns(), (QStringList{"refund: refunded 49", "Here it is: echo Here it is"}));
    }

    void aCrashHidesNoPleaFromTheDesk()
    {
        PatientVisitor visitor;
        visitor.write("No, keep the order");
        QTRY_COMPARE(visitor.rig.nextRequest().unread.count, 1);
        visitor.rig.settle();
        visitor.rig.crash();
        QCOMPARE(visitor.rig.nextRequest().unread.messages.value(0).text, "No, keep the order");
    }

    void theVisitorsStopWithdrawsIt()
    {
        PatientVisitor present;
        present.widget->link().close(1000, "stop");
        QTRY_COMPARE(present.rig.verdicts(), QStringList{"withdrawn not_run"});

        PatientVisitor returning;
        returning.leave();
        QCOMPARE(returning.comeBack("{'session_id':'tab','stop':true}").status, 200);
        QCOMPARE(returning.rig.audit().value(0).withdrawal, Withdrawal::VisitorStopped);
        QCOMPARE(returning.turns(), QStringList{"refund: (failed)"});
    }

    void otherTurnsAreNotGivenOut()
    {
        PatientVisitor visitor(refundOf("49", "approval: operator"));
        QCOMPARE(visitor.rig.decide(visitor.key, "{'type':'approve'}"), "ok");
        answer(*visitor.widget);
        QCOMPARE(visitor.comeBack().json(), json("{'turns':[]}"));
    }

    void onlyWhoCouldContinueItMayReadOrStopIt()
    {
        PatientVisitor visitor;
        QCOMPARE(visitor.comeBack("{'session_id':'other','stop':true}").status, 404);
        QCOMPARE(visitor.comeBack("{}").status, 404);
        QCOMPARE(visitor.comeBack("{'session_id':'tab'}", "wrong").status, 401);
        QCOMPARE(visitor.comeBack("{'session_id':[]}").status, 400);
        QCOMPARE(visitor.rig.http("GET", "/conversation").status, 405);
        QCOMPARE(visitor.rig.verdicts(), QStringList());
    }

    void aVerifiedCustomersIsTheirsAlone()
    {
        const Signer signer = Signer::ec("a");
        Rig::Parts parts = refundOf("49", "keep_waiting: true");
        parts.site += ", identity: {issuer: id, audience: shop, jwks_file: '" +
                      writeFile("keys.json", signer.keySet()).toUtf8() + "'}";
        PatientVisitor visitor(parts, signer.token());
        const auto statusWith = [&](const QByteArray& session, const QString& token) {
            return visitor.comeBack("{'session_id':'" + session + "','user_token':'" + token.toUtf8() + "'}").status;
        };
        QCOMPARE(statusWith("tab", {}), 404);
        QCOMPARE(statusWith("tab", signer.token("'sub':'bob'")), 404);
        QCOMPARE(statusWith("other", signer.token()), 200);
    }

    void theAgentLearnsWhatAnOperatorWrote()
    {
        using namespace models;
        ModelRig model("openai", {saysAndCalls("openai", "Wait."), says("openai", "Done.")});
        const auto widget = model.rig.widget();
        widget->send(message("x"));
        const QString key = model.rig.nextRequest().key;
        Staff staff(model.rig, "operator-1");
        QCOMPARE(staff.act("write_to_visitor", key, "{'text':'A photo?'}"), "done");
        QCOMPARE(staff.approve(key), "done");
        answer(*widget);
        QVERIFY(model.requests.last()["messages"].items().last()["content"].string().contains("A photo?"));
    }
};

DRAWBRIDGE_TEST(WaitingTest)
#include "tst_waiting.moc"
