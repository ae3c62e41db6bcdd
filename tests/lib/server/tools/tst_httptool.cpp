#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// A back end that keeps its requests, and a server in which any message calls the tool `refund` with itself.
class BackEndRig
{
public:
    /// `httpKeys` and `toolKeys` are YAML in flow style.
    explicit BackEndRig(const QByteArray& httpKeys = {}, const QByteArray& toolKeys = "approval: auto")
        : rig(partsFor(httpKeys, toolKeys))
    {
        api.onRequest = [this](transport::HttpExchange& exchange) {
            requests.append(exchange.request());
            answer(exchange);
        };
    }

    MockServer api;
    Rig rig;
    QList<transport::HttpRequest> requests;
    std::function<void(transport::HttpExchange&)> answer = [](auto& exchange) { exchange.respond(200, {}, "done"); };

private:
    Rig::Parts partsFor(const QByteArray& httpKeys, const QByteArray& toolKeys) const
    {
        qputenv("SHOP_TEST_KEY", "canary/key");
        return {.scenarios = "{when: '.', steps: [{call: refund, args: {order: '{{message}}'}, on_error: [{say: 'error "
                             "{{result}}'}]}, {say: '{{result}}'}]}",
                .top = "tools: {refund: {http: {method: POST, url: '" + api.httpUrl().toEncoded() +
                       "/orders/{{args.order}}?key=${SHOP_TEST_KEY}', " + httpKeys + "}, " + toolKeys + "}}"};
    }
};

} // namespace

class HttpToolTest : public QObject
{
    Q_OBJECT
private slots:
    void eachCallHasItsOwnIdempotencyKey()
    {
        BackEndRig shop;
        const auto widget = shop.rig.widget();
        QCOMPARE(ask(*widget, "A-1"), "done");
        QCOMPARE(ask(*widget, "A-1"), "done");
        QCOMPARE(shop.requests.first().target, "/orders/A-1?key=canary%2Fkey");
        QCOMPARE(shop.requests.first().body, "{\"order\":\"A-1\"}");
        const auto keyOf = [](const auto& request) { return transport::header(request.headers, "Idempotency-Key"); };
        QVERIFY(keyOf(shop.requests.first()));
        QVERIFY(keyOf(shop.requests.first()) != keyOf(shop.requests.last()));
    }

    void nothingIsSentTwice_data()
    {
        QTest::addColumn<QString>("manner");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* manner, const char* words, const char* outcome) {
            QTest::newRow(manner) << manner << words << outcome;
        };
        row("503", "HTTP 503. sorry", "failed");
        row("307", "not followed", "failed");
        row("504", "outcome unknown", "unknown");
        row("hangs up", "outcome unknown", "unknown");
        row("is silent", "did not answer within 1000 ms: outcome unknown", "unknown");
        row("says too much", "over 1 MiB", "unknown");
    }
    void nothingIsSentTwice()
    {
        QFETCH(QString, manner);
        QFETCH(QString, words);
        QFETCH(QString, outcome);
        BackEndRig shop(manner == "is silent" ? "timeout_ms: 1000" : "", "");
        shop.answer = [&](transport::HttpExchange& exchange) {
            if (manner == "hangs up")
                exchange.cut();
            else if (manner == "says too much")
                exchange.respond(200, {}, QByteArray(2 << 20, 'x'));
            else if (manner != "is silent")
                exchange.respond(manner.toInt(), {{"Location", "/elsewhere"}, {"Retry-After", "0"}}, "sorry");
        };
        const auto widget = shop.rig.widget();
        widget->send(message("A-1"));
        QCOMPARE(shop.rig.nextRequest().approver, Approval::Operator);
        QVERIFY(shop.requests.isEmpty());
        shop.rig.decide(shop.rig.nextRequest().key, "{'type':'approve'}");
        const QString said = outcomeOf(answer(*widget).last());
        QVERIFY2(said.contains("error") && said.contains(words), qPrintable(said));
        QCOMPARE(shop.requests.size(), 1);
        QCOMPARE(shop.rig.verdicts(), QStringList{"approve operator-1 " + outcome});
    }

    void anApprovedCallRunsOnceAcrossAKill()
    {
        BackEndRig shop({}, "");
        shop.answer = [](auto&) {};
        const auto user = shop.rig.user();
        user->send(chat("A-1"));
        shop.rig.nextRequest();
        shop.rig.crash();
        const QString key = shop.rig.nextRequest().key;
        QCOMPARE(shop.rig.decide(key, "{'type':'approve'}"), "ok");
        shop.api.nextRequest();
        shop.rig.crash();
        QVERIFY(shop.rig.decide(key, "{'type':'approve'}") != "ok");
        shop.rig.settle();
        QVERIFY(shop.rig.engine().workingTurns().isEmpty());
        QCOMPARE(shop.requests.size(), 1);
        QCOMPARE(shop.rig.verdicts(), QStringList{"approve operator-1 unknown"});
    }

    void echoedKeysAreHidden_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("in an answer") << 200;
        QTest::newRow("in an error") << 401;
    }
    void echoedKeysAreHidden()
    {
        QFETCH(int, status);
        BackEndRig shop("headers: {Authorization: 'Bearer canary-written', X-Shop: '${SHOP_TEST_KEY}'}");
        shop.answer = [&](transport::HttpExchange& exchange) {
            QByteArray echo = exchange.request().target + " canary-written ";
            transport::appendHeaders(echo, exchange.request().headers);
            exchange.respond(status, {}, echo);
        };
        const QString said = ask(*shop.rig.widget(), "A-1");
        QVERIFY2(said.contains("key=${SHOP_TEST_KEY}") && !said.contains("canary"), qPrintable(said));
    }

    void nobodyIsAskedAboutACallThatCannotRun()
    {
        BackEndRig shop("headers: {X-Customer: '{{user.sub}}'}", "");
        QVERIFY(ask(*shop.rig.widget(), "A-1").contains("only for a verified customer"));
        QVERIFY(ask(*shop.rig.widget(), "..").contains("is a part of an address"));
        QVERIFY(shop.requests.isEmpty());
        QVERIFY(shop.rig.verdicts().isEmpty());
    }

    void aCannedToolNamesOnlyAVerifiedCustomer()
    {
        Rig rig({.scenarios = "{when: '.', steps: [{call: who, on_error: [{say: '{{result}}'}]}, {say: '{{result}}'}]}",
                 .top = "tools: {who: {approval: auto, result: {id: '{{user.sub}}'}}}"});
        QVERIFY(ask(*rig.widget(), "who").contains("only for a verified customer"));
        engine::ToolResult result;
        const engine::CallContext context{.customer = Customer{.claims = {{"sub", "{{args.a}}"}}}};
        rig.host().toolbox().find(*rig.engine().workspace(), {"who"}, this, [&](const QList<engine::Tool>& found) {
            found.first().run(json("{'a':1}"), context, [&](const engine::ToolResult& given) { result = given; });
        });
        QCOMPARE(result.content, "{\"id\":\"{{args.a}}\"}");
    }
};

DRAWBRIDGE_TEST(HttpToolTest)
#include "tst_httptool.moc"
