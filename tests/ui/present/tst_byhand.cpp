#include "tests/ui/present/presenting.h"

#include <QLineEdit>
#include <QPlainTextEdit>

using namespace drawbridge;
using namespace drawbridge::testing;

class ByHandTest : public Presenting
{
    Q_OBJECT

    static constexpr auto wayBack = "Back to the script (Page Down)";

    QPlainTextEdit* input() { return named<QPlainTextEdit>(*m_screen, "Message the agent"); }
    QString caption() { return performance().stage().caption(); }
    bool isOffScript() { return performance().stage().isOffScript(); }

    bool awaitAnswer(const QString& words)
    {
        const auto hasCome = [&] {
            return !performance().client().isBusy() && spokenLines(performance()).join('\n').contains(words);
        };
        return waitFor(hasCome, qPrintable(words));
    }

    /// Runs all that the demo would do in ten minutes.
    void letTimePass()
    {
        for (int second = 0; second < 600; ++second) {
            performance().pacer().advance(std::chrono::seconds(1));
            QCoreApplication::processEvents();
        }
    }

    bool editAmountTo(const QString& amount)
    {
        if (!clickWhenEnabled("Edit"))
            return false;
        const QList<QLineEdit*> fields = named<QWidget>(*m_screen, "The operator's desk")->findChildren<QLineEdit*>();
        QLineEdit* field = *std::ranges::find(fields, "49", &QLineEdit::text);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, amount);
        return true;
    }

private slots:
    void anotherDecisionLeavesTheScript_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("clicks");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("answer");
        QTest::newRow("reject") << "refund" << 2 << "Reject"
                                << "I could not make the refund";
        QTest::newRow("approve unchanged") << "refund" << 2 << "Approve"
                                           << "€49 is on its way";
        QTest::newRow("a scene early") << "refund" << 1 << "Reject"
                                       << "I could not make the refund";
        QTest::newRow("decline") << "checkout" << 13 << "Don’t press"
                                 << "yours to confirm";
    }

    void anotherDecisionLeavesTheScript()
    {
        QFETCH(QString, name);
        QFETCH(int, clicks);
        QFETCH(QString, button);
        QFETCH(QString, answer);
        m_screen->open(demo::pathOfDemo(name));
        QVERIFY(clickOn(clicks));
        const QString leftAt = caption();
        const QStringList spoken = spokenLines(performance());
        QVERIFY(clickWhenEnabled(button));
        QVERIFY(awaitAnswer(answer));
        letTimePass();
        QCOMPARE(caption(), "");
        QVERIFY(!player().isPlaying() && !performance().pacer().isFinished());

        click(*m_screen, wayBack);
        QVERIFY(waitFor([&] { return !isOffScript(); }, "the script"));
        QVERIFY(awaitPause(player()));
        QCOMPARE(caption(), leftAt);
        QCOMPARE(spokenLines(performance()), spoken);
        QVERIFY(clickWhenEnabled(button));
    }

    void theScriptsOwnPressGoesOnByOneCaption()
    {
        m_screen->open(writeFile("press.yaml",
                                 "title: T\nscenes:\n- {caption: Ask, say: Fill Name with Ada and press Place order}\n"
                                 "- {caption: Held}\n- {caption: Placed, confirm: true}\n- {caption: End}\n"));
        while (caption() != "Held")
            QVERIFY(clickOn(1));
        QVERIFY(clickWhenEnabled("Press"));
        QVERIFY(awaitPause(player()));
        QCOMPARE(caption(), "Placed");
        QCOMPARE(performance().page().pressed(), QStringList{"Place order"});
    }

    void theScriptsOwnEditGoesOnByOneCaption()
    {
        m_screen->open(demo::pathOfDemo("refund"));
        QVERIFY(clickOn(2));
        QVERIFY(editAmountTo("28"));
        QVERIFY(clickWhenEnabled("Approve with changes"));
        QVERIFY(awaitPause(player()));
        QVERIFY(caption().contains("corrects the amount"));
        QVERIFY(awaitAnswer("€28"));
        QVERIFY(wordsIn(*m_screen).contains("49 → 28"));
        QVERIFY(!performance().pacer().isFinished());
    }

    void anotherEditRunsAndLeavesTheScript()
    {
        m_screen->open(demo::pathOfDemo("refund"));
        QVERIFY(clickOn(2));
        QVERIFY(editAmountTo("10"));
        QVERIFY(clickWhenEnabled("Approve with changes"));
        QVERIFY(awaitAnswer("€10"));
        QVERIFY(isOffScript());
        press(Qt::Key_Left);
        QVERIFY(!isOffScript());
    }

    void anEditThatIsWrongOrCancelledDecidesNothing()
    {
        m_screen->open(demo::pathOfDemo("refund"));
        QVERIFY(clickOn(2));
        QVERIFY(editAmountTo("lots"));
        QVERIFY(waitFor([&] { return named<QAbstractButton>(*m_screen, "Cancel")->isEnabled(); }, "the guard's end"));
        QVERIFY(!named<QAbstractButton>(*m_screen, "Approve with changes")->isEnabled());
        press(Qt::Key_Escape);
        QVERIFY(wordsIn(*m_screen).contains("49"));
        QVERIFY(caption().contains("waits for an operator"));
        QVERIFY(clickOn(1));
        QVERIFY(awaitAnswer("€28"));
    }

    void aVisitorsOwnDecisionOnASessionIsNoticed()
    {
        m_screen->open(writeFile("cancel.yaml", "title: T\nprotocol: session\nscenes:\n"
                                                "- {caption: Ask, say: Cancel my subscription}\n"
                                                "- {caption: Refused, decide: {type: reject}}\n"));
        QVERIFY(clickOn(1));
        QVERIFY(clickWhenEnabled("Approve"));
        QVERIFY(awaitAnswer("is cancelled"));
        QVERIFY(isOffScript());
    }

    void theScriptNeverTypesOverThePresenter()
    {
        connect(&performance().stage(), &demo::Stage::draftChanged, this, [&](const QString& draft) {
            if (draft == "Is Ex")
                player().setSpeed(0);
        });
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] { return input()->toPlainText() == "Is Ex"; }, "half of the script's message"));
        input()->setFocus();
        QTest::keyClicks(input(), "Compare the plans");
        player().setSpeed(testSpeed);
        letTimePass();
        QCOMPARE(input()->toPlainText(), "Compare the plans");
        QVERIFY(spokenLines(performance()).isEmpty());

        QTest::keyClick(input(), Qt::Key_Return);
        QVERIFY(waitFor([&] { return spokenLines(performance()).size() > 1; }, "the answer"));
        letTimePass();
        QCOMPARE(spokenLines(performance()).filter("Is Express"), QStringList());
        QCOMPARE(caption(), "");
    }

    void usingThePageStopsTheAgentAndTheClickerComesBackToItsStep()
    {
        QVERIFY(clickOn(4));
        const QString leftAt = caption();
        auto* email = named<QLineEdit>(*m_screen, "Email");
        QTest::keyClicks(email, "mine");
        QVERIFY(isOffScript());
        letTimePass();
        QCOMPARE(email->text(), "mine");
        QVERIFY(clickOn(1));
        QCOMPARE(caption(), leftAt);
        QCOMPARE(performance().page().find("email")->texts, QStringList{""});
    }

    void aClickOnThePagesBackgroundChangesNothing()
    {
        QVERIFY(clickOn(1));
        const QWidget* page = named<QWidget>(*m_screen, "Simulated page");
        QTest::mouseClick(m_screen->windowHandle(), Qt::LeftButton, {}, page->mapTo(m_screen.get(), QPoint(6, 6)));
        QVERIFY(!isOffScript());
    }

    void playReturnsToTheScriptAndGoesOn()
    {
        m_screen->open(demo::pathOfDemo("refund"));
        QVERIFY(clickOn(2));
        QVERIFY(clickWhenEnabled("Reject"));
        click(*m_screen, "Play");
        QVERIFY(waitFor([&] { return performance().pacer().isFinished(); }, "the end"));
        QVERIFY(spokenLines(performance()).last().contains("€28"));
    }
};

DRAWBRIDGE_TEST(ByHandTest)
#include "tst_byhand.moc"
