#include "tests/ui/approvals/screenrig.h"
#include "ui/approvals/deskalerts.h"
#include "ui/approvals/historymodel.h"
#include "ui/approvals/historypane.h"

#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

class ScreenTest : public QObject
{
    Q_OBJECT
private slots:
    void theKeyboardAloneWorksThroughTheQueue()
    {
        ScreenRig rig;
        const DeskRig::Asked first = rig.askAndLook();
        const DeskRig::Asked second = rig.server.ask();
        const DeskRig::Asked third = rig.server.ask();
        QVERIFY(rig.person.sees(3));
        rig.press(Qt::Key_W, Qt::AltModifier);
        rig.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(first.answer(), "refunded 49.10");

        QVERIFY(rig.comesToShow(second.key));
        rig.waitOutGuard();
        rig.press(Qt::Key_Y, Qt::AltModifier);
        QTest::keyClicks(QApplication::focusWidget(), "Ask tomorrow");
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(second.answer(), "Ask tomorrow");

        QVERIFY(rig.comesToShow(third.key));
        QCOMPARE(QApplication::focusWidget(), rig.queue);
        rig.waitOutGuard();
        rig.press(Qt::Key_E, Qt::AltModifier);
        rig.press(Qt::Key_Escape);
        rig.waitOutGuard();
        rig.press(Qt::Key_R, Qt::AltModifier);
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(comesToSay(rig.window, "Nothing is waiting"));
        QCOMPARE(nameOf(rig.server.audit().last().verdict), "reject");
    }

    void aWidgetsVisitorIsUnverified()
    {
        ScreenRig rig;
        rig.askAndLook();
        QVERIFY(comesToSay(rig.window, "Let me ask."));
        QVERIFY(!wordsIn(rig.window).contains("Unverified"));
        rig.server.connectVisitor("/ws").send(
            "{'widget_key':'wk_test','agent_code':'default','message':'refund','session_id':'owner'}");
        QTRY_COMPARE(rig.queue->model()->rowCount(), 2);
        QTest::keyClick(rig.queue, Qt::Key_Down);
        QVERIFY(comesToSay(rig.window, "Unverified visitor"));
        QVERIFY(rig.queue->currentIndex().data(Qt::AccessibleTextRole).toString().contains("unverified owner"));
    }

    void nobodyDecidesTheirOwnRequest()
    {
        ScreenRig rig;
        QVERIFY(rig.comesToShow(rig.server.ask("refund", "operator-1").key));
        rig.waitOutGuard();
        QVERIFY(wordsIn(rig.window).contains("this conversation is your own"));
        for (const char* decision : {"Approve", "Edit", "Reject", "Reply"})
            QVERIFY2(!named<QPushButton>(rig.window, decision)->isEnabled(), decision);
    }

    void aTurnIsStoppedAfterAsking()
    {
        ScreenRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        click(rig.window, "Stop the agent");
        QCOMPARE(rig.waitingAtServer(), 1);
        click(rig.window, "Yes, stop it");
        QCOMPARE(asked.visitor.take("message_delta")["delta"]["stop_reason"], Json("user_stopped"));
    }

    void historyIsFilteredAndExported()
    {
        ScreenRig rig;
        for (const char* message : {"refund", "a note", "refund"})
            QCOMPARE(rig.person.decide(rig.server.ask(message).key, {DecisionKind::Reject, {}, "=no"}), "done");
        rig.press(Qt::Key_H, Qt::AltModifier);
        QVERIFY(comesToSay(rig.window, "Found: 3"));
        QVERIFY(comesToSay(rig.window, "Rejected by operator-1"));
        QTest::keyClicks(named<QLineEdit>(rig.window, "Search"), "REFUND");
        QVERIFY(comesToSay(rig.window, "Found: 2"));

        QFile file(scratchFolder() + "/history.csv");
        rig.screen->findChild<ui::HistoryPane*>()->exportCsv(file.fileName());
        QVERIFY(comesToSay(rig.window, "Saved as history.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray csv = file.readAll();
        QCOMPARE(csv.count("\r\n"), 3);
        QCOMPARE(csv.count(",'=no,"), 2);
    }

    void historyHoldsNoMoreBytesThanItsLimit()
    {
        DeskRig server;
        Operator person;
        server.signIn(person);
        ui::HistoryModel history(person.client, 100, 50'000);
        server.addRequests(6, Json::Object{{"text", QString(10'000, u'x')}});
        QVERIFY(person.sees(6));
        for (const QString& key : person.client.waiting().keys())
            QCOMPARE(person.decide(key, {DecisionKind::Reject}), "done");
        QTRY_COMPARE(history.total(), 6);
        QCOMPARE(history.rowCount(), 3);
        QCOMPARE(history.at(0).id, 6);
        QVERIFY(!history.canFetchMore({}));
    }

    void aLongConversationIsShownWholeAndInOrder()
    {
        ScreenRig rig("{when: ^line, steps: [{say: heard}]},");
        const DeskRig::Asked asked = rig.askAndLook();
        QCOMPARE(rig.person.decide(asked.key), "done");
        asked.answer();
        const auto say = [&](const QString& message) {
            asked.visitor.send(
                Json::Object{{"type", "chat"}, {"session_id", asked.conversation}, {"message", message}});
        };
        QStringList expected{"refund"};
        for (int line = 0; line < 15; ++line) {
            say(expected.emplaceBack("line " + QString::number(line)));
            asked.answer();
        }
        say(expected.emplaceBack("refund again"));
        const auto shown = [&] {
            QMap<int, QString> byHeight;
            for (const auto* text : rig.window.findChildren<ui::RevealedText*>()) {
                if (text->accessibleName() == "visitor-7f3a")
                    byHeight.insert(text->mapTo(&rig.window, QPoint()).y(), text->toPlainText());
            }
            return byHeight.values();
        };
        QTRY_COMPARE(shown(), expected);
    }

    void aNotificationLeavesOutTheArguments()
    {
        DeskRig server;
        Operator person;
        server.signIn(person);
        QWidget background;
        ui::DeskAlerts alerts(person.client, &background);
        QSignalSpy notified(&alerts, &ui::DeskAlerts::notified);
        server.ask("refund");
        server.ask("a secret");
        QVERIFY(person.sees(2));
        person.clock.advance(1s);
        QCOMPARE(notified.size(), 1);
        QCOMPARE(notified.first(), (QVariantList{"Save a note", "Waiting for a decision: 2"}));
    }
};

DRAWBRIDGE_TEST(ScreenTest)
#include "tst_screen.moc"
