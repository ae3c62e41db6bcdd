#include "lib/runtime/host/forgetting.h"
#include "lib/trace/proxy/proxy.h"
#include "tests/support/deskrig.h"
#include "tests/support/entries.h"

#include <future>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// The simulator, connected through the tap to someone else's server, which asks about two calls at once.
struct RelayRig {
    RelayRig()
    {
        rig.signIn(person);
        connect();
        client->send("{'type':'chat','message':'sell it'}");
        server->take("chat");
        server->send("{'type':'message_start','session_id':'abc'}");
        server->send("{'type':'content_block_delta','index':0,'delta':{'type':'text_delta','text':'One moment.'}}");
        sendBlock(
            "{'type':'approval_request','approval_key':'abc_1','review_configs':[{'timeout':60}],'actions':["
            "{'name':'sell','args':{'n':1.50},'tool_use_id':'t1'},{'name':'mail','args':{},'tool_use_id':'t2'}]}");
        person.sees(2);
    }

    void connect()
    {
        client = std::make_unique<Peer>(std::move(*dialed(rig.tracing->tap(), {other.url("/v2/ws")})));
        server = &other.nextPeer();
    }
    void sendBlock(const QByteArray& block) const
    {
        server->send(json("{'type':'content_block_start','index':1,'content_block':" + block + '}'));
    }
    operators::Request request(const QString& tool) const
    {
        const QList<operators::Request> waiting = person.client.waiting().values();
        return *std::ranges::find(waiting, tool, [](const operators::Request& each) { return each.call.name; });
    }
    QString outcomes() const
    {
        QStringList words;
        for (const AuditRecord& record : rig.audit())
            words.append(nameOf(record.verdict) + ':' + nameOf(record.outcome));
        return words.join(' ');
    }

    DeskRig rig;
    MockServer other;
    Operator person;
    std::unique_ptr<Peer> client;
    Peer* server = nullptr;
};

} // namespace

class RelayTest : public QObject
{
    Q_OBJECT
private slots:
    void aRelayedConversationIsForgottenByEitherName_data()
    {
        QTest::addColumn<bool>("withServer");
        QTest::newRow("as the audit log names it") << true;
        QTest::newRow("as its frames do") << false;
    }
    void aRelayedConversationIsForgottenByEitherName()
    {
        QFETCH(bool, withServer);
        RelayRig relay;
        const QString id = withServer ? relay.request("sell").conversation.id : "abc";
        auto work = std::async(std::launch::async, [&] { return host::forgetConversation(relay.rig.folder, id); });
        QVERIFY(waitFor([&] { return work.wait_for(Millis(0)) == std::future_status::ready; }, "the erasure"));
        QCOMPARE(must(work.get()).auditRecords, 2);
        QVERIFY(relay.person.sees(0));
        QVERIFY(!entryLines(relay.rig.tracing->recorder().path()).join(' ').contains("sell"));
    }

    void aMessageBehindARequestReachesTheApprover()
    {
        RelayRig relay;
        relay.client->send("{'type':'push_message','session_id':'abc','message':'Do not sell'}");
        QTRY_COMPARE(relay.request("mail").unread.messages.value(0).text, "Do not sell");
        QCOMPARE(relay.request("sell").unread.count, 1);

        const std::unique_ptr<Peer> first = std::move(relay.client);
        relay.connect();
        relay.client->send("{'type':'chat','session_id':'abc','message':'Not mine'}");
        relay.server->take("chat");
        relay.server->send("{'type':'error','code':'not_found','message':'no'}");
        relay.client->take("error");
        relay.client->send("{'type':'chat','session_id':'abc','message':'From my phone'}");
        relay.server->take("chat");
        relay.server->send("{'type':'message_queued','session_id':'abc','position':2}");
        QTRY_COMPARE(relay.request("sell").unread.messages.value(1).text, "From my phone");
    }

    void decisionsGoBackTogetherAndInOrder()
    {
        RelayRig relay;
        const operators::Request sell = relay.request("sell");
        QCOMPARE(sell.conversation.otherServer, relay.other.url().authority());
        const auto read = relay.person.ask<operators::ConversationReply>(&operators::OperatorClient::readConversation,
                                                                         sell.conversation.id);
        QCOMPARE(read->transcript.lines.value(0).text + '|' + read->transcript.lines.value(1).text,
                 "sell it|One moment.");

        QCOMPARE(relay.person.decide(relay.request("mail").key, {DecisionKind::Reject, {}, "no"}), "done");
        QCOMPARE(relay.person.decide(sell.key, {DecisionKind::Edit, json("{'n':2.50}")}), "done");
        QCOMPARE(relay.server->next(), json("{'type':'approval','session_id':'abc','approval_key':'abc_1','decisions':["
                                            "{'type':'edit','args':{'n':2.50}},{'type':'reject','message':'no'}]}"));
        relay.sendBlock("{'type':'approval_result'}");
        relay.sendBlock("{'type':'tool_result','tool_use_id':'t1','status':'success'}");
        QTRY_COMPARE(relay.outcomes(), "reject:not_run edit:succeeded");
    }

    void aRequestDecidedThereLeavesTheQueue()
    {
        RelayRig relay;
        QCOMPARE(relay.person.decide(relay.request("sell").key), "done");
        relay.sendBlock("{'type':'approval_result','approval_key':'abc_1'}");
        QVERIFY(relay.person.sees(0));
        QTRY_COMPARE(relay.outcomes(), "approve:not_run withdrawn:not_run");
        QCOMPARE(relay.server->unread(), 0);
    }

    void aRefusedDecisionIsAskedAgain()
    {
        RelayRig relay;
        for (const char* tool : {"sell", "mail"})
            QCOMPARE(relay.person.decide(relay.request(tool).key), "done");
        relay.server->take("approval");
        relay.server->send("{'type':'error','code':'bad_request','message':'no'}");
        QVERIFY(relay.person.sees(2));
        QTRY_COMPARE(relay.outcomes(), "approve:not_run approve:not_run");
    }

    void itWaitsForTheVisitorToResume()
    {
        RelayRig relay;
        relay.server->link().abort();
        relay.client->closure();
        QCOMPARE(relay.person.decide(relay.request("sell").key), "unavailable");
        relay.connect();
        relay.server->send("{'type':'subscribed','session_id':'abc','status':'running'}");
        relay.client->take("subscribed");
        QVERIFY(relay.person.ask<operators::Acknowledgement>(&operators::OperatorClient::stopTurn,
                                                             relay.request("sell").key));
        QCOMPARE(relay.server->next(), json("{'type':'stop','session_id':'abc'}"));
    }

    void aRequestThroughTheProxyNamesItsRealServer()
    {
        DeskRig rig;
        MockServer other;
        const auto proxy =
            must(proxy::Proxy::start({.upstream = other.url().toString(), .port = 0}, rig.tracing->tap()));
        const auto client = connectTo({QUrl("ws://" + proxy->url().authority() + "/v2/ws")});
        Peer& server = other.nextPeer();
        server.send(
            "{'type':'content_block_start','session_id':'abc','index':0,'content_block':{'type':'approval_request',"
            "'approval_key':'abc_1','actions':[{'name':'sell','args':{'token':'FPT'}}]}}");
        Operator person;
        rig.signIn(person);
        QVERIFY(person.sees(1));
        const operators::Request request = *person.client.waiting().begin();
        QCOMPARE(request.conversation.otherServer, other.url().authority());
        QCOMPARE(request.call.args, json("{'token':'FPT'}"));
        QCOMPARE(person.decide(request.key), "done");
        QCOMPARE(
            server.next(),
            json("{'type':'approval','session_id':'abc','approval_key':'abc_1','decisions':[{'type':'approve'}]}"));
    }

    void ourOwnRequestIsNotQueuedTwice()
    {
        DeskRig rig;
        transport::DirectDialer dialer;
        Peer visitor(
            rig.tracing->tap().wrap(std::move(*dialed(dialer, {rig.socketUrl("/v2/ws")})), trace::Vantage::Simulator));
        visitor.send(Json::Object{{"type", "auth"}, {"token", rig.token("visitor-7f3a", false)}});
        visitor.send("{'type':'chat','message':'refund'}");
        visitor.take("approval_request");
        Operator person;
        rig.signIn(person);
        QCOMPARE(person.decide(person.client.waiting().keys().first()), "done");
        visitor.take("message_stop");
        QCOMPARE(rig.audit().size(), 1);
        QVERIFY(person.sees(0));
    }
};

DRAWBRIDGE_TEST(RelayTest)
#include "tst_relay.moc"
