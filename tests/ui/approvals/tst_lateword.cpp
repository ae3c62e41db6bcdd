#include "tests/ui/approvals/screenrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class LateWordTest : public QObject
{
    Q_OBJECT

    static void write(const DeskRig::Asked& asked, const QString& text)
    {
        asked.visitor.send(
            Json::Object{{"type", "push_message"}, {"session_id", asked.conversation}, {"message", text}});
    }

private slots:
    void aMessageAppearsAtTheButtonsAndSpoilsAClickOnItsWay()
    {
        ScreenRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        QVERIFY(comesToSay(rig.window, "Let me ask."));
        auto* approve = named<QPushButton>(rig.window, "Approve");
        const QPoint place = approve->mapTo(&rig.window, approve->rect().center());
        QTest::mousePress(rig.window.windowHandle(), Qt::LeftButton, {}, place);
        write(asked, "Wait, do not refund");
        QVERIFY(comesToSay(rig.window, "The visitor has written again"));
        QCOMPARE(named<QTextEdit>(rig.window, "New message")->toPlainText(), "Wait, do not refund");
        QVERIFY(rig.queue->currentIndex().data(Qt::AccessibleTextRole).toString().contains("New message"));
        rig.press(Qt::Key_A, Qt::AltModifier);
        rig.waitOutGuard();
        QTest::mouseRelease(rig.window.windowHandle(), Qt::LeftButton, {}, place);
        QCOMPARE(rig.waitingAtServer(), 1);

        write(asked, QString("and more ").repeated(500));
        QVERIFY(comesToSay(rig.window, "(messages: 2)"));
        QCOMPARE(rig.waitingAtServer(), 1);
        QCOMPARE(approve->mapTo(&rig.window, approve->rect().center()), place);
        rig.waitOutGuard();
        click(rig.window, "Approve");
        QCOMPARE(asked.answer(), "refunded 49.10");
        rig.press(Qt::Key_H, Qt::AltModifier);
        QVERIFY(comesToSay(rig.window, "The visitor wrote again before this request ended"));
    }

    void anEditKeepsWhatWasTypedAndWaitsAMoment()
    {
        ScreenRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        click(rig.window, "Edit");
        named<QLineEdit>(rig.window, "Amount")->setText("20");
        write(asked, "Wait");
        QVERIFY(comesToSay(rig.window, "The visitor has written again"));
        QTest::keyClicks(named<QLineEdit>(rig.window, "Amount"), "0");
        click(rig.window, "Run with changes");
        QCOMPARE(rig.waitingAtServer(), 1);
        rig.waitOutGuard();
        click(rig.window, "Run with changes");
        QCOMPARE(asked.answer(), "refunded 200");
    }

    void anOpenDeskSaysWhenTheVisitorMayNoLongerDecide()
    {
        ScreenRig rig;
        engine::Approvals& approvals = rig.server.host->engine().approvals();
        const qint64 now = rig.server.scenarioClock.utc();
        approvals.ask({.key = "c_1",
                       .conversation = {.id = "c", .protocol = Protocol::Session},
                       .call = {"call", "save_note", Json::Object()},
                       .title = "Save a note",
                       .approver = Approval::User,
                       .askedAt = now,
                       .expiresAt = now + 300'000},
                      {[](const Json&) { return engine::Ruling{Approval::User}; }, [](const AuditRecord&) {}});
        QVERIFY(comesToSay(rig.window, "The visitor or any operator"));
        approvals.tighten("c_1", {Approval::Operator});
        QVERIFY(comesToSay(rig.window, "Any operator. The visitor cannot"));
        QCOMPARE(rig.person.client.waiting().size(), 1);
    }

    void anErasedConversationLeavesAnOpenDesk()
    {
        ScreenRig rig;
        const DeskRig::Asked asked = rig.askAndLook("private words");
        write(asked, "more private words");
        QVERIFY(comesToSay(rig.window, "more private words"));
        rig.server.host->engine().forget(asked.conversation);
        QVERIFY(comesToSay(rig.window, "Nothing is waiting"));
        rig.press(Qt::Key_H, Qt::AltModifier);
        QVERIFY(comesToSay(rig.window, "Its values were erased"));
        QVERIFY(!wordsIn(rig.window).contains("private"));
    }

    void historyFollowsTheVisitorWhileNothingWaits()
    {
        ScreenRig rig;
        std::unique_ptr<Peer> visitor = connectTo({.url = rig.server.socketUrl("/ws")});
        visitor->send("{'widget_key':'wk_test','agent_code':'default','message':'refund'}");
        QVERIFY(rig.person.sees(1));
        QCOMPARE(rig.person.decide(rig.person.client.waiting().keys().first()), "done");
        visitor->take("done");
        rig.press(Qt::Key_H, Qt::AltModifier);
        QVERIFY(comesToSay(rig.window, "refunded 49.10"));
        QVERIFY(comesToSay(rig.window, "Visitor connected"));
        visitor.reset();
        QVERIFY(waitFor(
            [&] {
                rig.person.clock.advance(std::chrono::seconds(1));
                rig.waitingAtServer();
                return wordsIn(rig.window).contains("Visitor away");
            },
            "the visitor to be away"));
    }
};

DRAWBRIDGE_TEST(LateWordTest)
#include "tst_lateword.moc"
