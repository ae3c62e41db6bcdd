#include "lib/client/simulator/provocations.h"
#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"
#include "lib/runtime/host/station.h"
#include "tests/support/chatting.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

constexpr auto provokedWorkspace = "{'sites':[{'key':'wk_1','widgets':{'default':{'agent':'default'}}}],'tools':{'pay':"
                                   "{'approval':'user','result':'ok'}},"
                                   "'agents':{'default':{'kind':'script','scenarios':[{'when':'pay','steps':[{'call':'"
                                   "pay'}]},{'steps':[{'say':'Hi'}]}]}}}";

} // namespace

class ProvocationsTest : public QObject
{
    Q_OBJECT
private slots:
    void eachGetsItsErrorAndTheConversationGoesOn_data()
    {
        QTest::addColumn<Protocol>("protocol");
        QTest::newRow("widget") << Protocol::Widget;
        QTest::newRow("session") << Protocol::Session;
    }
    void eachGetsItsErrorAndTheConversationGoesOn()
    {
        QFETCH(Protocol, protocol);
        auto opened =
            host::Station::open({writeFile("workspace.yaml", json(provokedWorkspace).compact()), scratchFolder()});
        QVERIFY(opened);
        host::Station& station = **opened;
        Clock clock;
        page::Page page(ChatWorld::smallPage());
        client::SimulatedPage simulated(page);
        client::WidgetClient widgetClient(station.dialer(), simulated, clock);
        client::SessionClient sessionClient(station.dialer(), clock);
        client::Client& client =
            protocol == Protocol::Widget ? static_cast<client::Client&>(widgetClient) : sessionClient;
        client.configure({.url = *client::socketUrl(station.listen({.port = 0})->toString(), protocol),
                          .token = station.token("visitor-7f3a", false, std::chrono::hours(1)),
                          .key = "wk_1"});
        const auto settle = [&] { return waitFor([&] { return !client.isBusy(); }, "every answer"); };
        if (protocol == Protocol::Session) {
            client.say({"pay"});
            QVERIFY(latest<client::ApprovalCard>(client).isLive());
            sessionClient.decide(idsOf<client::ApprovalCard>(client).last(), 0, {DecisionKind::Approve});
            QVERIFY(settle());
        }

        QStringList expected;
        for (const client::Provocation& provocation : client::provocationsFor(client)) {
            for (const client::Outgoing& message : provocation.messages)
                client.say(message);
            QVERIFY(settle());
            expected.append('!' + provocation.code);
            client.say({"after"});
            QVERIFY(settle());
            QCOMPARE(outline(client).filter("!"), expected);
            QCOMPARE(outline(client).last(2), (QStringList{"you: after", "Hi"}));
        }
    }
};

DRAWBRIDGE_TEST(ProvocationsTest)
#include "tst_provocations.moc"
