#include "lib/client/simulator/widgetclient.h"
#include "tests/support/chatting.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;
using LinkState = client::ReconnectingSocket::State;

namespace {

struct WidgetRig : ChatWorld {
    explicit WidgetRig(client::Settings settings = {})
    {
        settings.url = server.url();
        settings.key = "wk_1";
        client.configure(settings);
        peer = &server.nextPeer();
    }

    /// Says the text, starts its turn, and gives its frame.
    Json begin(const client::Outgoing& message = {"hi"})
    {
        client.say(message);
        Json frame = peer->next();
        peer->send("{'type':'start','conversation_id':'c1'}");
        return frame;
    }
    Json request(const char* frame)
    {
        peer->send(frame);
        return peer->next();
    }

    client::WidgetClient client{dialer, simulated, clock};
    Peer* peer;
};

constexpr auto heldPress = "{'type':'done','answer':'ok','actions':[{'kind':'press','target':'send','label':'Cancel',"
                           "'confirm':true}],'confirm_strings':{'confirm.press':'Go on'}}";

} // namespace

class WidgetClientTest : public QObject
{
    Q_OBJECT
private slots:
    void aMessageCarriesTheSettingsAndThePage()
    {
        WidgetRig rig({.origin = "http://localhost:3000",
                       .widgetCode = "side",
                       .visitorId = "visitor-7f3a",
                       .visitor = {.timezone = "Europe/Kyiv"},
                       .actionable = false});
        QCOMPARE(rig.peer->link().handshake().origin, "http://localhost:3000");
        Json frame = rig.begin();
        QCOMPARE(frame["page"]["counts"]["input"], 2);
        QCOMPARE(frame["page"]["actionable"], false);
        QCOMPARE(frame["page"]["submit_policy"], "confirm");
        frame.remove("page");
        QCOMPARE(frame, json("{'widget_key':'wk_1','agent_code':'default','widget_code':'side','message':'hi',"
                             "'page_url':'https://shop.example/cart','page_lang':'uk','session_id':'visitor-7f3a',"
                             "'visitor':{'timezone':'Europe/Kyiv'}}"));
    }

    void aPreambleIsWithdrawnAndStrangeFramesArePassedOver()
    {
        WidgetRig rig;
        rig.begin();
        rig.peer->send("{'type':'reasoning','text':'Hm','extra':1}");
        rig.peer->send("{'type':'token','text':'Let me look'}");
        TRY_OUTLINE(rig.client, "you: hi", "~Hm", "Let me look");
        rig.peer->link().send("not json");
        rig.peer->send("{'type':'from_the_future'}");
        rig.peer->send("{'type':'step','role':'thinking'}");
        rig.peer->send("{'type':'token','text':'Fou'}");
        TRY_OUTLINE(rig.client, "you: hi", "~Hm", "Fou");
        rig.peer->send("{'type':'done','answer':'Found','sources':[7,{'url':'https://docs.example'}]}");
        TRY_OUTLINE(rig.client, "you: hi", "~Hm", "Found", "links");
    }

    void messagesTypedTogetherShareOneConversationAndGetTheirOwnAnswers()
    {
        WidgetRig rig;
        for (const char* text : {"a", "b", "c"})
            rig.client.say({text});
        rig.peer->next();
        rig.peer->send("{'type':'start','conversation_id':'c1'}");
        QCOMPARE(rig.peer->next()["conversation_id"], "c1");
        rig.peer->send("{'type':'token','text':'A'}");
        TRY_OUTLINE(rig.client, "you: a", "A", "sent: b", "sent: c");
        for (int copy = 0; copy < 2; ++copy)
            rig.peer->send("{'type':'done','message_id':'m1','answer':'A'}");
        rig.peer->send("{'type':'done','message_id':'m2','answer':'B'}");
        rig.peer->send("{'type':'error','code':'busy'}");
        TRY_OUTLINE(rig.client, "you: a", "A", "you: b", "B", "failed: c", "!busy");
        QVERIFY(!rig.client.isBusy());
    }

    void aLostDoneDoesNotShiftLaterAnswers()
    {
        WidgetRig rig;
        rig.begin({"a"});
        rig.peer->send("{'type':'token','text':'A'}");
        rig.begin({"b"});
        rig.peer->send("{'type':'done','answer':'B'}");
        TRY_OUTLINE(rig.client, "failed: a", "A", "!", "you: b", "B");
    }

    void everyErrorHasWordsOfItsOwn()
    {
        WidgetRig rig;
        QStringList codes{"limit_reached", "from_the_future"};
        for (const auto& name : enumNames(widget::ErrorCode()))
            codes.append(name.text);
        QSet<QString> summaries;
        for (const QString& code : codes) {
            rig.client.say({"hi"});
            rig.peer->next();
            rig.peer->send(Json::Object{{"type", code == codes.first() ? code : "error"}, {"code", code}});
            QVERIFY(waitFor([&] { return !rig.client.isBusy(); }, "the error"));
            const auto notice = latest<client::Notice>(rig.client);
            QCOMPARE(notice.code, code);
            QVERIFY(!notice.advice.isEmpty());
            summaries.insert(notice.summary);
            rig.clock.advance(client::WidgetClient::closeGrace);
        }
        QCOMPARE(summaries.size(), codes.size());
    }

    void stepsAreShownWithoutSecrets()
    {
        WidgetRig rig;
        rig.begin();
        rig.request("{'type':'page_elements_request','req_id':'r0','reason':'prefetch'}");
        const Json done = rig.request("{'type':'page_do','req_id':7,'steps':[{'op':'fill','target':'name','value':'A'},"
                                      "{'op':'fill','target':'pin','value':'1234'},{'op':'click','target':'send'}]}");
        QCOMPARE(done["req_id"], 7);
        TRY_OUTLINE(rig.client, "you: hi", "Set Name to “A” ok, Fill in PIN failed, Press “Place order” skipped");
    }

    void whatWasNotOfferedGetsAnEmptyResult()
    {
        WidgetRig rig({.readable = false, .actionable = false});
        QVERIFY(!rig.begin().find("page"));
        QCOMPARE(rig.request("{'type':'page_elements_request','req_id':'r1'}")["elements"], json("[]"));
        QCOMPARE(rig.request("{'type':'page_scroll','req_id':'r2','target':'send'}")["ok"], false);
        const char* fill = "{'type':'page_do','req_id':'r3','steps':[{'op':'fill','target':'name','value':'A'}]}";
        QCOMPARE(rig.request(fill)["stoppedAt"], 0);
        QCOMPARE(rig.page.find("name")->texts, QStringList{""});
    }

    void aResponderMayAnswerLaterButNotOnAnotherSocket()
    {
        WidgetRig rig;
        QList<client::BridgeCall> calls;
        rig.client.setResponder([&](const client::BridgeCall& call) { calls.append(call); });
        rig.begin();
        rig.peer->send(
            "{'type':'page_do','req_id':'r1','steps':[{'op':'click','target':'a'},{'op':'click','target':'$new'}]}");
        rig.peer->send("{'type':'page_elements_request','req_id':'r2','reason':'prefetch'}");
        QVERIFY(waitFor([&] { return calls.size() == 2; }, "both calls"));
        calls[0].beginStep(1, "send");
        TRY_OUTLINE(rig.client, "you: hi", "Press “a” ok, Press “Place order” running");
        rig.simulated.answer(calls[0]);
        QCOMPARE(rig.peer->next()["req_id"], "r1");

        rig.peer->link().abort();
        rig.peer = &reconnected(rig, rig.client);
        QVERIFY(reaches(rig.client, LinkState::Open));
        rig.simulated.answer(calls[1]);
        QCOMPARE(rig.begin()["message"], "hi");
    }

    void aHeldPressWaitsForTheVisitor_data()
    {
        QTest::addColumn<bool>("accept");
        QTest::addColumn<QString>("policy");
        QTest::addColumn<bool>("reload");
        QTest::addColumn<int>("presses");
        QTest::newRow("accepted") << true << "" << false << 1;
        QTest::newRow("declined") << false << "" << false << 0;
        QTest::newRow("never") << true << "never" << false << 0;
        QTest::newRow("the page was reloaded") << true << "" << true << 0;
    }
    void aHeldPressWaitsForTheVisitor()
    {
        QFETCH(bool, accept);
        QFETCH(QString, policy);
        QFETCH(bool, reload);
        WidgetRig rig({.submitPolicy = enumFromName<widget::SubmitPolicy>(policy)});
        rig.begin();
        rig.peer->send(heldPress);
        const auto held = latest<client::HeldAction>(rig.client);
        QCOMPARE(held.question(), "Press “Place order”?");
        QCOMPARE(held.acceptText, "Go on");
        QCOMPARE(held.declineText, "Не натискати");
        QVERIFY(rig.page.pressed().isEmpty());
        if (reload)
            rig.page.reset();
        for (int click = 0; click < 2; ++click)
            rig.client.resolve(idsOf<client::HeldAction>(rig.client).last(), accept);
        QTEST(int(rig.page.pressed().size()), "presses");
    }

    void eachSessionIdHasAConversationOfItsOwn()
    {
        WidgetRig rig;
        QVERIFY(reaches(rig.client, LinkState::Open));
        // Gives the conversation that the message named, and answers in the one that is given.
        const auto talkAs = [&](const QString& visitor, const QByteArray& conversation) {
            client::Settings settings = rig.client.settings();
            settings.visitorId = visitor;
            rig.client.configure(settings);
            rig.client.say({"hi"});
            const Json message = rig.peer->next();
            rig.peer->send(json("{'type':'start','conversation_id':'" + conversation + "'}"));
            rig.peer->send("{'type':'done','answer':'ok'}");
            waitFor([&] { return !rig.client.isBusy(); }, "the answer");
            return message["conversation_id"].string();
        };
        QCOMPARE(talkAs("ada", "c1"), "");
        QCOMPARE(talkAs("ada", "c1"), "c1");
        QCOMPARE(talkAs("lin", "c2"), "");
        QCOMPARE(talkAs("", "c3"), "");
        QCOMPARE(talkAs("ada", "c1"), "c1");
        QCOMPARE(talkAs("lin", "c2"), "c2");
    }

    void onlyWebAddressesAreNavigatedTo()
    {
        WidgetRig rig;
        rig.begin();
        rig.peer->send(
            "{'type':'done','actions':[{'kind':'navigate','url':'/plans'},{'kind':'navigate','url':'file:/a'}]}");
        QCOMPARE(latest<client::HeldAction>(rig.client).state, client::HeldAction::State::Failed);
        QCOMPARE(rig.page.url(), "https://shop.example/plans");
    }

    void ticksFollowThePageAndSayWhenATeaserWasShown()
    {
        WidgetRig rig({.ticks = true});
        QVERIFY(!rig.peer->take("proactive_tick").find("shown_ago_ms"));
        rig.peer->send("{'type':'proactive_teaser','text':'Plans?','action':null}");
        TRY_OUTLINE(rig.client, "teaser: Plans?");
        rig.clock.advance(5s);
        rig.page.navigate("https://shop.example/plans");
        rig.clock.advance(0ms);
        const Json tick = rig.peer->next();
        QCOMPARE(tick["page_url"], "https://shop.example/plans");
        QCOMPARE(tick["shown_ago_ms"], 5000);
        rig.clock.advance(client::WidgetClient::tickInterval);
        QCOMPARE(rig.peer->next()["shown_ago_ms"], 65000);
    }

    void voiceTimingComesFromThePlaybackClock_data()
    {
        QTest::addColumn<bool>("speakable");
        QTest::addColumn<int>("requested");
        QTest::newRow("spoken as it streams") << true << 100;
        QTest::newRow("spoken at the end") << false << 500;
    }
    void voiceTimingComesFromThePlaybackClock()
    {
        QFETCH(bool, speakable);
        QFETCH(int, requested);
        WidgetRig rig({.spoken = true});
        QCOMPARE(rig.begin()["spoken"], true);
        rig.clock.advance(100ms);
        if (speakable)
            rig.peer->send("{'type':'speakable'}");
        rig.peer->send("{'type':'token','text':'Yes.'}");
        TRY_OUTLINE(rig.client, "you: hi", "Yes.");
        rig.clock.advance(400ms);
        rig.peer->send("{'type':'done','message_id':'m1','answer':'Yes.'}");
        QVERIFY(waitFor([&] { return !rig.client.isInTurn(); }, "the end"));
        rig.clock.advance(client::SpeechTimer::synthesisDelay);
        const Json timing = rig.peer->take("voice_timing");
        QCOMPARE(timing["message_id"], "m1");
        QCOMPARE(timing["done_ms"], 500);
        QCOMPARE(timing["first_audio_requested_ms"], requested);
        QCOMPARE(timing["first_audio_played_ms"], requested + 180);
    }

    void aBreakLosesNoMessageAndRunsNoneTwice()
    {
        WidgetRig rig;
        rig.begin({"running"});
        rig.client.say({"waiting"});
        rig.peer->next();
        rig.peer->link().abort();
        QVERIFY(reaches(rig.client, LinkState::Retrying));
        rig.client.say({"offline"});
        TRY_OUTLINE(rig.client, "failed: running", "!", "unsent: waiting", "unsent: offline");
        Peer& second = reconnected(rig, rig.client);
        QCOMPARE(second.next()["message"], "waiting");
        QCOMPARE(second.next()["conversation_id"], "c1");
    }

    void theIntervalsGrowWhileSocketsKeepClosing()
    {
        WidgetRig rig;
        for (Millis span = client::ReconnectingSocket::firstRetry; span < 5s; span *= 2) {
            rig.peer->link().close(1011);
            QVERIFY(reaches(rig.client, LinkState::Retrying));
            rig.clock.advance(span * 3 / 4 - 1ms);
            QCOMPARE(rig.client.connection().state(), LinkState::Retrying);
            rig.clock.advance(span / 4 + 1ms);
            rig.peer = &rig.server.nextPeer();
        }
    }

    void aRefusalIsNotRetriedUntilTheNextMessage()
    {
        WidgetRig rig({.ticks = true});
        rig.peer->take("proactive_tick");
        rig.peer->send("{'type':'error','code':'unauthorized'}");
        rig.peer->link().close(1008);
        QVERIFY(reaches(rig.client, LinkState::Refused));
        rig.clock.advance(1h);
        QCOMPARE(rig.client.connection().state(), LinkState::Refused);
        rig.client.say({"again"});
        QCOMPARE(rig.server.nextPeer().next()["message"], "again");
    }

    void aMessagesOwnSettingsLeaveNoTrace_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("origin");
        QTest::newRow("key") << "wk_2"
                             << "";
        QTest::newRow("origin") << ""
                                << "https://elsewhere.example";
    }
    void aMessagesOwnSettingsLeaveNoTrace()
    {
        QFETCH(QString, key);
        QFETCH(QString, origin);
        WidgetRig rig;
        rig.begin();
        rig.peer->send("{'type':'done'}");
        rig.client.say({.text = "odd", .key = key, .origin = origin});
        Peer& used = origin.isEmpty() ? *rig.peer : rig.server.nextPeer();
        QCOMPARE(used.link().handshake().origin.value_or(""), origin);
        QCOMPARE(used.next()["conversation_id"].isNull(), !key.isEmpty());
        used.send("{'type':'error','code':'forbidden'}");
        used.link().close(1008);
        rig.peer = &rig.server.nextPeer();
        QVERIFY(!rig.peer->link().handshake().origin);
        const Json next = rig.begin();
        QCOMPARE(next["widget_key"], "wk_1");
        QCOMPARE(next["conversation_id"], "c1");
    }

    void messagesAroundARefusedKeyGoOutOnTheNextSocket()
    {
        WidgetRig rig;
        rig.begin();
        rig.peer->send("{'type':'done'}");
        QVERIFY(waitFor([&] { return !rig.client.isBusy(); }, "the answer"));
        rig.client.say({.text = "odd", .key = "wk_2"});
        rig.client.say({"behind it"});
        rig.peer->send("{'type':'error','code':'unauthorized'}");
        QCOMPARE(latest<client::Notice>(rig.client).code, "unauthorized");
        rig.client.say({"before the close"});
        rig.peer->link().close(1008);
        Peer& second = rig.server.nextPeer();
        QCOMPARE(second.next()["message"], "behind it");
        QCOMPARE(second.next()["message"], "before the close");
    }

    void unsentMessagesHaveALimit()
    {
        ChatWorld world;
        client::WidgetClient client(world.dialer, world.simulated, world.clock);
        for (qsizetype count = 0; count < client::Client::maxUnsent; ++count)
            QVERIFY(client.say({"hi"}));
        QVERIFY(!client.say({"one too many"}));
        QVERIFY(latest<client::Notice>(client).summary.contains("200"));
    }
};

DRAWBRIDGE_TEST(WidgetClientTest)
#include "tst_widgetclient.moc"
