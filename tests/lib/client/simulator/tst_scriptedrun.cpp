#include "lib/client/simulator/scriptedrun.h"
#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"
#include "tests/support/chatting.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;
using RunOutcome = client::ScriptedRun::Outcome;

namespace {

struct Played {
    Played(client::Client& client, const QUrl& url, const client::ScriptedRun::Plan& plan) : run(client, plan)
    {
        QObject::connect(&run, &client::ScriptedRun::answered, [this](const QString& text) { answers.append(text); });
        QObject::connect(&run, &client::ScriptedRun::finished, [this](RunOutcome result) { outcome = result; });
        run.start({.url = url, .token = "t1", .key = "wk_1"});
    }

    std::optional<RunOutcome> wait()
    {
        waitFor([this] { return outcome.has_value(); }, "the end of the run");
        return outcome;
    }

    client::ScriptedRun run;
    QStringList answers;
    std::optional<RunOutcome> outcome;
};

} // namespace

class ScriptedRunTest : public QObject
{
    Q_OBJECT
private slots:
    void aFailedTurnFailsTheRunButTheRestIsSaid()
    {
        ChatWorld world;
        client::WidgetClient client(world.dialer, world.simulated, world.clock);
        Played played(client, world.server.url(), {.messages = {{"a"}, {"b"}}, .accept = true});
        Peer& peer = world.server.nextPeer();
        QCOMPARE(peer.next()["message"], "a");
        peer.send("{'type':'error','code':'agent_error'}");
        QCOMPARE(peer.next()["message"], "b");
        peer.send("{'type':'done','answer':'B','actions':[{'kind':'press','target':'send','confirm':true}]}");
        QCOMPARE(played.wait(), RunOutcome::TurnFailed);
        QCOMPARE(played.answers, QStringList{"B"});
        QCOMPARE(world.page.pressed(), QStringList{"Place order"});
        QCOMPARE(peer.closeCode(), 1000);
    }

    void itDecidesOnlyWhatIsTheUsersToDecide()
    {
        ChatWorld world;
        client::SessionClient client(world.dialer, world.clock);
        Played played(client, world.server.url(), {.messages = {{"a"}}});
        Peer& peer = world.server.nextPeer();
        signIn(peer);
        beginTurn(peer);
        sendBlock(peer,
                  "{'type':'approval_request','approval_key':'k1','approver':'operator','actions':[{'name':'a'}]}");
        sendBlock(peer, "{'type':'approval_request','approval_key':'k2','actions':[{'name':'a'},{'name':'b'}]}");
        const Json decision = peer.next();
        QCOMPARE(decision["approval_key"], "k2");
        QCOMPARE(decision["decisions"], json("[{'type':'reject'},{'type':'reject'}]"));
        sendBlock(peer, "{'type':'text','text':'No.'}");
        peer.send("{'type':'message_stop'}");
        QCOMPARE(played.wait(), RunOutcome::Succeeded);
        QCOMPARE(played.answers, QStringList{"No."});
    }

    void aServerThatTurnsDownTheSocketIsUnreachable()
    {
        ChatWorld world;
        client::WidgetClient client(world.dialer, world.simulated, world.clock);
        // The mock speaks no TLS.
        Played played(client, QUrl("wss" + world.server.url().toString().mid(2)), {.messages = {{"a"}}});
        QCOMPARE(played.wait(), RunOutcome::Unreachable);
    }

    void itGivesUpOnASilentServer_data()
    {
        QTest::addColumn<bool>("started");
        QTest::addColumn<int>("seconds");
        QTest::newRow("before the turn") << false << 20;
        QTest::newRow("within it") << true << 330;
    }
    void itGivesUpOnASilentServer()
    {
        QFETCH(bool, started);
        QFETCH(int, seconds);
        ChatWorld world;
        client::WidgetClient client(world.dialer, world.simulated, world.clock);
        Played played(client, world.server.url(), {.messages = {{"a"}}});
        Peer& peer = world.server.nextPeer();
        peer.next();
        if (started) {
            peer.send("{'type':'start','conversation_id':'c1'}");
            TRY_OUTLINE(client, "you: a");
        }
        world.clock.advance(std::chrono::seconds(seconds - 1));
        QCoreApplication::processEvents();
        QCOMPARE(client.connection().state(), client::ReconnectingSocket::State::Open);
        world.clock.advance(1s);
        QCOMPARE(played.wait(), RunOutcome::TurnFailed);
    }

    void addressesAreReadAsPeoplePasteThem_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("url");
        QTest::newRow("bare") << " HTTPS://Agent.example/ "
                              << "wss://agent.example/v2/ws";
        QTest::newRow("with a path") << "ws://agent.example:81/chat?a=1"
                                     << "ws://agent.example:81/chat?a=1";
        QTest::newRow("no scheme") << "agent.example:81"
                                   << "";
        QTest::newRow("other scheme") << "ftp://agent.example"
                                      << "";
    }
    void addressesAreReadAsPeoplePasteThem()
    {
        QFETCH(QString, address);
        const Result<QUrl> url = client::socketUrl(address, Protocol::Session);
        QTEST(url ? url->toString() : QString(), "url");
    }
};

DRAWBRIDGE_TEST(ScriptedRunTest)
#include "tst_scriptedrun.moc"
