#include "lib/client/conformance/replay.h"
#include "lib/trace/exchange/exchange.h"
#include "tests/lib/client/conformance/mocks.h"

using namespace drawbridge;
using namespace drawbridge::conformance;
using namespace drawbridge::testing;

namespace {

const QByteArrayList recordedTurn{
    "c1 client {'widget_key':'old','message':'hi','user_token':'secret'}",
    "c1 server {'type':'start','conversation_id':'then'}",
    "c1 server {'type':'lang','language':'uk'}",
    "c1 server {'type':'token','text':'other '}",
    "c1 server {'type':'token','text':'words'}",
    "c1 server " + doneFrame,
};

Result<Report> replayed(const QByteArrayList& lines, const Target& target)
{
    const QString path = scratchFolder() + "/recording";
    if (const Result<void> imported = trace::importTrace(traceFile(lines), path, trace::Secrets::Keep); !imported)
        return imported.error();
    transport::DirectDialer dialer;
    return replay(dialer, target, **trace::Recording::open(path));
}

QString differencesOf(const Result<Report>& report)
{
    if (!report)
        return report.error().message;
    QStringList details;
    for (const CheckResult& outcome : report->outcomes)
        details += outcome.details;
    return details.join('\n');
}

} // namespace

class ReplayTest : public QObject
{
    Q_OBJECT
private slots:
    void renewsCredentialsAndIds()
    {
        ScriptedMock server([](Peer& peer, const Json&) { sendTurn(peer, "now"); });
        const QByteArrayList second =
            QByteArrayList{"c1 client {'widget_key':'old','message':'more','conversation_id':'then'}"} +
            recordedTurn.mid(1);
        QCOMPARE(differencesOf(replayed(recordedTurn + second, targetAt(server.url(), "fresh"))), "");
        QCOMPARE(server.heard, (QList<Json>{json("{'widget_key':'fresh','message':'hi'}"),
                                            json("{'widget_key':'fresh','message':'more','conversation_id':'now'}")}));
    }

    void aConversationFromBeforeTheCaptureStartsAnew()
    {
        ScriptedMock server([](Peer& peer, const Json&) { sendTurn(peer); });
        const QByteArrayList lines =
            QByteArrayList{"c1 server " + doneFrame,
                           "c1 client {'widget_key':'k','message':'hi','conversation_id':'then'}"} +
            recordedTurn.mid(1);
        QCOMPARE(differencesOf(replayed(lines, targetAt(server.url(), {}))), "");
        QCOMPARE(server.heard, QList<Json>{json("{'widget_key':'k','message':'hi'}")});
    }

    void reportsDifferencesInStructure_data()
    {
        QTest::addColumn<QByteArrayList>("frames");
        QTest::addColumn<QString>("words");
        const QByteArray start = "{'type':'start','conversation_id':'c'}";
        const QByteArray lang = "{'type':'lang','language':'en'}";
        const QByteArray token = "{'type':'token','text':'x'}";
        QTest::newRow("a frame is gone") << QByteArrayList{start, token, doneFrame}
                                         << "has “lang” where the server now sends “token”";
        QTest::newRow("an error") << QByteArrayList{"{'type':'error','code':'busy'}"} << "now sends “error busy”";
        QTest::newRow("a field is gone") << QByteArrayList{start, lang, token,
                                                           QByteArray(doneFrame).replace("'sources':[],", "")}
                                         << "“done” no longer has: sources";
        QTest::newRow("another type") << QByteArrayList{start, "{'type':'lang','language':1}", token, doneFrame}
                                      << "now also has: language (a number)";
        QTest::newRow("a second answer") << QByteArrayList{start, lang, token, doneFrame, doneFrame}
                                         << "Answer 2: the server now sends “done”";
    }

    void reportsDifferencesInStructure()
    {
        QFETCH(const QByteArrayList, frames);
        QFETCH(const QString, words);
        ScriptedMock server([&](Peer& peer, const Json&) {
            for (const QByteArray& frame : frames)
                peer.send(json(frame));
        });
        const Result<Report> report = replayed(recordedTurn, targetAt(server.url(), "k"));
        QVERIFY2(differencesOf(report).contains(words), qPrintable(differencesOf(report)));
        QVERIFY(report->hasFailed());
    }

    void answersTheBridgeFromTheRecording()
    {
        ScriptedMock server([](Peer& peer, const Json& frame) {
            if (frame["type"].isNull()) {
                peer.send("{'type':'start','conversation_id':'c'}");
                peer.send("{'type':'page_scroll_by','req_id':'unrecorded','direction':'up'}");
            } else {
                peer.send(frame["req_id"] == Json(7) ? json(doneFrame)
                                                     : json("{'type':'page_elements_request','req_id':7}"));
            }
        });
        const Result<Report> report = replayed(
            {"c1 client {'widget_key':'k','message':'hi','page':{'readable':true}}",
             "c1 server {'type':'start','conversation_id':'c'}",
             "c1 server {'type':'page_elements_request','req_id':'r1'}",
             "c1 client {'type':'page_elements','req_id':'r1','elements':[{'id':'a'}]}", "c1 server " + doneFrame},
            targetAt(server.url(), "k"));
        QVERIFY(differencesOf(report).contains("page_scroll_by up"));
        QCOMPARE(server.heard.value(1)["req_id"], Json("unrecorded"));
        QCOMPARE(server.heard.value(2), json("{'type':'page_elements','req_id':7,'elements':[{'id':'a'}]}"));
    }

    void stopsInPlaceOfApproving()
    {
        const QByteArrayList asking{"{'type':'subscribed','session_id':'ID'}", "{'type':'message_start'}",
                                    "{'type':'content_block_start','content_block':{'type':'approval_request'}}",
                                    "{'type':'content_block_stop'}"};
        ScriptedMock server(
            [&](Peer& peer, const Json& frame) {
                if (frame["type"] == Json("auth"))
                    return peer.send("{'type':'auth_ok'}");
                for (QByteArray each :
                     frame["type"] == Json("chat") ? asking : QByteArrayList{"{'type':'message_stop'}"})
                    peer.send(json(each.replace("ID", "now")));
            },
            "{'type':'connected'}");
        QByteArrayList lines{"c1 server {'type':'connected'}", "c1 client {'type':'auth','token':'old'}",
                             "c1 server {'type':'auth_ok'}", "c1 client {'type':'chat','message':'refund'}"};
        for (const QByteArray& frame : asking)
            lines.append("c1 server " + frame);
        lines += {"c1 client {'type':'approval','decisions':[{'type':'approve'}],}",
                  "c1 client {'type':'approval','session_id':'ID','decisions':[{'type':'approve'}]}",
                  "c1 server {'type':'content_block_start','content_block':{'type':'approval_result'}}",
                  "c1 server {'type':'message_stop'}"};

        QVERIFY(differencesOf(replayed(lines, targetAt(server.url(""), "k"))).contains("Give a token"));
        QVERIFY(
            differencesOf(replayed(lines, targetAt(server.url("/ws"), "k", "t"))).contains("no connection to replay"));
        QCOMPARE(differencesOf(replayed(lines, targetAt(server.url(""), {}, "fresh"))), "");
        QCOMPARE(server.nextPeer().link().handshake().url.path(), "/v2/ws");
        QCOMPARE(server.heard,
                 (QList<Json>{json("{'type':'auth','token':'fresh'}"), json("{'type':'chat','message':'refund'}"),
                              json("{'type':'stop','session_id':'now'}")}));
    }
};

DRAWBRIDGE_TEST(ReplayTest)
#include "tst_replay.moc"
