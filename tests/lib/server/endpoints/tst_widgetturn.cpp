#include "lib/server/endpoints/widgetturn.h"
#include "tests/lib/server/rig.h"

#include <QSemaphore>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

constexpr auto withPage = "{'page':{'readable':true,'actionable':true}}";

QByteArray reporting(const QByteArray& when, const QByteArray& tool, const QByteArray& args)
{
    return "{when: ^" + when + ", steps: [{call: " + tool + ", args: " + args +
           ", on_error: [{say: 'error {{result}}'}]}, {say: 'ok {{result}}'}]}";
}

void answerBridge(Peer& widget, const char* elements = "[]")
{
    widget.onFrame = [&widget, elements](const Json& request) {
        const QString& type = request["type"].string();
        if (!request.find("req_id"))
            return;
        Json reply =
            json(type == "page_do"                 ? "{'type':'page_done','results':[],'stoppedAt':null}"
                 : type == "page_elements_request" ? "{'type':'page_elements','elements':" + QByteArray(elements) + "}"
                                                   : "{'type':'page_scrolled','ok':false}");
        reply.set("req_id", request["req_id"]);
        widget.send(reply);
    };
}

} // namespace

class WidgetTurnTest : public QObject
{
    Q_OBJECT
private slots:
    void framesComeInOrder()
    {
        Rig rig({.scenarios = "{steps: [{think: hm}, {say: 'Let me see. '}, {call: read_page}, {lang: vi}, {say: ' một "
                              " \"hai\"'}, {attach: {sources: [{title: T, url: u}]}}]}",
                 .agent = "reasoning: true"});
        const auto widget = rig.widget();
        answerBridge(*widget);
        widget->send(message("x", "{'spoken':true,'page':{'readable':true},'visitor':{'browser_language':'uk-UA'}}"));
        const QList<Json> frames = answer(*widget);
        QCOMPARE(typesOf(frames), "start page_elements_request lang speakable reasoning token step "
                                  "page_elements_request lang token step done");
        QCOMPARE(frames[2]["language"].string(), "uk");
        QCOMPARE(frames.last()["answer"].string(), " một  \"hai\"");
        QCOMPARE(frames.last()["sources"], json("[{'title':'T','url':'u'}]"));
    }

    void placeholdersExpandOnce()
    {
        Rig rig({.scenarios = reporting("", "t", "{v: '{{message}}'}"),
                 .top = "tools: {t: {approval: auto, result: '<{{args.v}}>'}}"});
        QCOMPARE(ask(*rig.widget(), "{{result}} {{args.v}}"), "ok <{{result}} {{args.v}}>");
    }

    void placeholdersCannotSwellWithoutEnd()
    {
        Rig rig({.scenarios = reporting("", "t", "{v: '{{message}}'}"),
                 .top = "tools: {t: {approval: auto, result: '" + QByteArray("{{args.v}}").repeated(300) + "'}}"});
        QVERIFY(ask(*rig.widget(), QString(32'000, 'x')).contains("stand for more than 8 Mi characters"));
    }

    void waitingMessagesAreBoundedInBytes()
    {
        Rig rig({.scenarios = "{when: slow, steps: [{wait_ms: 10}, {say: late}]}"});
        const auto widget = rig.widget();
        widget->send(message("slow"));
        Json large = message("x");
        large.set("page_url", QString(3'500'000, 'u'));
        for (int count = 0; count < 5; ++count)
            widget->send(large);
        rig.awaitFrames(6);
        widget->take("start");
        rig.settle();
        rig.scenarioClock.advance(10ms);
        QStringList outcomes;
        for (int count = 0; count < 6; ++count)
            outcomes.append(outcomeOf(answer(*widget).last()));
        QCOMPARE(outcomes.join(','), "late,echo x,echo x,echo x,echo x,busy");
    }

    void aLongAnswerIsWholeOnTheWireAndInTheStore()
    {
        Rig rig({.scenarios = "{steps: [{say: '" + QByteArray(999, 'x') + " ', repeat: 1500}]}"});
        const auto widget = rig.widget();
        widget->send(message("x"));
        const QList<Json> frames = answer(*widget);
        QCOMPARE(frames.last()["answer"].string().size(), 1'500'000);
        const auto history = store::readHistory(rig.engine().store().reader(),
                                                frames.first()["conversation_id"].string(), [](auto&) { return true; });
        QCOMPARE(history.size(), 2);
        QVERIFY(history.last().text == frames.last()["answer"].string());
    }

    void aLongAnswerWaitsForASlowDisk()
    {
        QSemaphore disk;
        Rig rig({.scenarios = "{steps: [{wait_ms: 10}, {say: '" + QByteArray(999, 'x') + " ', repeat: 1500}]}"});
        const auto widget = rig.widget();
        widget->send(message("x"));
        widget->take("start");
        rig.settle();
        rig.engine().store().write([&disk](Database&) { disk.acquire(); });
        rig.scenarioClock.advance(10ms);
        // Passes enough for the whole answer to be said.
        for (int pass = 0; pass < 2000; ++pass)
            QCoreApplication::processEvents();
        const qsizetype tokensMeanwhile = widget->unread();
        disk.release();

        QVERIFY(tokensMeanwhile > 0);
        QVERIFY(tokensMeanwhile < 300);
        QCOMPARE(answer(*widget).last()["answer"].string().size(), 1'500'000);
    }

    void longAnswersShareOneAllowance()
    {
        Rig rig({.scenarios = "{steps: [{say: " + QByteArray(100'000, 'x') + ", repeat: 30}]}"});
        const auto outcomeWithin = [&](qsizetype bytes) {
            const server::Admitted admitted{rig.engine().create({}), "default", {}, false, transport::Allowance(bytes)};
            QString outcome;
            const auto answered = [&](const widget::ServerFrame& last) { outcome = widget::frameJson(last).text(); };
            const auto turn = std::make_shared<server::WidgetTurn>(rig.engine(), widget::Message(), admitted,
                                                                   server::WidgetTurn::Outlet{.answer = answered});
            turn->run();
            waitFor([&] { return !outcome.isEmpty(); }, "the answer");
            return outcome;
        };
        QVERIFY(outcomeWithin(3'000'000).size() > 3'000'000);
        QVERIFY(outcomeWithin(2'000'000).contains("too many long answers"));
    }

    void aDeclinedMessageIsNotKept()
    {
        Rig rig({.scenarios = "{steps: [{call: nothing}, {decline: true}]}"});
        const auto widget = rig.widget();
        widget->send(message("x"));
        const QList<Json> frames = answer(*widget);
        QCOMPARE(frames.last(), json("{'type':'error','code':'declined','message':''}"));
        QVERIFY(
            store::readHistory(rig.engine().store().reader(), frames.first()["conversation_id"].string(), [](auto&) {
                return true;
            }).isEmpty());
    }

    void aPasswordThatAWidgetSendsNeverReachesTheAgent()
    {
        Rig rig({.scenarios = reporting("", "read_page", "{}")});
        const auto widget = rig.widget();
        answerBridge(*widget, "[{'id':'a','sensitive':true,'value':'canary'},{'id':'b','value':'kept'}]");
        QCOMPARE(ask(*widget, "x", withPage),
                 "ok " + json("{'elements':[{'id':'a','sensitive':true},{'id':'b','value':'kept'}]}").text());
    }

    void aFieldStaysSensitiveInLaterTurns()
    {
        Rig rig({.scenarios = reporting("", "read_page", "{}")});
        const auto widget = rig.widget();
        answerBridge(*widget, "[{'id':'a','sensitive':true}]");
        ask(*widget, "x", withPage);
        answerBridge(*widget, "[{'id':'a','value':'canary'}]");
        QCOMPARE(ask(*widget, "x", withPage), "ok " + json("{'elements':[{'id':'a'}]}").text());
    }

    void aRunawayPatternFailsTheTurn()
    {
        Rig rig({.scenarios = "{when: '^(a+)+$', steps: [{say: matched}]}"});
        QCOMPARE(ask(*rig.widget(), QString(60, 'a') + '!'), "agent_error");
    }

    void silenceIsNeverAnEmptyScreen_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<int>("deadline");
        QTest::addColumn<QString>("said");
        QTest::newRow("prefetch") << "read" << QByteArray("{'page':{'readable':true}}") << 1500 << "screen unavailable";
        QTest::newRow("action") << "act" << QByteArray("{'page':{'actionable':true}}") << 5000 << "outcome unknown";
    }
    void silenceIsNeverAnEmptyScreen()
    {
        QFETCH(QString, text);
        QFETCH(QByteArray, page);
        QFETCH(int, deadline);
        QFETCH(QString, said);
        Rig rig({.scenarios = reporting("read", "read_page", "{}") + ", " +
                              reporting("act", "do_page_action", "{steps: [{op: fill, target: a}]}")});
        const auto widget = rig.widget();
        widget->send(message(text, page));
        widget->take("start");
        QVERIFY(widget->next().find("req_id"));
        rig.scenarioClock.advance(Millis(deadline - 1));
        QCOMPARE(ask(*rig.widget(), "meanwhile"), "echo meanwhile");
        QCOMPARE(widget->unread(), 0);
        rig.scenarioClock.advance(1ms);
        const QList<Json> rest = answer(*widget);
        QCOMPARE(typesOf(rest), "lang token step done");
        QVERIFY(outcomeOf(rest.last()).startsWith("error") && outcomeOf(rest.last()).contains(said));
    }

    void theBridgeIsCapped()
    {
        Rig rig({.scenarios = "{when: ^many, steps: [" + QByteArray("{call: read_page}, ").repeated(45) +
                              "{say: end}]}, " +
                              reporting("long", "do_page_action",
                                        "{steps: [" + QByteArray("{op: fill, target: a},").repeated(41) + "]}") +
                              ", " + reporting("scroll", "scroll_page", "{direction: down}")});
        const auto widget = rig.widget();
        answerBridge(*widget);
        widget->send(message("many", withPage));
        QCOMPARE(std::ranges::count_if(answer(*widget), [](const Json& frame) { return frame.find("req_id"); }), 40);
        widget->send(message("long", withPage));
        QCOMPARE(typesOf(answer(*widget)), "start page_elements_request lang token step done");
        QCOMPARE(ask(*widget, "scroll", withPage), "error {\"ok\":false}");
        QVERIFY(ask(*widget, "scroll").contains("not available"));
    }

    void submitsAreHeld_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<int>("sent");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* target, const char* page, int sent, const char* outcome) {
            QTest::newRow(name) << QByteArray(target) << QByteArray(page) << sent << outcome;
        };
        row("auto", "send", "'readable':true", 3, "ok");
        row("confirm", "send", "'readable':true,'submit_policy':'confirm'", 1, "ok Send");
        row("unknown word", "send", "'readable':true,'submit_policy':'maybe'", 1, "ok Send");
        row("never", "send", "'readable':true,'submit_policy':'never'", 1, "error");
        row("in a row", "rows[4].pay", "'readable':true,'submit_policy':'confirm'", 1, "ok Pay");
        row("no submit", "help", "'readable':true,'submit_policy':'confirm'", 3, "ok");
        row("a listed label", "drop", "'readable':true,'submit_policy':'confirm'", 1, "ok Delete all");
        row("a listed label under auto", "drop", "'readable':true", 3, "ok");
        row("no manifest", "help", "'submit_policy':'confirm'", 1, "ok help");
    }
    void submitsAreHeld()
    {
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, page);
        QFETCH(int, sent);
        QFETCH(QString, outcome);
        Rig rig({.scenarios = reporting("", "do_page_action",
                                        "{steps: [{op: fill, target: a}, {op: click, target: '" + target +
                                            "'}, {op: fill, target: b}]}"),
                 .site = "widgets: {default: {agent: default, submit_policy: auto, submit_labels: ['^delete']}}"});
        const auto widget = rig.widget();
        answerBridge(*widget,
                     "[{'id':'drop','kind':'button','label':'Delete "
                     "all'},{'id':'help','kind':'link'},{'id':'send','label':'Send','submit':true},{'id':'e7','"
                     "label':'Pay','submit':true,'"
                     "list':'rows','field':'pay'}]");
        widget->send(message("x", "{'page':{'actionable':true," + page + "}}"));
        QCOMPARE(widget->take("page_do")["steps"].items().size(), sent);
        const Json done = widget->take("done");
        const QString held = done["actions"].items().value(0)["label"].string();
        QCOMPARE((outcomeOf(done).section(' ', 0, 0) + ' ' + held).trimmed(), outcome);
        QCOMPARE(done["confirm_strings"].members().size(), held.isEmpty() ? 0 : 4);
    }

    void everyAnswerKeepsItsPlace_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<int>("depth");
        QTest::newRow("behind a page") << QByteArray("{'page':{}}") << 2;
        QTest::newRow("behind none") << QByteArray("{}") << 64;
    }
    void everyAnswerKeepsItsPlace()
    {
        QFETCH(QByteArray, fields);
        QFETCH(int, depth);
        Rig rig({.scenarios = "{when: ^A, steps: [{say: A}, {wait_ms: 10}]}",
                 .site = "widgets: {default: {agent: default}}, limits: {visitor_per_minute: null}"});
        const auto widget = rig.widget();
        widget->send(message("A", fields));
        QStringList expected{"A", "bad_request", "proactive_none"};
        widget->link().send("{");
        widget->send(message("", "{'type':'proactive_tick'}"));
        for (int n = 0; n <= depth; ++n) {
            widget->send(message(QString::number(n)));
            expected.append(n < depth ? QString("echo %1").arg(n) : "busy");
        }
        widget->take("token");
        rig.awaitFrames(depth + 4);
        rig.scenarioClock.advance(10ms);
        for (const QString& outcome : std::as_const(expected))
            QCOMPARE(outcomeOf(answer(*widget).last()), outcome);
    }

    void turnsOfAConversationNeverOverlap()
    {
        Rig rig({.scenarios = "{when: ^slow, steps: [{wait_ms: 10}]}"});
        const auto first = rig.widget();
        const auto second = rig.widget();
        first->send(message("slow"));
        second->send(message("x", "{'conversation_id':'" + first->next()["conversation_id"].string().toUtf8() + "'}"));
        QCOMPARE(ask(*rig.widget(), "meanwhile"), "echo meanwhile");
        QCOMPARE(second->unread(), 0);
        first->link().abort();
        QCOMPARE(outcomeOf(answer(*second).last()), "echo x");
    }
};

DRAWBRIDGE_TEST(WidgetTurnTest)
#include "tst_widgetturn.moc"
