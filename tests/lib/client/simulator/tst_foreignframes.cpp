#include "lib/client/simulator/widgetclient.h"
#include "tests/support/chatting.h"

using namespace drawbridge;
using namespace drawbridge::client;
using namespace drawbridge::testing;

namespace {

/// A widget whose one message is answered with this frame.
struct AnsweredWith : ChatWorld {
    explicit AnsweredWith(const QByteArray& frame)
    {
        client.configure({.url = server.url(), .key = "wk"});
        client.say({"Hello"});
        Peer& peer = server.nextPeer();
        peer.next();
        peer.send(json(frame));
    }

    WidgetClient client{dialer, simulated, clock};
};

} // namespace

class ForeignFramesTest : public QObject
{
    Q_OBJECT
private slots:
    void anErrorOfAnyShapeIsShown_data()
    {
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<QString>("words");
        QTest::newRow("ours") << QByteArray("{'type':'error','code':'declined','message':''}") << "declined";
        QTest::newRow("nested") << QByteArray("{'type':'error','error':{'message':'No credit'}}") << "No credit";
        QTest::newRow("a text") << QByteArray("{'type':'error','error':'No credit'}") << "No credit";
        QTest::newRow("a number") << QByteArray("{'type':'error','code':402,'detail':'Pay'}") << "402: Pay";
        QTest::newRow("no type") << QByteArray("{'error':{'code':'x','message':'Down'}}") << "x: Down";
        QTest::newRow("unheard of") << QByteArray("{'type':'error','why':[1]}") << "{\"type\":\"error\",\"why\":[1]}";
    }

    void anErrorOfAnyShapeIsShown()
    {
        QFETCH(const QByteArray, frame);
        QFETCH(const QString, words);
        AnsweredWith chat(frame);
        QCOMPARE(latest<Notice>(chat.client).serverWords(), words);
        QVERIFY(!chat.client.isBusy());
    }

    void noLinkIsBlank()
    {
        AnsweredWith chat("{'type':'done','answer':'a','sources':[{'name':'Plans','href':'https://a.example'},"
                          "'https://b.example',{'doc':7}],'nav_suggestions':[{'text':'Cart','route':'/cart'}]}");
        const auto links = latest<Links>(chat.client);
        QCOMPARE(encode(links.sources.mid(0, 2)),
                 json("[{'title':'Plans','url':'https://a.example'},{'title':'','url':'https://b.example'}]"));
        QCOMPARE(links.sources.value(2).title, "{\"doc\":7}");
        QCOMPARE(encode(links.suggestions), json("[{'label':'Cart','url':'/cart'}]"));
    }

    void anActionThatCannotBeReadIsShownAsItCame()
    {
        AnsweredWith chat("{'type':'done','answer':'a','actions':[{'do':'click','ref':'send','confirm':true}]}");
        QCOMPARE(latest<Notice>(chat.client).detail, json("{'do':'click','ref':'send','confirm':true}").text());
        QCOMPARE(chat.page.pressed(), QStringList());
    }
};

DRAWBRIDGE_TEST(ForeignFramesTest)
#include "tst_foreignframes.moc"
