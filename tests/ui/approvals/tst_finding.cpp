#include "tests/ui/approvals/officerig.h"
#include "ui/approvals/valuegrid.h"

#include <QComboBox>

using namespace drawbridge;
using namespace drawbridge::testing;

class FindingTest : public QObject
{
    Q_OBJECT

    static bool comesToOffer(const OfficeRig& rig, const QString& text)
    {
        const auto isOffered = [&](const QAbstractButton* button) {
            return button->isVisible() && button->text() == text;
        };
        return waitFor([&] { return std::ranges::any_of(rig.window.findChildren<QAbstractButton*>(), isOffered); },
                       qPrintable(text));
    }

    /// Two requests wait and two have ended.
    static void fill(OfficeRig& rig)
    {
        QCOMPARE(rig.colleague.decide(rig.server.ask("pay", "Ірина").key), "done");
        QCOMPARE(rig.person.decide(rig.server.ask("refund", "Hoa").key, {DecisionKind::Reject}), "done");
        rig.server.ask("refund", "Ірина");
        rig.server.ask("pay much", "Hoa");
        QVERIFY(rig.person.sees(2));
    }

private slots:
    void oneBoxSearchesWaitingAndHistory_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("waiting");
        QTest::addColumn<int>("ended");
        QTest::newRow("a title") << "REFUND" << 1 << 1;
        QTest::newRow("a customer") << "іРИНА" << 1 << 1;
        QTest::newRow("a value as it is shown") << "12,500,000" << 1 << 0;
        QTest::newRow("an operator") << "Lead-2" << 0 << 1;
        QTest::newRow("two words") << "hoa refund" << 0 << 1;
    }
    void oneBoxSearchesWaitingAndHistory()
    {
        QFETCH(QString, typed);
        QFETCH(int, waiting);
        QFETCH(int, ended);
        OfficeRig rig;
        fill(rig);
        rig.press(Qt::Key_F, Qt::ControlModifier);
        auto* box = named<QLineEdit>(rig.window, "Search");
        QCOMPARE(QApplication::focusWidget(), box);
        for (const QChar letter : std::as_const(typed))
            box->insert(letter);
        QCOMPARE(rig.queue->model()->rowCount(), waiting);
        QVERIFY(comesToOffer(rig, QString("Waiting: %1 of 2").arg(waiting)));
        QVERIFY(comesToOffer(rig, QString("History: %1").arg(ended)));
        QCOMPARE(QApplication::focusWidget(), box);

        rig.press(Qt::Key_Escape);
        QCOMPARE(rig.queue->model()->rowCount(), 2);
        QCOMPARE(QApplication::focusWidget(), rig.queue);
    }

    void aHistoryRowHasTheValuesAndTheCustomer()
    {
        OfficeRig rig;
        fill(rig);
        named<QLineEdit>(rig.window, "Search")->setText("pay");
        QVERIFY(comesToOffer(rig, "History: 1"));
        click(rig.window, "History: 1");
        QVERIFY(rig.currentRowOf("History").startsWith("Pay out\n500 EUR\nІрина\nApproved by lead-2"));
    }

    void theReportFollowsThePeriodAndTheSearch()
    {
        OfficeRig rig;
        fill(rig);
        rig.press(Qt::Key_H, Qt::AltModifier);
        click(rig.window, "Report");
        QVERIFY(comesToSay(rig.window, "By person"));
        QCOMPARE(named<QComboBox>(rig.window, "Add up")->currentText(), "Amount");
        const QString byPerson = wordsIn(*named<ui::ValueGrid>(rig.window, "By person"));
        QVERIFY(byPerson.contains("lead-2") && byPerson.contains("500 EUR") && byPerson.contains("operator-1"));

        named<QLineEdit>(rig.window, "Search")->setText("hoa");
        QVERIFY(comesToSay(rig.window, "By person"));
        QVERIFY(!wordsIn(*named<ui::ValueGrid>(rig.window, "By person")).contains("lead-2"));
        QTest::keyClick(named<QComboBox>(rig.window, "Add up"), Qt::Key_Home);
        QTRY_VERIFY(!wordsIn(rig.window).contains("Asked for"));

        named<QComboBox>(rig.window, "Period")->setCurrentText("Last month");
        QVERIFY(comesToSay(rig.window, "Nothing was found in this period"));
        click(rig.window, "Close the report");
        QVERIFY(comesToSay(rig.window, "Conversation so far"));
    }

    void signingOutClearsTheSearchAndTheReport()
    {
        OfficeRig rig;
        fill(rig);
        rig.press(Qt::Key_H, Qt::AltModifier);
        named<QLineEdit>(rig.window, "Search")->setText("Ірина");
        click(rig.window, "Report");
        QVERIFY(comesToSay(rig.window, "500 EUR"));
        rig.person.client.close();
        QVERIFY(!wordsIn(rig.window).contains("500 EUR") && !wordsIn(rig.window).contains("Ірина"));
        QCOMPARE(named<QLineEdit>(rig.window, "Search")->text(), "");
    }
};

DRAWBRIDGE_TEST(FindingTest)
#include "tst_finding.moc"
