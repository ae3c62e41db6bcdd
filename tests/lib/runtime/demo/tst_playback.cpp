#include "lib/trace/exchange/exchange.h"
#include "lib/trace/recording/recording.h"
#include "tests/lib/runtime/demo/showing.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class PlaybackTest : public QObject
{
    Q_OBJECT

    /// Each line is "CONNECTION SIDE FRAME", with ' for ".
    static QString recordingOf(const QStringList& lines)
    {
        QByteArray jsonl;
        for (const QString& line : lines) {
            const Json row = Json::Object{{"time", isoTime(jsonl.size())},
                                          {"connection", line.section(' ', 0, 0)},
                                          {"from", line.section(' ', 1, 1)},
                                          {"text", json(line.section(' ', 2).toUtf8()).text()}};
            jsonl += row.compact() + '\n';
        }
        QString path = scratchFolder() + "/recording";
        if (const Result<void> imported =
                trace::importTrace(writeFile("frames.jsonl", jsonl), path, trace::Secrets::Keep);
            !imported)
            qFatal("%s", qPrintable(imported.error().message));
        return path;
    }

    static bool watch(demo::Player& player, const QString& recording)
    {
        player.openRecording(recording, {});
        return waitFor([&] { return player.performance(); }, "the recording") && playToEnd(*player.performance());
    }

private slots:
    void aForeignPageIsRebuiltAndActedOn()
    {
        demo::Player player;
        QVERIFY(watch(
            player,
            recordingOf(
                {"c1 client {'widget_key':'k','agent_code':'a','message':'Book "
                 "it','page':{'readable':true,'actionable':true},"
                 "'page_url':'https://hotel.example/book?token=hush'}",
                 "c1 server {'type':'start','conversation_id':'a'}",
                 "c1 server {'type':'page_elements_request','req_id':'1','reason':'prefetch'}",
                 "c1 client "
                 "{'type':'page_elements','req_id':'1','elements':[{'id':'city','kind':'input','label':'City'}]}",
                 "c1 server {'type':'page_do','req_id':'2','steps':[{'op':'fill','target':'city','value':'Lviv'}]}",
                 "c1 client {'type':'page_done','req_id':'2','results':[{'ok':true,'target':'city'}]}",
                 "c1 server {'type':'token','text':'Booked'}", "c1 server {'type':'done','answer':'Booked'}"})));
        demo::Performance& performance = *player.performance();
        QCOMPARE(spokenLines(performance), (QStringList{"Book it", "Booked"}));
        QCOMPARE(performance.page().url(), "https://hotel.example/book");
        QCOMPARE(performance.page().find("city")->texts, QStringList{"Lviv"});
    }

    void eachConversationIsAnItemAcrossItsConnections()
    {
        const QString delta = "server {'type':'content_block_delta','session_id':'s','index':0,'event_id':'e%1',"
                              "'delta':{'type':'text_delta','text':'%2'}}";
        demo::Player player;
        QVERIFY(watch(
            player, recordingOf({"c1 client {'widget_key':'k','agent_code':'a','message':'Other'}",
                                 "c2 client {'type':'chat','message':'Count'}",
                                 "c2 server {'type':'subscribed','session_id':'s','status':'running'}",
                                 "c1 server {'type':'start','conversation_id':'a'}",
                                 "c2 server {'type':'message_start','session_id':'s','message_id':'m','event_id':'e1'}",
                                 "c2 server {'type':'content_block_start','session_id':'s','index':0,'event_id':'e2',"
                                 "'content_block':{'type':'text','text':''}}",
                                 "c2 " + delta.arg("3", "one "), "c1 server {'type':'done','answer':'Elsewhere'}",
                                 "c3 server {'type':'connected'}",
                                 "c3 client {'type':'subscribe','session_id':'s','last_event_id':'e3'}",
                                 "c3 " + delta.arg("4", "two"),
                                 "c3 server {'type':'message_stop','session_id':'s','event_id':'e5'}"})));
        QCOMPARE(player.titles(), (QStringList{"Recording: “Other”", "Recording: “Count”"}));
        QCOMPARE(spokenLines(*player.performance()), (QStringList{"Count", "one two"}));
    }

    void aFileThatIsNoRecordingSaysSo()
    {
        demo::Player player;
        QString message;
        connect(&player, &demo::Player::failed, this, [&](const QString& text) { message = text; });
        player.openRecording(writeFile("notes.txt", "not a recording"), {});
        QVERIFY(waitFor([&] { return !message.isEmpty(); }, "the failure"));
        QVERIFY(!player.performance());
    }
};

DRAWBRIDGE_TEST(PlaybackTest)
#include "tst_playback.moc"
