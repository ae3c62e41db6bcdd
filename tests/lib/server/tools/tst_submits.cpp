#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "tests/lib/server/tools/bridgerig.h"

#include <QRandomGenerator>

using namespace drawbridge;
using testing::BridgeRig;
using testing::json;
using widget::SubmitPolicy;

class SubmitsTest : public QObject
{
    Q_OBJECT

    /// Shows these elements, and does nothing for a step.
    static BridgeRig::Widget showing(const QByteArray& elements)
    {
        return [elements](const Json& request) {
            return request.find("steps") ? json("{'results':[]}") : json("{'elements':[" + elements + "]}");
        };
    }

    /// Answers a step's press like a widget that knows nothing of submit_policy.
    static BridgeRig::Widget careless(page::Page& page)
    {
        return [&page](Json request) {
            request.remove("submit_policy");
            return page::answer(page, request).value_or(Json());
        };
    }

    static page::Description shop()
    {
        const Json file = json(
            "{'title':'Shop','url':'https://shop.example','submit_policy':'auto','sections':[{'id':'all','elements':["
            "{'id':'name','kind':'input'},{'id':'gift','kind':'checkbox','shows':['note','wrap']},"
            "{'id':'note','kind':'textarea','hidden':true},{'id':'wrap','kind':'checkbox','hidden':true},"
            "{'id':'items','kind':'list','rows':1,'fields':[{'id':'sku','kind':'input'},"
            "{'id':'drop','kind':'button','label':'Remove','removes_row':true}]},"
            "{'id':'add','kind':'button','label':'Add','adds_row':'items'},"
            "{'id':'next','kind':'button','label':'Next','shows':['pay']},"
            "{'id':'pay','kind':'button','label':'Pay','submit':true,'hidden':true}]}]}");
        return *decode<page::Description>(file, Keys::Strict);
    }

    /// From words such as "click:add fill:$new".
    static Json steps(const QString& words)
    {
        Json::Array all;
        for (const QString& word : words.split(' ')) {
            Json step = Json::Object{{"op", word.section(':', 0, 0)}, {"target", word.section(':', 1)}};
            if (word.startsWith("fill"))
                step.set("value", "text " + QString::number(all.size()));
            all.append(step);
        }
        return all;
    }

    static Json contentOf(const engine::ToolResult& result) { return *Json::parse(result.content.toUtf8()); }

private slots:
    void judgesAStep_data()
    {
        QTest::addColumn<QByteArray>("elements");
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QByteArray>("dialect");
        const auto row = [](const char* name, const QByteArray& elements, const QByteArray& step, const char* outcome,
                            const char* dialect = "{}") {
            QTest::newRow(name) << elements << step << outcome << QByteArray(dialect);
        };
        const QByteArray ours = "{'id':'pay','kind':'button','label':'Pay now','submit':true},"
                                "{'id':'help','kind':'link','label':'Get help'},{'id':'name','kind':'input'},"
                                "{'id':'note','kind':'textarea'},{'id':'gift','kind':'checkbox'}";
        const QByteArray click = "'op':'click','target':'a'";
        for (const char* op : {"click", "Click", "press", "submit", "check", "juggle", "fill", "FILL"})
            row(op, ours, "'op':'" + QByteArray(op) + "','target':'pay'", "held pay");
        row("a submit's label", ours, "'op':'click','target':' pay  NOW'", "held pay");
        row("an id in other case", ours, "'op':'click','target':'PAY'", "held PAY");
        row("a selector", ours, "'op':'click','target':'#pay'", "held #pay");
        row("a link", ours, "'op':'click','target':'help'", "sent help");
        row("a link's label", ours, "'op':'click','target':'get help'", "sent help");
        row("a checkbox", ours, "'op':'check','target':'gift'", "sent gift");
        row("an unknown op on a field", ours, "'op':'type','target':'name','value':'a'", "sent name");
        row("a fill of what was not read", ours, "'op':'fill','target':'$new','value':'a'", "sent $new");
        row("lines in a textarea", ours, "'op':'fill','target':'note','value':'a\\nb'", "sent note");
        row("the word Enter", ours, "'op':'fill','target':'name','value':'Enter'", "sent name");
        row("lines in an input", ours, "'op':'fill','target':'name','value':{'en':'a\\r'}", "blocked");
        row("lines in what was not read", ours, "'op':'fill','target':'other','value':'a\\n'", "blocked");
        row("the key Enter", ours, "'op':'press','target':'name','value':'Enter'", "blocked");
        row("submit on a field", ours, "'op':'requestSubmit','target':'name'", "blocked");

        row("a page with no submit", "{'id':'a','kind':'button'}", click, "sent a");
        row("too many elements",
            QByteArray("{},").repeated(tools::SubmitGuard::maxElements) + "{'id':'a','kind':'button'}", click,
            "held a");
        row("no kind", "{'id':'a'}", click, "held a");
        row("said to be none", "{'id':'a','role':'button','submit':false}", click, "sent a");
        row("an unknown flag", "{'id':'a','kind':'button','sends':true}", click, "held a");
        row("an unknown member beside our flag", ours + ",{'id':'a','kind':'button','rect':[1]}", click, "sent a");
        row("another flag beside ours", ours + ",{'id':'a','kind':'button','isSubmit':true}", click, "held a");
        row("a label element", ours + ",{'id':'a','kind':'label','for':'pay'}", click, "held a");
        row("a flag as text", "{'id':'a','kind':'button','submit':'yes'}", click, "held a");
        row("a flag in other case", "{'id':'a','kind':'button','Submit':true,'submit':false}", click, "held a");
        row("a repeated flag", "{'id':'a','kind':'button','submit':true,'submit':false}", click, "held a");
        row("a type", "{'id':'a','kind':'input','type':'Submit'}", click, "held a");
        row("an inner type", "{'id':'a','kind':'input','attrs':{'type':'submit'}}", click, "held a");
        row("a repeated id", "{'id':'a','submit':true},{'id':'a','kind':'link'}", click, "held a");
        row("a repeated key", "{'id':'a','kind':'link'},{'id':'a','id':'b','submit':true}", click, "held a");

        const char* dialect = "{'element':{'ref':'id','sends':'submit','role':'kind'},'kinds':{'submitter':'button'},"
                              "'ops':{'type':'fill','select':'click'}}";
        row("a dialect's submit", "{'ref':'a','role':'button','sends':true}", click, "held a", dialect);
        row("a dialect's button", "{'ref':'a','role':'button','rect':[1]}", click, "sent a", dialect);
        row("a kind that a dialect flattens", "{'ref':'a','role':'submitter'}", click, "held a", dialect);
        row("a dialect's fill", "", "'op':'type','target':'a'", "sent a", dialect);
        row("a dialect's press", "", "'op':'select','target':'a'", "held a", dialect);
    }
    void judgesAStep()
    {
        QFETCH(QByteArray, elements);
        QFETCH(QByteArray, step);
        QFETCH(QString, outcome);
        QFETCH(QByteArray, dialect);
        for (const SubmitPolicy policy : {SubmitPolicy::Confirm, SubmitPolicy::Never}) {
            BridgeRig rig(policy, showing(elements), *decode<widget::Dialect>(json(dialect)));
            rig.read();
            const engine::ToolResult result = rig.act(json("[{" + step + "}]"));
            QStringList found;
            if (!rig.sent().isEmpty())
                found.append("sent " + rig.sent());
            for (const widget::Action& press : rig.tools.heldPresses())
                found.append("held " + press.target);
            if (!result.ok)
                found.append("blocked");
            const bool isHeldInVain = policy == SubmitPolicy::Never && outcome.startsWith("held");
            QCOMPARE(found.join(", "), isHeldInVain ? "blocked" : outcome);
        }
    }

    void splitsWhereATargetIsUnknown_data()
    {
        QTest::addColumn<QString>("batch");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("held");
        const auto row = [](const char* name, const char* batch, const char* sent, const char* held = "") {
            QTest::newRow(name) << batch << sent << held;
        };
        row("nothing unknown", "fill:name click:add fill:$new check:gift", "name add $new gift");
        row("a new submit", "click:next click:$new fill:name", "next", "pay");
        row("a revealed submit", "fill:name click:next click:pay", "name next", "pay");
        row("a new checkbox", "check:gift check:$new.1 fill:name", "gift | wrap name");
        row("a revealed checkbox", "check:gift check:wrap", "gift | wrap");
        row("only the latest step counts", "check:gift click:next click:$new", "gift | next", "pay");
        row("a fill after the split", "check:gift check:wrap fill:$new", "gift | wrap | note");
        row("nothing new", "fill:name click:$new", "name");
    }
    void splitsWhereATargetIsUnknown()
    {
        QFETCH(QString, batch);
        QFETCH(QString, sent);
        QFETCH(QString, held);
        page::Page page(shop());
        BridgeRig rig(SubmitPolicy::Confirm, careless(page));
        rig.read();
        const Json result = contentOf(rig.act(steps(batch)));
        QCOMPARE(rig.sent(), sent);
        QCOMPARE(result["held"]["target"].string(), held);
        QCOMPARE(result["plannedSteps"], Json(batch.count(':')));
    }

    /// No submit is pressed, and where none is aimed at, the agent cannot tell that its batch was split.
    void aSplitBatchSaysWhatTheWholeWould()
    {
        const QStringList words = QString("fill:name click:gift click:gift click:add click:add click:next fill:$new "
                                          "click:$new.1 click:$new check:wrap fill:note click:pay fill:items[1].sku "
                                          "click:items[0].drop")
                                      .split(' ');
        // The row of an added element is as its part saw it, and so is whether it was in view.
        const auto comparable = [](Json reply) {
            for (const char* key : {"added", "removed"}) {
                QStringList elements;
                for (const Json& element : reply[key].items()) {
                    const bool isAdded = key == QByteArray("added");
                    elements.append(element["id"].string() + (isAdded ? element["checked"].text() : QString()));
                }
                elements.sort();
                reply.set(key, elements.join(' '));
            }
            return reply;
        };
        QRandomGenerator random(5);
        int split = 0;
        for (int round = 0; round < 600; ++round) {
            QStringList batch;
            for (int count = random.bounded(2, 7); count > 0; --count)
                batch.append(words[random.bounded(words.size())]);
            page::Page whole(shop());
            page::Page guarded(shop());
            BridgeRig free(SubmitPolicy::Auto, careless(whole));
            BridgeRig rig(SubmitPolicy::Confirm, careless(guarded));
            rig.read();
            const Json wanted = contentOf(free.act(steps(batch.join(' '))));
            const Json found = contentOf(rig.act(steps(batch.join(' '))));
            QVERIFY2(!found["pressed"].items().contains(Json("Pay")), qPrintable(batch.join(' ')));
            if (found.find("held") || found.find("note")) {
                const bool wouldHaveRun =
                    wanted["stoppedAt"].isNull() && !wanted["pressed"].items().contains(Json("Pay"));
                QVERIFY2(!wouldHaveRun, qPrintable(batch.join(' ')));
                continue;
            }
            split += rig.sent().contains('|');
            QVERIFY2(comparable(found) == comparable(wanted),
                     qPrintable(batch.join(' ') + '\n' + found.text() + '\n' + wanted.text()));
        }
        QVERIFY(split > 50);
    }

    void readsThePageAgainWhenChangesAreUnlisted()
    {
        bool pressed = false;
        BridgeRig rig(SubmitPolicy::Confirm, [&](const Json& request) {
            if (request.find("steps")) {
                pressed = true;
                return json("{'results':[{'ok':true}],'added':[],'addedTotal':30}");
            }
            return json(pressed ? "{'elements':[{'id':'late','kind':'link'}]}"
                                : "{'elements':[{'id':'more','kind':'link'}]}");
        });
        rig.read();
        QVERIFY(rig.act(steps("click:more click:late")).ok);
        QCOMPARE(rig.sent(), "more | late");
    }

    void theTotalsOfASplitBatchAreRightOrLeftOut_data()
    {
        QTest::addColumn<int>("eachAdds");
        QTest::addColumn<Json>("addedTotal");
        QTest::addColumn<Json>("removedTotal");
        QTest::newRow("each part lists all") << 15 << Json(15) << Json(0);
        QTest::newRow("some are not listed") << 30 << Json() << Json();
    }
    /// Two presses add elements, and a third removes what the second added.
    void theTotalsOfASplitBatchAreRightOrLeftOut()
    {
        QFETCH(int, eachAdds);
        BridgeRig rig(SubmitPolicy::Confirm, [&](const Json& request) {
            if (!request.find("steps"))
                return json("{'elements':[{'id':'a','kind':'link'}]}");
            const QString target = request.atPath("steps.0.target").string();
            Json::Array changed;
            for (int index = 0; index < std::min(eachAdds, widget::maxListedChanges); ++index) {
                const QString id = (target == u"a" ? "b" : "c") + QString::number(index);
                changed.append(Json(Json::Object{{"id", id}, {"kind", "link"}}));
            }
            const QString key = target == u"c0" ? "removed" : "added";
            Json reply = json("{'results':[{'ok':true}],'added':[],'removed':[],'addedTotal':0,'removedTotal':0}");
            reply.set(key, changed);
            reply.set(key + "Total", eachAdds);
            return reply;
        });
        rig.read();
        const Json result = contentOf(rig.act(steps("click:a click:b0 click:c0")));
        QCOMPARE(rig.sent(), "a | b0 | c0");
        QTEST(result["addedTotal"], "addedTotal");
        QTEST(result["removedTotal"], "removedTotal");
        QCOMPARE(result["uncountedChanges"].isString(), result["addedTotal"].isNull());
    }

    void aHarmlessPressPassesOnceThePolicyHasTightened()
    {
        page::Page page(shop());
        BridgeRig rig(SubmitPolicy::Auto, careless(page));
        rig.read();
        rig.tools.tighten(SubmitPolicy::Never);
        QVERIFY(rig.act(steps("click:add")).ok);
        QCOMPARE(rig.sent(), "add");
    }

    void aPressIsNotCalledHeldOnceThePolicyIsNever()
    {
        page::Page page(shop());
        BridgeRig rig(SubmitPolicy::Confirm, [&](const Json& request) {
            if (request.find("steps"))
                rig.tools.tighten(SubmitPolicy::Never);
            return careless(page)(request);
        });
        rig.read();
        const engine::ToolResult result = rig.act(steps("click:next click:pay"));
        QVERIFY(!result.ok);
        QCOMPARE(contentOf(result)["blocked"]["target"].string(), "pay");
        QVERIFY(rig.tools.heldPresses().isEmpty());
    }

    void tellsWhatWasDoneBeforeTheLastExchange()
    {
        page::Page page(shop());
        BridgeRig rig(SubmitPolicy::Confirm, careless(page));
        for (int count = 1; count < widget::maxExchangesPerTurn; ++count)
            rig.read();
        const engine::ToolResult result = rig.act(steps("check:gift check:wrap"));
        QCOMPARE(rig.sent(), "gift");
        QVERIFY(!result.ok && !result.outcomeUnknown);
        QCOMPARE(contentOf(result)["stoppedAt"], Json(1));
        QCOMPARE(contentOf(result)["results"], json("[{'ok':true,'target':'gift'}]"));
        QVERIFY(contentOf(result)["error"].string().contains("40 exchanges"));
    }

    void tellsWhatWasDoneBeforeThePageFellSilent()
    {
        page::Page page(shop());
        BridgeRig rig(SubmitPolicy::Confirm, [&](const Json& request) {
            return request.text().contains("wrap") ? Json() : careless(page)(request);
        });
        rig.read();
        const engine::ToolResult result = rig.act(steps("check:gift check:wrap"));
        QVERIFY(!result.ok && result.outcomeUnknown && result.content.contains("outcome unknown"));
        QCOMPARE(contentOf(result)["results"].items().size(), 1);
    }
};

DRAWBRIDGE_TEST(SubmitsTest)
#include "tst_submits.moc"
