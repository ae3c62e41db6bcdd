#include "lib/server/agents/openairequest.h"
#include "lib/server/agents/recovery.h"
#include "tests/lib/server/agents/modelrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::testing::models;

class BriefingTest : public QObject
{
    Q_OBJECT
private slots:
    void theSystemPromptNamesOnlyAVerifiedCustomer()
    {
        workspace::AgentSpec spec;
        spec.system = "For {{user.name}}, {{user.tier}}. {{other}}";
        engine::Prompt prompt{.spec = spec};
        const auto firstLine = [&] { return agents::Briefing::of(prompt).system.section('\n', 0, 0); };
        QCOMPARE(firstLine(), "For (unknown: not signed in), (unknown: not signed in). {{other}}");
        prompt.customer = Customer{.claims = {{"name", "A\n{{user.sub}}"}, {"sub", "7"}}};
        QCOMPARE(firstLine(), "For A {{user.sub}}, (unknown). {{other}}");
    }

    void anArgumentWithAnUnfitNameGetsAStandIn()
    {
        workspace::AgentSpec spec;
        spec.kind = workspace::AgentKind::Anthropic;
        const Json schema = json("{'properties':{'$filter':{},'top':{}},'required':['$filter']}");
        const auto briefing = agents::Briefing::of({.spec = spec, .tools = {{.name = "find", .schema = {schema}}}});
        const Json offered = briefing.tools.first().schema;
        const QString standIn = offered["properties"].members().first().key;
        QVERIFY(standIn.startsWith("_filter"));
        QCOMPARE(offered["required"].items(), Json::Array(1, Json(standIn)));

        QList<ToolCall> calls{{"1", "find", Json::Object{{standIn, "a"}, {"top", 2}}}};
        briefing.adopt(calls);
        QCOMPARE(calls.first().args, json("{'$filter':'a','top':2}"));
    }

    void aRefusedSchemaIsOfferedPlain()
    {
        const workspace::AgentSpec spec;
        const Json schema = json("{'properties':{'k':{'const':'a'}}}");
        auto briefing = agents::Briefing::of({.spec = spec, .tools = {{.name = "find", .schema = {schema}}}});
        const agents::ApiRefusal refusal{400, "Unknown name \"const\" at tools[0].function_declarations[0]"};
        QVERIFY(agents::recoverFrom(refusal, briefing));
        QCOMPARE(briefing.tools.first().schema.atPath("properties.k"), json("{'type':'string','enum':['a']}"));
        QVERIFY(!agents::recoverFrom(refusal, briefing));
    }

    void aReplyPartsAResultFromItsFilesWhereThatIsDemanded()
    {
        const workspace::AgentSpec spec;
        const store::Attachment photo{.mimeType = "image/png", .base64 = "GOOD"};
        auto briefing = agents::Briefing::of({.spec = spec,
                                              .turn = {{.turnId = "t", .text = "Look"},
                                                       {.role = store::Role::Assistant, .calls = {{"1", "look"}}},
                                                       {.role = store::Role::Tool, .attachments = {photo}}}});
        QVERIFY(agents::recoverFrom({400, "Unexpected role 'user' after role 'tool'"}, briefing));
        const Json sent = agents::openAiRequest(spec, {}, briefing).body["messages"];
        QStringList roles;
        for (const Json& message : sent.items())
            roles.append(message["role"].string());
        QCOMPARE(roles.join(' '), "system user assistant tool assistant user");
        QVERIFY(sent.text().contains("GOOD"));
    }

    void aToolsImageIsSentUntilItIsRefused_data() { addBothApis(); }
    void aToolsImageIsSentUntilItIsRefused()
    {
        QFETCH(QByteArray, kind);
        const QByteArray png = "iVBORw0KGgo=";
        const QByteArrayList answers{saysAndCalls(kind, "Looking."), "400 {'error':{'message':'bad image'}}",
                                     says(kind, "Unseen.")};
        MockServer api;
        QByteArrayList bodies;
        api.onRequest = [&](transport::HttpExchange& exchange) {
            if (exchange.request().target == "/photo")
                return exchange.respond(200, {{"Content-Type", "image/png"}}, QByteArray::fromBase64(png));
            QByteArray given = answers.value(bodies.size(), answers.last());
            bodies.append(exchange.request().body);
            if (given.startsWith("400"))
                exchange.respond(400, {}, given.sliced(4).replace('\'', '"'));
            else
                exchange.respond(200, {}, given);
        };
        const QByteArray address = api.httpUrl().toEncoded();
        Rig rig(QByteArray("{tools: {asks: {approval: auto, http: {url: '" + address +
                           "/photo'}}}, agents: {default: {model: m, tools: [asks], kind: " + kind + ", base_url: '" +
                           address + "'}}}"));
        const auto user = rig.user();
        user->send(chat("What is on it?"));
        const QString session = user->until("message_stop").first()["session_id"].string();
        user->send(chat("Never mind.", session));
        user->take("message_stop");

        QCOMPARE(bodies.size(), 4);
        const Json::Array messages = (*Json::parse(bodies.at(1)))["messages"].items();
        if (kind == "openai") {
            QCOMPARE(messages.at(messages.size() - 2)["content"], Json("[image/png]"));
            QCOMPARE(messages.last().atPath("content.1.image_url.url").string(), "data:image/png;base64," + png);
        } else {
            QCOMPARE(messages.last().atPath("content.0.content.1.source.data").string(), png);
        }
        QVERIFY(!bodies.at(2).contains(png) && !bodies.at(3).contains(png));
    }
};

DRAWBRIDGE_TEST(BriefingTest)
#include "tst_briefing.moc"
