#include "tests/ui/debug/chat/panerig.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QStackedWidget>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

struct CardRig : PaneRig {
    CardRig() : PaneRig(Protocol::Session)
    {
        signIn(*peer);
        say("refund");
        beginTurn(*peer);
    }

    void ask(const QByteArray& key, const QByteArray& args = "{'amount':49}", const QByteArray& approver = "user")
    {
        sendBlock(*peer, "{'type':'approval_request','approval_key':'" + key + "','approver':'" + approver +
                             "','actions':[{'name':'refund','args':" + args + "}]}");
    }
};

} // namespace

class ApprovalCardsTest : public QObject
{
    Q_OBJECT
private slots:
    void keysMeantForTheChatDecideNothing()
    {
        CardRig rig;
        rig.ask("k1");
        QVERIFY(!rig.button("Approve")->isEnabled());
        QTRY_VERIFY(rig.button("Approve")->isEnabled());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(rig.input()->hasFocus());
        QVERIFY(roundTrip(*rig.peer).isEmpty());
    }

    void aCardIsReachedFromTheInputByKeyboard()
    {
        CardRig rig;
        rig.ask("k1");
        QTRY_VERIFY(rig.button("Approve")->isEnabled());
        for (int stop = 0; stop < 6 && !rig.button("Approve")->hasFocus(); ++stop)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backtab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QCOMPARE(rig.peer->next()["decisions"], json("[{'type':'approve'}]"));
    }

    void editingShowsTheFieldThatTakesTheFocus()
    {
        CardRig rig;
        rig.pane->resize(580, 320);
        rig.ask("k1", "{'a':1,'b':2,'c':3,'d':4,'e':5}");
        rig.press("Edit");
        const QWidget* field = QApplication::focusWidget();
        QVERIFY(field && field != rig.input());
        auto* transcript = qobject_cast<QAbstractScrollArea*>(rig.pane->findChild<QStackedWidget*>()->currentWidget());
        const auto isWhole = [](const QWidget* widget) {
            return widget->visibleRegion().boundingRect() == widget->rect();
        };
        QTRY_VERIFY(rig.button("Back")->mapTo(transcript, QPoint()).y() > transcript->height() && isWhole(field));

        transcript->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        sendBlock(*rig.peer, "{'type':'text','text':'Below the card'}");
        QVERIFY(rig.shows("Below the card"));
        QTRY_VERIFY(isWhole(rig.button("Back")));
    }

    void aCardThatComesOrMovesUnderThePointerIgnoresTheClick()
    {
        CardRig rig;
        rig.pane->resize(580, 320);
        rig.ask("k1");
        rig.press("Approve");
        QCOMPARE(rig.peer->next()["approval_key"], "k1");
        sendBlock(*rig.peer, "{'type':'approval_result','approval_key':'k1'}");
        rig.ask("k2", "{'amount':9000}");
        QVERIFY(rig.shows("9,000"));
        QTest::mouseClick(rig.button("Approve"), Qt::LeftButton);
        QTRY_VERIFY(rig.button("Approve")->isEnabled());
        QTest::mouseDClick(rig.button("Approve"), Qt::LeftButton);

        sendBlock(*rig.peer, "{'type':'text','text':'This moves it up'}");
        QVERIFY(rig.shows("This moves it up"));
        QTest::mouseClick(rig.button("Approve"), Qt::LeftButton);
        QVERIFY(roundTrip(*rig.peer).isEmpty());
    }

    void allOfAnArgumentIsShownWithItsHiddenCharacters()
    {
        CardRig rig;
        rig.ask("k1",
                "{'command':'" + QByteArray("echo ").repeated(600) + QString(QChar(0x202E)).toUtf8() + "THE END'}");
        QVERIFY(rig.shows("THE END"));
        QVERIFY(rig.shown().contains("U+202E"));
        QVERIFY(!rig.shown().contains(QChar(0x202E)));
    }

    void anEditKeepsTypesAndSurvivesARefusal()
    {
        CardRig rig;
        rig.ask("k1", "{'amount':49,'order':9007199254740993,'notify':true}");
        rig.press("Edit");
        for (QLineEdit* field : rig.pane->findChildren<QLineEdit*>()) {
            if (field->text() == u"49")
                field->setText("20.50");
        }
        const Json edit = json("[{'type':'edit','args':{'amount':20.50,'order':9007199254740993,'notify':true}}]");
        rig.press("Run with changes");
        QCOMPARE(rig.peer->next()["decisions"], edit);
        rig.peer->send("{'type':'error','code':'bad_request','message':'try later'}");
        QVERIFY(rig.shows("try later"));
        rig.press("Run with changes");
        QCOMPARE(rig.peer->next()["decisions"], edit);
    }

    void aCardThatHasEndedHasNoButtons_data()
    {
        QTest::addColumn<QByteArray>("block");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("elsewhere") << QByteArray("{'type':'approval_result','decided_by':'operator-1'}")
                                   << "Rejected, so it did not run. Decided by operator-1.";
        QTest::newRow("timed out") << QByteArray("{'type':'approval_timeout'}") << "Nobody decided in time";
    }
    void aCardThatHasEndedHasNoButtons()
    {
        QFETCH(QByteArray, block);
        QFETCH(QString, sentence);
        CardRig rig;
        rig.ask("k1");
        rig.button("Approve");
        sendBlock(*rig.peer, block, "{'type':'decisions','decisions':[{'type':'reject'}]}");
        QVERIFY(rig.shows(sentence));
        QVERIFY(rig.buttons("Approve").isEmpty());
    }

    void anOperatorsRequestOffersTheUserNothing()
    {
        CardRig rig;
        rig.ask("k1", "{}", "operator");
        QVERIFY(rig.shows("Waiting for an operator"));
        QVERIFY(rig.buttons("Approve").isEmpty());
    }
};

DRAWBRIDGE_TEST(ApprovalCardsTest)
#include "tst_approvalcards.moc"
