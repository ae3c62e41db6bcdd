#include "tests/support/controls.h"
#include "tests/support/dropping.h"
#include "tests/ui/debug/chat/panerig.h"
#include "ui/debug/chat/chatsettingsdialog.h"
#include "ui/kit/preferences.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

using namespace drawbridge;
using namespace drawbridge::testing;

class ChatPaneTest : public QObject
{
    Q_OBJECT
private slots:
    void enterDuringCompositionDoesNotSend()
    {
        PaneRig rig;
        QTest::keyClicks(rig.input(), "Xin ");
        QInputMethodEvent composing("chao", {});
        QCoreApplication::sendEvent(rig.input(), &composing);
        QTest::keyClick(rig.input(), Qt::Key_Return);
        QInputMethodEvent committed;
        committed.setCommitString("chào");
        QCoreApplication::sendEvent(rig.input(), &committed);
        QTest::keyClick(rig.input(), Qt::Key_Return, Qt::ShiftModifier);
        rig.say("b");
        QCOMPARE(rig.peer->next()["message"], "Xin chào\nb");
        QCOMPARE(rig.input()->toPlainText(), "");
    }

    void aSuggestionLoadsItsPageAndHoldsThePress()
    {
        PaneRig rig;
        QString requested;
        connect(rig.pane.get(), &ui::ChatPane::pageRequested, this, [&](const QString& page) { requested = page; });
        rig.pane->setSuggestions({{.text = "Order it", .lang = "vi", .page = "checkout"}});
        rig.press("Order it");
        QCOMPARE(requested, "checkout");
        QCOMPARE(rig.peer->next()["page_lang"], "vi");
        rig.peer->send("{'type':'done','answer':'Ready','actions':[{'kind':'press','target':'send','confirm':true}],"
                       "'confirm_strings':{'confirm.press':'<b>Yes</b>','confirm.dontPress':'No'}}");
        QVERIFY(rig.shows("Press “Place order”?"));
        QVERIFY(rig.input()->hasFocus());
        rig.press("<b>Yes</b>");
        QCOMPARE(rig.page.pressed(), QStringList{"Place order"});
        QVERIFY(rig.shows("Pressed"));
        QVERIFY(rig.buttons("No").isEmpty());
    }

    void aSilentTurnShowsThatTheAgentIsWorking()
    {
        PaneRig rig;
        rig.say("refund");
        rig.peer->next();
        rig.peer->send("{'type':'start','conversation_id':'c1'}");
        QVERIFY(rig.shows("The agent is working"));
        rig.peer->send("{'type':'done','answer':'Refunded'}");
        QVERIFY(rig.shows("Refunded"));
        QTRY_VERIFY(!rig.shown().contains("The agent is working"));
    }

    void thoughtsWithTextBetweenThemStayApart()
    {
        PaneRig rig;
        rig.say("refund");
        rig.peer->next();
        rig.peer->send("{'type':'reasoning','text':'Look it up.'}");
        rig.peer->send("{'type':'token','text':'Found.'}");
        rig.peer->send("{'type':'reasoning','text':'Ask someone.'}");
        QVERIFY(rig.shows("Ask someone."));
        QVERIFY(rig.shown().split('\n').contains("Look it up."));
    }

    void aTeaserTakesThePlaceOfTheChips()
    {
        PaneRig rig;
        rig.pane->setSuggestions({{.text = "Order it"}});
        QVERIFY(rig.button("Order it"));
        rig.peer->send("{'type':'proactive_teaser','text':'Need help?'}");
        QVERIFY(rig.shows("Need help?"));
        QVERIFY(rig.buttons("Order it").isEmpty());
        rig.press("New");
        QVERIFY(rig.button("Order it"));
    }

    void typingGoesOnWhileDisconnected()
    {
        PaneRig rig;
        rig.press("Drop the connection");
        QVERIFY(rig.shows("Reconnecting"));
        rig.say("still here");
        QVERIFY(rig.shows("Waiting to be sent"));
        rig.clock.advance(client::ReconnectingSocket::firstRetry);
        QCOMPARE(rig.server.nextPeer().next()["message"], "still here");
        QVERIFY(!rig.shown().contains("Reconnecting"));
    }

    void aProvokedErrorIsExplainedAndCanBeSentAgain()
    {
        PaneRig rig;
        QMenu* menu = qobject_cast<QToolButton*>(rig.button("Provoke an error"))->menu();
        emit menu->aboutToShow();
        menu->actions().first()->trigger();
        const QByteArray frame = rig.peer->nextMessage();
        QVERIFY(!Json::parse(frame));
        rig.peer->send("{'type':'error','code':'bad_request','message':'<i>no</i>'}");
        QVERIFY(rig.shows("bad_request: <i>no</i>"));
        rig.press("Send again");
        QCOMPARE(rig.peer->nextMessage(), frame);
    }

    void newStartsAnotherConversation()
    {
        PaneRig rig;
        rig.say("one");
        rig.peer->next();
        rig.peer->send("{'type':'start','conversation_id':'c1'}");
        rig.peer->send("{'type':'token','text':'half'}");
        QVERIFY(rig.shows("half"));
        rig.press("New");
        rig.say("two");
        QVERIFY(!rig.server.nextPeer().next().find("conversation_id"));
        QTRY_VERIFY(!rig.shown().contains("half"));
    }

    void aSessionTakesAttachmentsAndStops()
    {
        PaneRig rig(Protocol::Session);
        QCOMPARE(signIn(*rig.peer), "for visitor-7f3a");
        QVERIFY(dropFile(*rig.input(), writeFile("note.txt", "hi")));
        rig.say("read it");
        QCOMPARE(rig.peer->take("chat")["content_urls"], json("['data:text/plain;base64,aGk=']"));
        rig.peer->send("{'type':'subscribed','session_id':'s1'}");
        rig.peer->send("{'type':'message_start'}");
        rig.press("Stop");
        QCOMPARE(rig.peer->next()["type"], "stop");
    }

    void anotherServerGetsItsOwnTokenWhichIsNotRemembered()
    {
        PaneRig rig(Protocol::Session);
        MockServer other;
        rig.press("Chat settings");
        auto* dialog = rig.pane->findChild<ui::ChatSettingsDialog*>();
        dialog->findChild<QComboBox*>()->setCurrentIndex(1);
        named<QLineEdit>(*dialog, "Address")->setText("nonsense");
        dialog->accept();
        QVERIFY(dialog->isVisible() && rig.shows("not a ws://"));
        named<QLineEdit>(*dialog, "Address")->setText(other.url("/api/ws?key=CANARY").toString());
        named<QLineEdit>(*dialog, "Token (/v2)")->setText("CANARY");
        named<QLineEdit>(*dialog, "User token")->setText("CANARY");
        dialog->accept();

        Peer& peer = other.nextPeer();
        QCOMPARE(peer.link().handshake().url.path(), "/api/v2/ws");
        QCOMPARE(signIn(peer), "CANARY");
        QCOMPARE(ui::ChatProfile::recall().address, other.url("/api/ws").toString());
        const ui::Preferences stored;
        for (const QString& key : stored.allKeys())
            QVERIFY(!stored.value(key).toString().contains("CANARY"));
    }
};

DRAWBRIDGE_TEST(ChatPaneTest)
#include "tst_chatpane.moc"
