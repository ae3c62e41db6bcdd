#include "tests/ui/approvals/officerig.h"
#include "ui/approvals/deskalerts.h"

#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

class TeamTest : public QObject
{
    Q_OBJECT

    static QPlainTextEdit* noteToVisitor(const OfficeRig& rig)
    {
        return named<QPlainTextEdit>(rig.window, "Write to the visitor. The request keeps waiting.");
    }
    static bool handsOver(Operator& who, const operators::HandOver& question)
    {
        return bool(who.ask<operators::Acknowledgement>(&operators::OperatorClient::handOver, question));
    }

private slots:
    void someoneOutsideTheGroupCanOnlyReject()
    {
        OfficeRig rig;
        rig.askAndLook("pay");
        const QString words = wordsIn(rig.window);
        QVERIFY(words.contains("Held by the rule “lead only”. Only someone in the group “lead”."));
        QVERIFY(words.contains("You are outside the group"));
        QVERIFY(!rig.canPress("Approve") && !rig.canPress("Edit") && !rig.canPress("Reply"));
        rig.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(rig.waitingAtServer(), 1);
        click(rig.window, "Reject");
        click(rig.window, "Reject it");
        QVERIFY(comesToSay(rig.window, "Nothing is waiting"));
    }

    void theFirstOfTwoApprovalsLeavesItWaiting()
    {
        OfficeRig rig;
        rig.becomeALead();
        const DeskRig::Asked asked = rig.askAndLook("pay much");
        QVERIFY(wordsIn(rig.window).contains("A colleague must approve too"));
        click(rig.window, "Approve");
        QVERIFY(comesToSay(rig.window, "You have approved it"));
        QCOMPARE(rig.waitingAtServer(), 1);
        rig.waitOutGuard();
        QVERIFY(!rig.canPress("Approve") && rig.canPress("Reject"));
        QVERIFY(rig.currentRowOf("Waiting requests").contains("1 of 2"));

        QCOMPARE(rig.colleague.decide(asked.key), "done");
        QCOMPARE(asked.answer(), "paid 12500000");
        QVERIFY(comesToSay(rig.window, "Approved by " + QLocale().createSeparatedList({"lead-1", "lead-2"})));
    }

    void aColleaguesApprovalSpoilsAClickThatWouldNowRunIt()
    {
        OfficeRig rig;
        rig.becomeALead();
        const DeskRig::Asked asked = rig.askAndLook("pay much");
        QCOMPARE(rig.colleague.decide(asked.key), "done");
        QVERIFY(comesToSay(rig.window, "Run it as shown"));
        click(rig.window, "Approve");
        QCOMPARE(rig.waitingAtServer(), 1);
    }

    void aColleaguesEditIsShownBeforeItCanBeApproved()
    {
        OfficeRig rig;
        rig.becomeALead();
        const DeskRig::Asked asked = rig.askAndLook("pay much");
        click(rig.window, "Edit");
        QCOMPARE(rig.colleague.decide(asked.key, {DecisionKind::Edit, json("{'amount':9000000,'currency':'VND'}")}),
                 "done");
        QVERIFY(comesToSay(rig.window, "A colleague has changed the values"));
        QVERIFY(comesToSay(rig.window, "9,000,000 VND"));
        QVERIFY(wordsIn(rig.window).contains("What it asked to use"));
        QVERIFY(!rig.canPress("Approve"));
        rig.waitOutGuard();
        click(rig.window, "Approve");
        QCOMPARE(asked.answer(), "paid 9000000");
    }

    void anApprovalThatCrossesAnEditRunsNothing()
    {
        OfficeRig rig;
        rig.becomeALead();
        const DeskRig::Asked asked = rig.askAndLook("pay much");
        // The server has the edit at once, and the desk hears of it only from the event loop.
        rig.server.host->engine().approvals().decide(asked.key, {DecisionKind::Edit, json("{'amount':9000000}")},
                                                     {.name = "lead-2", .isOperator = true, .groups = {"lead"}}, this,
                                                     [](const auto&) {});
        click(rig.window, "Approve");
        QVERIFY(comesToSay(rig.window, "A colleague has changed the values"));
        QCOMPARE(rig.waitingAtServer(), 1);
    }

    void aRefusedEditKeepsWhatWasTyped()
    {
        OfficeRig rig;
        rig.becomeALead();
        const DeskRig::Asked asked = rig.askAndLook("pay");
        click(rig.window, "Edit");
        named<QLineEdit>(rig.window, "Amount")->setText("100000000");
        click(rig.window, "Run with changes");
        QVERIFY(comesToSay(rig.window, "The rules forbid these values"));
        QCOMPARE(named<QLineEdit>(rig.window, "Amount")->text(), "100000000");
        named<QLineEdit>(rig.window, "Amount")->setText("400");
        click(rig.window, "Run with changes");
        QCOMPARE(asked.answer(), "paid 400");
    }

    void colleaguesSeeWhoIsLooking()
    {
        OfficeRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        QTRY_COMPARE(rig.colleague.client.viewersOf(asked.key), QStringList("operator-1"));
        rig.colleague.client.view(asked.key);
        QVERIFY(comesToSay(rig.window, "Also looking at this: lead-2"));
        QVERIFY(rig.currentRowOf("Waiting requests").contains("lead-2"));

        rig.press(Qt::Key_H, Qt::AltModifier);
        QTRY_VERIFY(rig.colleague.client.viewersOf(asked.key).isEmpty());
        rig.press(Qt::Key_W, Qt::AltModifier);
        QTRY_COMPARE(rig.colleague.client.viewersOf(asked.key).size(), 1);
        rig.screen->hide();
        QTRY_VERIFY(rig.colleague.client.viewersOf(asked.key).isEmpty());
    }

    void aRequestIsTakenAndLetGo()
    {
        OfficeRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        click(rig.window, "Take it");
        QVERIFY(comesToSay(rig.window, "You have it"));
        rig.waitingAtServer();
        QTest::mouseDClick(named<QAbstractButton>(rig.window, "Let go"), Qt::LeftButton);
        QTest::mouseRelease(named<QAbstractButton>(rig.window, "Let go"), Qt::LeftButton);
        rig.waitingAtServer();
        rig.press(Qt::Key_T, Qt::AltModifier);
        QVERIFY(comesToSay(rig.window, "Nobody has taken it"));
        QVERIFY(handsOver(rig.colleague, {.key = asked.key, .kind = HandoverKind::Take}));
        QVERIFY(comesToSay(rig.window, "lead-2 has it"));
        QVERIFY(rig.canPress("Take over") && rig.canPress("Approve"));
    }

    void itIsPassedOnWithANote_data()
    {
        QTest::addColumn<QString>("offer");
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("happened");
        QTest::addColumn<bool>("mayStillApprove");
        QTest::newRow("to a colleague") << "Hand on…"
                                        << "It is marked as theirs"
                                        << "operator-1 handed it on to lead-2" << true;
        QTest::newRow("to a group") << "Escalate…"
                                    << "cannot be undone"
                                    << "operator-1 escalated it to the group “lead”" << false;
    }
    void itIsPassedOnWithANote()
    {
        QFETCH(QString, offer);
        QFETCH(QString, prompt);
        QFETCH(QString, happened);
        OfficeRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        click(rig.window, offer);
        QVERIFY(comesToSay(rig.window, prompt));
        rig.press(Qt::Key_Tab);
        OfficeRig::type("<b>Third</b> this week");
        rig.press(Qt::Key_Return);
        QVERIFY(comesToSay(rig.window, happened));
        QTRY_VERIFY(!wordsIn(rig.window).contains(prompt));
        QVERIFY(wordsIn(rig.window).contains("<b>Third</b> this week"));
        QTRY_COMPARE(rig.colleague.client.waiting()[asked.key].handovers.value(0).note, "<b>Third</b> this week");
        QTEST(rig.canPress("Approve"), "mayStillApprove");
    }

    void aHandoverFormDoesNotCarryOverToAnotherRequest()
    {
        OfficeRig rig;
        rig.askAndLook();
        rig.server.ask();
        QVERIFY(rig.person.sees(2));
        click(rig.window, "Escalate…");
        QVERIFY(comesToSay(rig.window, "cannot be undone"));
        QTest::keyClick(rig.queue, Qt::Key_Down);
        QVERIFY(!wordsIn(rig.window).contains("cannot be undone"));
    }

    void afterADecisionTheSelectionStaysInPlace()
    {
        OfficeRig rig;
        QStringList keys;
        for (int count = 0; count < 4; ++count)
            keys.append(rig.server.ask().key);
        QVERIFY(rig.person.sees(4));
        rig.queue->setCurrentIndex(rig.queue->model()->index(2, 0));
        for (const int next : {3, 1}) {
            rig.waitOutGuard();
            click(rig.window, "Approve");
            QVERIFY(rig.comesToShow(keys[next]));
            QVERIFY(rig.queue->selectionModel()->isSelected(rig.queue->currentIndex()));
        }
    }

    void theVisitorIsWrittenToAndAnswers()
    {
        OfficeRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        // Neither key may confirm the rejection that is open beside the note.
        click(rig.window, "Reject");
        rig.press(Qt::Key_M, Qt::AltModifier);
        OfficeRig::type("Can you send a photo?");
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(comesToSay(rig.window, "operator-1, to the visitor"));
        QTRY_COMPARE(noteToVisitor(rig)->toPlainText(), "");
        QCOMPARE(rig.waitingAtServer(), 1);
        QCOMPARE(rig.person.client.waiting()[asked.key].notes.value(0).text, "Can you send a photo?");

        asked.visitor.send(Json::Object{{"type", "chat"}, {"session_id", asked.conversation}, {"message", "Sent"}});
        QVERIFY(comesToSay(rig.window, "The visitor has written again"));
        QCOMPARE(named<QTextEdit>(rig.window, "New message")->toPlainText(), "Sent");
    }

    void aDraftStaysWithItsVisitor()
    {
        OfficeRig rig;
        rig.askAndLook();
        rig.server.ask("refund", "someone-else");
        QVERIFY(rig.person.sees(2));
        QTest::keyClicks(noteToVisitor(rig), "For the first");
        QTest::keyClick(rig.queue, Qt::Key_Down);
        QCOMPARE(noteToVisitor(rig)->toPlainText(), "");
        QVERIFY(!rig.canPress("Send"));
        QTest::keyClick(rig.queue, Qt::Key_Up);
        QCOMPARE(noteToVisitor(rig)->toPlainText(), "For the first");
    }

    void aRefusedNoteIsKept()
    {
        OfficeRig rig;
        rig.askAndLook();
        const QString tooLong(VisitorNote::maxLength + 1, u'x');
        noteToVisitor(rig)->setPlainText(tooLong);
        click(rig.window, "Send");
        QVERIFY(comesToSay(rig.window, "Your message was not confirmed"));
        QCOMPARE(noteToVisitor(rig)->toPlainText(), tooLong);
    }

    void failuresStayUntilEachIsSeen()
    {
        OfficeRig rig;
        rig.askAndLook();
        const QPoint firstRow = rig.queue->mapTo(&rig.window, QPoint());
        for (int count = 0; count < 2; ++count)
            QCOMPARE(rig.colleague.decide(rig.server.ask("cancel").key), "done");
        QVERIFY(comesToSay(rig.window, "Failed, and not yet seen: 2"));
        QVERIFY(wordsIn(rig.window).contains("Failed: Billing is down"));
        rig.waitingAtServer();
        QCOMPARE(rig.queue->mapTo(&rig.window, QPoint()), firstRow);

        click(rig.window, "Show");
        QVERIFY(comesToSay(rig.window, "What went wrong"));
        for (const int left : {1, 0}) {
            QVERIFY(!rig.canPress("Mark as seen"));
            rig.waitOutGuard();
            click(rig.window, "Mark as seen");
            QTRY_COMPARE(rig.person.client.unseenFailures().total, left);
        }
        QVERIFY(comesToSay(rig.window, "is asking for permission"));
        QVERIFY(!wordsIn(rig.window).contains("not yet seen"));
        QTRY_COMPARE(rig.colleague.client.unseenFailures().total, 0);
    }

    void anErasedFailureLosesItsValues()
    {
        OfficeRig rig;
        const DeskRig::Asked asked = rig.server.ask("cancel");
        QCOMPARE(rig.colleague.decide(asked.key), "done");
        QVERIFY(comesToSay(rig.window, "not yet seen"));
        rig.press(Qt::Key_F, Qt::AltModifier);
        QVERIFY(comesToSay(rig.window, "S-2207"));
        rig.server.host->engine().forget(asked.conversation);
        QTRY_VERIFY(!wordsIn(rig.window).contains("S-2207"));
    }

    void aDeskInTheBackgroundHearsOfAHandoverAndAFailure()
    {
        OfficeRig rig;
        const DeskRig::Asked asked = rig.askAndLook("cancel");
        QWidget background;
        const ui::DeskAlerts alerts(rig.person.client, &background);
        const QSignalSpy notified(&alerts, &ui::DeskAlerts::notified);
        QVERIFY(handsOver(rig.colleague, {.key = asked.key, .kind = HandoverKind::HandOn, .to = "operator-1"}));
        QCOMPARE(rig.colleague.decide(asked.key), "done");
        QTRY_COMPARE(notified.size(), 2);
        QCOMPARE(notified.first(), (QVariantList{"Cancel a plan", "A colleague has handed it on to you."}));
        QCOMPARE(notified.last(), (QVariantList{"Cancel a plan", "Failed, and not yet seen: 1"}));
    }
};

DRAWBRIDGE_TEST(TeamTest)
#include "tst_team.moc"
