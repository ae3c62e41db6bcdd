#include "lib/server/agents/briefing.h"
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
