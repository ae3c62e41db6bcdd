#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

class AdmissionTest : public QObject
{
    Q_OBJECT
private slots:
    void badCredentialsCloseTheSocket_data()
    {
        QTest::addColumn<QString>("origin");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("code");
        QTest::newRow("unknown key") << "http://localhost" << QByteArray("{'widget_key':'other'}") << "unauthorized";
        QTest::newRow("no key") << "http://localhost" << QByteArray("{'widget_key':null}") << "unauthorized";
        QTest::newRow("keyed bridge reply")
            << "http://localhost" << QByteArray("{'type':'page_done','widget_key':7}") << "unauthorized";
        QTest::newRow("other origin") << "https://other.example" << QByteArray("{}") << "forbidden";
        QTest::newRow("null origin") << "null" << QByteArray("{}") << "forbidden";
    }
    void badCredentialsCloseTheSocket()
    {
        QFETCH(QString, origin);
        QFETCH(QByteArray, fields);
        QFETCH(QString, code);
        Rig rig;
        const auto widget = rig.connect("/ws", origin);
        QCOMPARE(ask(*widget, "hi", fields), code);
        QCOMPARE(widget->closeCode(), 1008);
    }

    void otherErrorsLeaveItOpen_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const QString& text, const char* fields, const char* outcome) {
            QTest::newRow(name) << text << QByteArray(fields) << outcome;
        };
        row("blank", " \n", "{}", "bad_request");
        row("too long", QString(32001, 'x'), "{}", "bad_request");
        row("emoji count once", "no" + QString("😀").repeated(31998), "{}", "declined");
        row("wrong type", "x", "{'spoken':'yes'}", "bad_request");
        row("wrong inner type", "x", "{'page':{'readable':1}}", "bad_request");
        row("unknown type", "x", "{'type':'message'}", "bad_request");
        row("nulls and extras", "x", "{'page':null,'type':null,'extra':1}", "echo x");
        row("widget off", "x", "{'widget_code':'off'}", "widget_off");
        row("unknown widget", "x", "{'widget_code':'ghost'}", "not_found");
        row("no agent", "x", "{'widget_code':'bare'}", "no_agent");
        row("unknown agent", "x", "{'agent_code':'ghost'}", "not_found");
        row("unknown conversation", "x", "{'conversation_id':'ghost'}", "not_found");
        row("failure", "fail", "{}", "agent_error");
    }
    void otherErrorsLeaveItOpen()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, fields);
        QFETCH(QString, outcome);
        Rig rig({.scenarios = "{when: ^fail, steps: [{fail: boom}]}, {when: ^no, steps: [{decline: true}]}",
                 .site = "widgets: {default: {agent: default}, off: {agent: default, enabled: false}, bare: {}}"});
        const auto widget = rig.widget();
        QCOMPARE(ask(*widget, text, fields), outcome);
        QCOMPARE(ask(*widget, "again"), "echo again");
    }

    void aConversationBelongsToItsSite()
    {
        Rig rig(QByteArray("{sites: [{key: k, widgets: &w {default: {agent: a}}}, {key: k2, widgets: *w}], agents: {a: "
                           "{scenarios: [{steps: [{say: ok}]}]}}}"));
        const auto widget = rig.widget();
        widget->send(message("x"));
        const QByteArray id = answer(*widget).first()["conversation_id"].string().toUtf8();
        QCOMPARE(ask(*widget, "x", "{'widget_key':'k2','conversation_id':'" + id + "'}"), "not_found");
        rig.crash();
        QCOMPARE(ask(*rig.widget(), "x", "{'conversation_id':'" + id + "'}"), "ok");
    }

    void windowsSlideAndOutliveARestart()
    {
        Rig rig({.site = "widgets: {default: {agent: default}}, limits: {visitor_per_minute: 2, visitor_per_day: 3}"});
        const auto say = [&] { return ask(*rig.widget(), "x", "{'session_id':'a'}"); };
        QCOMPARE(say(), "echo x");
        rig.realClock.advance(40s);
        QCOMPARE(say(), "echo x");
        QCOMPARE(say(), "rate_limited");
        rig.realClock.advance(21s);
        QCOMPARE(say(), "echo x");
        rig.crash();
        rig.realClock.advance(1h);
        QCOMPARE(say(), "rate_limited");
        rig.realClock.advance(23h);
        QCOMPARE(say(), "echo x");
    }

    void anAddressGetsTenVisitorsWorth()
    {
        Rig rig({.site = "widgets: {default: {agent: default}}, limits: {visitor_per_minute: 1}"});
        const auto widget = rig.widget();
        for (int visitor = 0; visitor <= 10; ++visitor)
            QCOMPARE(ask(*widget, "x", "{'session_id':'" + QByteArray::number(visitor) + "'}"),
                     visitor < 10 ? "echo x" : "rate_limited");
    }

    void theMonthlyCeilingLiftsWithTheMonth()
    {
        Rig rig({.site = "widgets: {default: {agent: default}}, limits: {monthly: 1}"});
        QCOMPARE(ask(*rig.widget(), "x"), "echo x");
        rig.crash();
        const auto widget = rig.widget();
        widget->send(message("x"));
        QCOMPARE(typesOf(answer(*widget)), "start limit_reached");
        QCOMPARE(rig.http("POST", "/message", message("x"), {{"X-Widget-Key", "k"}}).status, 429);
        rig.crash();
        rig.realClock.advance(31 * 24h);
        QCOMPARE(ask(*rig.widget(), "x"), "echo x");
    }

    void aTickGetsExactlyOneAnswer_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("type");
        QTest::newRow("match") << QByteArray("'page_url':'/Pricing'") << "proactive_teaser";
        QTest::newRow("rested") << QByteArray("'page_url':'/pricing','shown_ago_ms':60000") << "proactive_teaser";
        QTest::newRow("just shown") << QByteArray("'page_url':'/pricing','shown_ago_ms':59999") << "proactive_none";
        QTest::newRow("no match") << QByteArray("'page_url':'/'") << "proactive_none";
        QTest::newRow("misshapen") << QByteArray("'page_url':5") << "proactive_none";
    }
    void aTickGetsExactlyOneAnswer()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, type);
        Rig rig({.agent = "teasers: [{when: /pricing, text: Plans}]"});
        const auto widget = rig.widget();
        widget->send("{'widget_key':'k','type':'voice_timing','done_ms':'bad'}");
        widget->send("{'type':'page_done','req_id':'stray'}");
        QCOMPARE(ask(*widget, "", "{'type':'proactive_tick'," + fields + "}"), type);
        widget->send(message("x"));
        QCOMPARE(widget->next()["type"].string(), "start");
    }

    void postedMessagesFollowTheSameRules()
    {
        Rig rig({.scenarios = "{when: ^no, steps: [{decline: true}]}"});
        const auto post = [&](const char* text, const char* key, const char* origin) {
            return rig.http("POST", "/message", message(text, "{'page':7}"),
                            {{"X-Widget-Key", key}, {"Origin", origin}});
        };
        const Rig::Answer good = post("hi", "k", "http://localhost:1");
        QCOMPARE(good.json()["answer"].string(), "echo hi");
        QCOMPARE(good.allowedOrigin, "http://localhost:1");
        QCOMPARE(post("no", "k", "http://localhost").status, 422);
        QCOMPARE(post(" ", "k", "http://localhost").status, 400);
        QCOMPARE(post("hi", "other", "http://localhost").json()["code"].string(), "unauthorized");
        QCOMPARE(post("hi", "k", "https://other.example").status, 403);
        QCOMPARE(rig.http("OPTIONS", "/message", {}, {{"Origin", "http://localhost"}}).allowedOrigin,
                 "http://localhost");
        QCOMPARE(rig.http("OPTIONS", "/message", {}, {{"Origin", "https://other.example"}}).allowedOrigin, "");
    }
};

DRAWBRIDGE_TEST(AdmissionTest)
#include "tst_admission.moc"
