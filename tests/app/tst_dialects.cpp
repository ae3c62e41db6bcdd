#include "tests/app/sandbox.h"
#include "tests/lib/client/conformance/mocks.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

const QByteArray theirDialect = "dialect:\n"
                                "  element: {ref: id, role: kind, state.checked: checked}\n"
                                "  kinds: {textbox: input}\n"
                                "  step: {action: op, ref: target, text: value}\n"
                                "  ops: {type: fill}\n"
                                "  result: {status: {done: {ok: true}}}\n"
                                "  action: {ref: target}\n"
                                "  session: {approval_id: approval_key, sid: session_id}\n";

/// Fills the first text box that it can find, and says whether that was done.
void fillInTheirWords(Peer& peer, const Json& frame)
{
    const QString type = frame["type"].string();
    if (frame.find("page")) {
        peer.send("{'type':'start','conversation_id':'c'}");
        peer.send("{'type':'page_elements_request','req_id':'r1'}");
    } else if (type == "page_elements") {
        const Json::Array& elements = frame["elements"].items();
        const auto box = std::ranges::find_if(elements, [](const Json& each) { return each["role"] == "textbox"; });
        const QByteArray ref = box == elements.end() ? "undefined" : (*box)["ref"].string().toUtf8();
        peer.send(
            json("{'type':'page_do','req_id':'r2','steps':[{'action':'type','ref':'" + ref + "','text':'Ada'}]}"));
    } else if (type == "page_done") {
        Json done = json(doneFrame);
        done.set("answer", frame.atPath("results.0.status") == "done" ? "Filled" : "Lost");
        peer.send(done);
    } else {
        sendTurn(peer);
    }
}

QByteArrayList eventsUntilApproval()
{
    return {"{'type':'subscribed','sid':'s','status':'running'}", "{'type':'message_start','sid':'s'}",
            "{'type':'content_block_start','sid':'s','index':0,'content_block':{'type':'approval_request',"
            "'approval_id':'a1','actions':[{'name':'refund','args':{}}]}}",
            "{'type':'content_block_stop','sid':'s','index':0}"};
}

} // namespace

/// Every command that talks to a peer, against one with shapes of its own.
class DialectsTest : public QObject
{
    Q_OBJECT
private slots:
    void theSimulatorCheckAndReplaySpeakIt()
    {
        ScriptedMock server(fillInTheirWords);
        Sandbox box;
        box.aimAt(server.httpUrl().toString());
        box.write("theirs.yaml", theirDialect);
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key k --say fill"), 0, "Lost");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key k --say fill --workspace theirs.yaml --data kept"), 0, "Filled");
        VERIFY_SUCCEEDS(box.run("replay {ws}/ws --key k --data kept --workspace theirs.yaml --values"));

        const auto verdictWith = [&](const QString& options) {
            const QString report = box.run("check {ws}/ws --key k --timeout 0.3" + options).output;
            return QRegularExpression("(\\w+) +uses-bridge").match(report).captured(1).toLower();
        };
        QCOMPARE(verdictWith(""), "failed");
        QCOMPARE(verdictWith(" --workspace theirs.yaml"), "passed");
    }

    void theSimulatorApprovesInIt_data() { addOptionRows({"{ws}/v2/ws", "{http}/v2/chat"}); }

    void theSimulatorApprovesInIt()
    {
        QFETCH(const QString, options);
        const QByteArray stop = "{'type':'message_stop','sid':'s'}";
        Json approval;
        ScriptedMock server(
            [&](Peer& peer, const Json& frame) {
                if (frame["type"] == "auth")
                    peer.send("{'type':'auth_ok'}");
                for (const QByteArray& event : frame["type"] == "chat" ? eventsUntilApproval() : QByteArrayList())
                    peer.send(json(event));
                if (frame["type"] == "approval" && frame["sid"] == "s") {
                    approval = frame;
                    peer.send(json(stop));
                }
            },
            "{'type':'connected'}");
        transport::HttpExchange* stream = nullptr;
        server.onRequest = [&](transport::HttpExchange& exchange) {
            if (stream) {
                approval = *Json::parse(exchange.request().body);
                exchange.respond(200, {{"Content-Type", "application/json"}}, "{}");
                stream->write("data: " + json(stop).compact() + "\n\n");
                return stream->end();
            }
            stream = &exchange;
            stream->begin(200, {{"Content-Type", "text/event-stream"}});
            for (const QByteArray& event : eventsUntilApproval())
                stream->write("data: " + json(event).compact() + "\n\n");
        };
        Sandbox box;
        box.aimAt(server.httpUrl().toString());
        box.write("theirs.yaml", theirDialect);
        VERIFY_SUCCEEDS(
            box.run("simulate " + options + " --token t --say hi --confirm accept --workspace theirs.yaml"));
        QCOMPARE(approval["approval_id"], Json("a1"));
        QVERIFY(!approval.find("approval_key"));
    }

    void ourServerSpeaksItToWidgets()
    {
        Sandbox box;
        box.write("workspace.yaml", box.read("workspace.yaml") + theirDialect + "  speak_to_widgets: true\n");
        Program& server = box.serve();
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say order --workspace workspace.yaml"), 0, "Filled");
        VERIFY_SUCCEEDS(server.stop(SIGTERM));
        const auto sent = [&](const QString& type) {
            const QList<Json> lines = box.run("trace --data data --filter type:" + type).jsonLines();
            return *Json::parse(lines.value(0)["text"].string().toUtf8());
        };
        QCOMPARE(sent("page_do")["steps"], json("[{'action':'type','ref':'name','text':'visitor-7f3a'}]"));
        QCOMPARE(sent("done").atPath("actions.0.ref"), Json("send"));
    }
};

DRAWBRIDGE_TEST(DialectsTest)
#include "tst_dialects.moc"
