#include "lib/client/simulator/sessionclient.h"
#include "tests/support/chatting.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;
using CardState = client::ApprovalCard::State;

namespace {

struct SessionRig : ChatWorld {
    SessionRig()
    {
        client.setTokenSource([this] { return token; });
        client.configure({.url = server.url("/v2/ws")});
        peer = &server.nextPeer();
        signIn(*peer);
    }

    void begin()
    {
        client.say({"hi"});
        beginTurn(*peer);
    }
    client::ItemId ask(const QByteArray& actions = "{'name':'refund','args':{}}")
    {
        begin();
        sendBlock(*peer, "{'type':'approval_request','approval_key':'s1_1','actions':[" + actions +
                             "],'review_configs':[{'timeout':4}]}");
        roundTrip(*peer);
        return idsOf<client::ApprovalCard>(client).value(0);
    }
    CardState cardState()
    {
        roundTrip(*peer);
        return latest<client::ApprovalCard>(client).state;
    }
    /// Breaks the connection, and gives the `subscribe` that follows.
    Json cut()
    {
        peer->link().abort();
        peer = &reconnected(*this, client);
        signIn(*peer);
        return peer->take("subscribe");
    }
    void accept() { peer->send("{'type':'subscribed','session_id':'s1','status':'running'}"); }

    QString token = "t1";
    client::SessionClient client{dialer, clock};
    Peer* peer;
};

/// Two turns of ten words each.
QList<Json> twoTurns(bool withIds)
{
    QList<Json> log;
    for (const char* turn : {"m1", "m2"}) {
        log.append(Json::Object{{"type", "message_start"}, {"message_id", turn}});
        log.append(json("{'type':'content_block_start','index':0,'content_block':{'type':'text'}}"));
        for (int word = 0; word < 10; ++word)
            log.append(json("{'type':'content_block_delta','delta':{'type':'text_delta','text':'" +
                            QByteArray::number(word) + "'}}"));
        log.append({json("{'type':'content_block_stop','index':0}"), json("{'type':'message_stop'}")});
    }
    // They fall as text, since a client may assume no order.
    for (qsizetype index = 0; withIds && index < log.size(); ++index)
        log[index].set("event_id", QString::number(999 - index));
    return log;
}

} // namespace

class SessionClientTest : public QObject
{
    Q_OBJECT
private slots:
    void aRequestThatListsNoActionIsAboutTheLatestCall_data()
    {
        QTest::addColumn<bool>("called");
        QTest::newRow("refund") << true;
        QTest::newRow("approval_request") << false;
    }

    void aRequestThatListsNoActionIsAboutTheLatestCall()
    {
        QFETCH(bool, called);
        SessionRig rig;
        rig.begin();
        if (called)
            sendBlock(*rig.peer, "{'type':'tool_use','id':'t1','name':'refund','input':{}}");
        sendBlock(*rig.peer, "{'type':'approval_request'}");
        QCOMPARE(rig.cardState(), CardState::Open);
        QCOMPARE(latest<client::ApprovalCard>(rig.client).request.actions.first().name, QTest::currentDataTag());
        rig.client.decide(idsOf<client::ApprovalCard>(rig.client).first(), 0, {DecisionKind::Reject});
        QCOMPARE(rig.peer->take("approval")["decisions"].items().size(), 1);
    }

    void toolBlocksAreReadWholeOrAsDeltas_data()
    {
        QTest::addColumn<bool>("whole");
        QTest::addColumn<bool>("deltas");
        QTest::newRow("whole") << true << false;
        QTest::newRow("deltas") << false << true;
        QTest::newRow("both") << true << true;
    }
    void toolBlocksAreReadWholeOrAsDeltas()
    {
        QFETCH(bool, whole);
        QFETCH(bool, deltas);
        SessionRig rig;
        rig.begin();
        sendBlock(*rig.peer, "{'type':'thinking','subagent':null}", "{'type':'thinking_delta','thinking':'Hm'}");
        sendBlock(*rig.peer,
                  "{'type':'tool_use','id':'t1','name':'sum','input':" + QByteArray(whole ? "[1.50]}" : "{}}"),
                  deltas ? "{'type':'input_json_delta','partial_json':'[1.50]'}" : "");
        sendBlock(*rig.peer,
                  "{'type':'tool_result','tool_use_id':'t1','status':'success','content':" +
                      QByteArray(whole ? "'3'}" : "null}"),
                  deltas ? "{'type':'tool_result_delta','content':'3'}" : "");
        sendBlock(*rig.peer, "{'type':'hologram'}", "{'type':'text_delta','text':'lost'}");
        sendBlock(*rig.peer, "{'type':'text','text':'It is '}", "{'type':'text_delta','text':'3'}");
        TRY_OUTLINE(rig.client, "you: hi", "~Hm", "sum [1.50] ok 3", "It is 3");
    }

    void eachEndingIsExplainedOnce_data()
    {
        QTest::addColumn<QByteArray>("terminal");
        QTest::addColumn<QByteArray>("reason");
        QTest::addColumn<bool>("succeeded");
        QTest::addColumn<QString>("last");
        QTest::newRow("end") << QByteArray() << QByteArray("end_turn") << true << "you: hi";
        QTest::newRow("unknown") << QByteArray() << QByteArray("novel") << true << "you: hi";
        QTest::newRow("length") << QByteArray() << QByteArray("max_tokens") << true << "!";
        QTest::newRow("refusal") << QByteArray() << QByteArray("refusal") << false << "!refusal";
        QTest::newRow("bare error") << QByteArray() << QByteArray("error") << false << "!agent_error";
        QTest::newRow("stop") << QByteArray("{'type':'terminal_user_stopped'}") << QByteArray("user_stopped") << true
                              << "!";
        QTest::newRow("error") << QByteArray("{'type':'terminal_error','code':'interrupted'}") << QByteArray("error")
                               << false << "!interrupted";
    }
    void eachEndingIsExplainedOnce()
    {
        QFETCH(QByteArray, terminal);
        QFETCH(QByteArray, reason);
        SessionRig rig;
        QList<bool> outcomes;
        connect(&rig.client, &client::Client::turnEnded, this,
                [&](const auto& turn) { outcomes.append(turn.succeeded); });
        rig.begin();
        if (!terminal.isEmpty())
            sendBlock(*rig.peer, terminal, terminal);
        rig.peer->send(json("{'type':'message_delta','delta':{'stop_reason':'" + reason + "'}}"));
        rig.peer->send("{'type':'message_stop'}");
        roundTrip(*rig.peer);
        QCOMPARE(outcomes.size(), 1);
        QTEST(outcomes.first(), "succeeded");
        QTEST(outline(rig.client).last(), "last");
        QVERIFY(outline(rig.client).size() <= 2);
    }

    void messagesQueueBehindATurnAndAttachmentsShowTheirFate()
    {
        SessionRig rig;
        rig.client.say({"hi", {"data:text/plain,a"}});
        rig.client.say({"next"});
        beginTurn(*rig.peer);
        QCOMPARE(rig.peer->next(), json("{'type':'push_message','session_id':'s1','message':'next'}"));
        rig.peer->send("{'type':'message_queued','position':1}");
        sendBlock(*rig.peer, "{'type':'file_processing','url':'data:text/plain,a'}",
                  "{'type':'status','status':'failed'}");
        TRY_OUTLINE(rig.client, "you: hi", "Inline file (text/plain) failed", "queued: next");
        rig.client.stop();
        QCOMPARE(rig.peer->next(), json("{'type':'stop','session_id':'s1'}"));
    }

    void cutsAtRandomLeaveNoGapAndNoRepeat_data()
    {
        QTest::addColumn<bool>("withIds");
        QTest::addColumn<int>("overlap");
        QTest::newRow("exact replay") << true << 0;
        QTest::newRow("replay that starts early") << true << 3;
        QTest::newRow("no event ids") << false << 0;
    }
    void cutsAtRandomLeaveNoGapAndNoRepeat()
    {
        QFETCH(bool, withIds);
        QFETCH(int, overlap);
        const QList<Json> log = twoTurns(withIds);
        for (quint32 seed = 0; seed < 5; ++seed) {
            QRandomGenerator random(seed);
            SessionRig rig;
            rig.client.say({"a"});
            rig.client.say({"b"});
            rig.peer->take("chat");
            rig.accept();
            rig.peer->take("push_message");
            rig.peer->send("{'type':'message_queued'}");
            for (qsizetype from = 0, cuts = 0;; ++cuts) {
                const qsizetype to = cuts == 4 ? log.size() : from + random.bounded(log.size() - from + 1);
                for (; from < to; ++from)
                    rig.peer->send(log[from]);
                roundTrip(*rig.peer);
                if (cuts == 4)
                    break;
                const QString last = rig.cut()["last_event_id"].string();
                from = last.isEmpty() ? 0 : std::max(0, 1000 - last.toInt() - overlap);
                rig.accept();
            }
            TRY_OUTLINE(rig.client, "you: a", "0123456789", "you: b", "0123456789");
            QVERIFY(!rig.client.isBusy());
        }
    }

    void whatIsDoneOfflineGoesOutAfterResuming()
    {
        SessionRig rig;
        const client::ItemId card = rig.ask();
        rig.peer->link().abort();
        QVERIFY(reaches(rig.client, client::ReconnectingSocket::State::Retrying));
        rig.client.decide(card, 0, {DecisionKind::Approve});
        rig.client.stop();
        rig.client.say({"later"});
        rig.clock.advance(client::ReconnectingSocket::firstRetry);
        Peer& peer = rig.server.nextPeer();
        signIn(peer);
        QCOMPARE(peer.next(), json("{'type':'subscribe','session_id':'s1','last_event_id':'e1'}"));
        peer.send("{'type':'subscribed'}");
        for (const char* type : {"approval", "stop", "push_message"})
            QCOMPARE(peer.next()["type"], type);
    }

    void anUnconfirmedMessageIsNeverSentTwice_data()
    {
        QTest::addColumn<bool>("arrived");
        QTest::newRow("it had arrived") << true;
        QTest::newRow("it had not") << false;
    }
    void anUnconfirmedMessageIsNeverSentTwice()
    {
        QFETCH(bool, arrived);
        SessionRig rig;
        rig.begin();
        rig.peer->send("{'type':'message_stop'}");
        roundTrip(*rig.peer);
        rig.client.say({"pay"});
        rig.peer->take("chat");
        rig.cut();
        rig.accept();
        if (arrived)
            rig.peer->send("{'type':'message_start','message_id':'m2'}");
        QVERIFY(roundTrip(*rig.peer).isEmpty());
        rig.clock.advance(client::SessionClient::resumeGrace);
        QCOMPARE(outline(rig.client).at(1), arrived ? "you: pay" : "failed: pay");
    }

    void aGapIsNeverSilent()
    {
        SessionRig rig;
        rig.begin();
        roundTrip(*rig.peer);
        rig.cut();
        rig.peer->send("{'type':'error','code':'expired'}");
        TRY_OUTLINE(rig.client, "you: hi", "!expired");
        rig.client.say({"go on"});
        QCOMPARE(rig.peer->take("chat")["session_id"], "s1");
    }

    void aTurnThatTheServerForgotDoesNotStayOpen()
    {
        SessionRig rig;
        rig.begin();
        roundTrip(*rig.peer);
        rig.cut();
        rig.peer->send("{'type':'subscribed','status':'completed'}");
        sendBlock(*rig.peer, "{'type':'text','text':'half'}");
        roundTrip(*rig.peer);
        rig.clock.advance(client::SessionClient::resumeGrace);
        QVERIFY(rig.client.isInTurn());
        rig.clock.advance(client::SessionClient::resumeGrace);
        QVERIFY(!rig.client.isBusy());
        TRY_OUTLINE(rig.client, "you: hi", "half", "!");
    }

    void aRequestTooLargeToShowGetsNoCard()
    {
        SessionRig rig;
        QCOMPARE(rig.ask(QByteArray("{'name':'a'},").repeated(client::ApprovalCards::maxActions) + "{'name':'a'}"), 0);
        QVERIFY(latest<client::Notice>(rig.client).summary.contains("51"));
    }

    void severalActionsAreDecidedInOneFrame()
    {
        SessionRig rig;
        const client::ItemId card = rig.ask("{'name':'a'},{'name':'b'}");
        rig.client.decide(card, 1, {DecisionKind::Edit, json("{'n':9007199254740993}")});
        QVERIFY(roundTrip(*rig.peer).isEmpty());
        rig.client.decide(card, 0, {DecisionKind::Reject});
        rig.client.decide(card, 0, {DecisionKind::Approve});
        QCOMPARE(roundTrip(*rig.peer),
                 QList{json("{'type':'approval','session_id':'s1','approval_key':'s1_1','decisions':[{'type':'reject'},"
                            "{'type':'edit','args':{'n':9007199254740993}}]}")});
    }

    void aCardFollowsTheServer_data()
    {
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<CardState>("state");
        const auto block = [](const QByteArray& type) -> QByteArray {
            return "{'type':'content_block_start','content_block':{'type':'" + type + "'}}";
        };
        QTest::newRow("decided, with no key") << block("approval_result") << CardState::Decided;
        QTest::newRow("timed out") << block("approval_timeout") << CardState::TimedOut;
        QTest::newRow("withdrawn") << QByteArray("{'type':'message_stop'}") << CardState::Withdrawn;
        QTest::newRow("too late") << QByteArray("{'type':'error','code':'already_decided'}") << CardState::Decided;
        QTest::newRow("invalid") << QByteArray("{'type':'error','code':'bad_request'}") << CardState::Open;
    }
    void aCardFollowsTheServer()
    {
        QFETCH(QByteArray, frame);
        SessionRig rig;
        rig.client.decide(rig.ask(), 0, {DecisionKind::Approve});
        QCOMPARE(rig.cardState(), CardState::Sending);
        rig.peer->send(json(frame));
        QTEST(rig.cardState(), "state");
        QVERIFY(!latest<client::ApprovalCard>(rig.client).decisions.first());
    }

    void aCardEndsAtItsDeadlineWithNoWordFromTheServer()
    {
        SessionRig rig;
        rig.ask();
        rig.clock.advance(3999ms);
        QCOMPARE(rig.cardState(), CardState::Open);
        rig.clock.advance(1ms);
        QCOMPARE(rig.cardState(), CardState::TimedOut);
    }

    void anExpiredTokenIsRenewedOnce()
    {
        SessionRig rig;
        roundTrip(*rig.peer);
        rig.token = "t2";
        for (const bool renews : {true, false}) {
            rig.peer->send("{'type':'error','code':'unauthorized'}");
            rig.peer->link().close(1008);
            if (renews)
                QCOMPARE(signIn(*(rig.peer = &rig.server.nextPeer())), "t2");
        }
        QVERIFY(reaches(rig.client, client::ReconnectingSocket::State::Refused));
        TRY_OUTLINE(rig.client, "!unauthorized");
    }

    void aSilentServerIsPingedAndThenLeft()
    {
        SessionRig rig;
        roundTrip(*rig.peer);
        rig.clock.advance(2 * client::SessionClient::defaultHeartbeat);
        QCOMPARE(rig.peer->next()["type"], "ping");
        rig.clock.advance(client::SessionClient::defaultHeartbeat);
        QCOMPARE(rig.peer->closeCode(), 1006);
    }
};

DRAWBRIDGE_TEST(SessionClientTest)
#include "tst_sessionclient.moc"
