#include "tests/app/sandbox.h"
#include "tests/support/peers.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// A server whose model is refused once with a 429, calls two tools of which one is denied, and then answers.
struct ModelTurn {
    ModelTurn()
    {
        api.onRequest = [this](transport::HttpExchange& exchange) {
            if (++requests == 1)
                return exchange.respond(429, {{"Retry-After", "0"}}, "{}");
            const QByteArray calls = "{'tool_calls':[{'index':0,'id':'1','function':{'name':'stock','arguments':'{}'}},"
                                     "{'index':1,'id':'2','function':{'name':'wipe','arguments':'{}'}}]}";
            const QByteArray delta = requests == 2 ? calls : "{'content':'We have it.'}";
            const Json event = json("{'choices':[{'delta':" + delta +
                                    ",'finish_reason':'stop'}],'usage':{'prompt_tokens':700,'completion_tokens':5}}");
            exchange.respond(200, {{"Content-Type", "text/event-stream"}},
                             QByteArray("data: " + event.compact() + "\n\ndata: [DONE]\n\n"));
        };
        box.environment.insert("MODEL_KEY", "canary-key");
        box.write("workspace.yaml",
                  "sites: [{key: k, widgets: {default: {agent: default}}}]\n"
                  "tools: {stock: {approval: auto, result: twelve}, wipe: {approval: deny, result: gone}}\n"
                  "agents: {default: {kind: openai, model: m, system: Sell mugs., api_key_env: MODEL_KEY,\n"
                  "  tools: [stock, wipe], base_url: '" +
                      api.httpUrl().toEncoded() + "'}}");
        Program& server = box.serve();
        QFETCH(const QString, options);
        VERIFY_PRINTS(box.run("simulate " + options + " --say Mugs?"), 0, "We have it.");
        VERIFY_SUCCEEDS(server.stop(SIGTERM));
    }

    MockServer api;
    int requests = 0;
    Sandbox box;
};

Json attributeOf(const Json& span, const QString& key)
{
    for (const Json& attribute : span["attributes"].items()) {
        if (attribute["key"] == key)
            return attribute["value"].members().first().value;
    }
    return {};
}

} // namespace

class SpansTest : public QObject
{
    Q_OBJECT

    static void addEveryWayIn()
    {
        addOptionRows({"{ws}/ws --key k", "{ws}/v2/ws --token {user}", "{http}/v2/chat --token {user}"});
    }

private slots:
    void aTurnIsOneTraceWithItsRequestsAndCalls_data() { addEveryWayIn(); }

    void aTurnIsOneTraceWithItsRequestsAndCalls()
    {
        ModelTurn turn;
        const Outcome exported = turn.box.run("trace --data data --format otlp");
        QVERIFY(!exported.output.contains("canary-key"));
        Json::Array spans = exported.json().atPath("resourceSpans.0.scopeSpans.0.spans").items();
        spans.removeIf([](const Json& span) { return span["name"] == "page_elements_request"; });
        QStringList names;
        for (const Json& span : std::as_const(spans))
            names.append(span["name"].string());
        QCOMPARE(names.join(", "), "chat m, execute_tool stock, execute_tool wipe, chat m, invoke_agent default");
        const Json whole = spans.takeLast();
        for (const Json& span : std::as_const(spans)) {
            QCOMPARE(span["traceId"], whole["traceId"]);
            QCOMPARE(span["parentSpanId"], whole["spanId"]);
        }
        QCOMPARE(attributeOf(spans[0].atPath("events.0"), "http.response.status_code"), Json("429"));
        QCOMPARE(attributeOf(spans[0], "gen_ai.usage.input_tokens"), Json("700"));
        QCOMPARE(attributeOf(spans[1], "gen_ai.tool.call.result"), Json("twelve"));
        QCOMPARE(attributeOf(spans[2], "error.type"), Json("not_run"));
        QVERIFY(attributeOf(spans[3], "gen_ai.system_instructions").string().contains("Sell mugs."));
        QVERIFY(
            attributeOf(spans[3], "gen_ai.input.messages").string().contains(QRegularExpression("Mugs\\?.*twelve")));
        QVERIFY(attributeOf(whole, "gen_ai.output.messages").string().contains("We have it."));
    }

    void theyAreListedOnRequestAndErasedByForget_data() { addEveryWayIn(); }

    void theyAreListedOnRequestAndErasedByForget()
    {
        ModelTurn turn;
        QCOMPARE(turn.box.run("trace --data data --filter from:agent").output, "");
        const QString inside = "trace --data data --inside --filter 'from:agent type:model_request,tool_call'";
        const QList<Json> lines = turn.box.run(inside).jsonLines();
        QCOMPARE(lines.size(), 4);
        const Json first = *Json::parse(lines[0]["text"].string().toUtf8());
        VERIFY_SUCCEEDS(turn.box.run("forget --data data " + first["conversation_id"].string()));
        QVERIFY(
            !turn.box.run("trace --data data --inside").output.contains(QRegularExpression("Mugs|twelve|Sell mugs")));
    }
};

DRAWBRIDGE_TEST(SpansTest)
#include "tst_spans.moc"
