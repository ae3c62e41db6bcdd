#include "lib/base/files/yamlfile.h"
#include "lib/base/files/yamltext.h"
#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "lib/model/workspace/workspace.h"
#include "lib/trace/extract/extract.h"
#include "tests/support/dialogue.h"
#include "tests/support/phrases.h"

using namespace drawbridge;
using namespace drawbridge::lint;
using namespace drawbridge::extract;
using namespace drawbridge::phrases;
using testing::Dialogue;
using testing::json;

namespace {

std::unique_ptr<trace::Recording> recordingOf(const QString& script)
{
    return std::move(*trace::Recording::open(Dialogue(script).record()));
}

Result<workspace::WorkspacePtr> workspaceFrom(const QString& script)
{
    const Result<QByteArray> file = extractScenario(*recordingOf(script), {}, {});
    return file ? workspace::loadWorkspace(testing::writeFile("scenario.yaml", *file)) : file.error();
}

QString wordFor(const Json& frame)
{
    return QString::fromUtf8(frame.compact()).replace(u' ', u'~') + u' ';
}

/// Plays batches against a page, with a reading before and after.
QString play(page::Page& page, const QByteArrayList& batches)
{
    QList<Json> requests{json("{'type':'page_elements_request','req_id':'r'}")};
    for (const QByteArray& steps : batches)
        requests.append(json("{'type':'page_do','req_id':'r','steps':[" + steps + "]}"));
    requests.append(requests.first());
    QString script = "message start ";
    for (const Json& request : requests)
        script += u'<' + wordFor(request) + u'>' + wordFor(page::answer(page, request).value_or(Json()));
    return script;
}

/// Without what a page file made from a manifest cannot repeat.
Json stateOf(const page::Page& page)
{
    QList<widget::Element> elements = page.manifest();
    for (widget::Element& element : elements) {
        element.inView = false;
        element.id = element.row ? QString() : element.id;
    }
    std::ranges::stable_sort(elements, {}, &widget::Element::id);
    return encode(elements);
}

} // namespace

class ExtractTest : public QObject
{
    Q_OBJECT

private slots:
    void aPostedMessageMakesAScenario()
    {
        const QByteArray lines = "{'time':'2027-01-01T00:00:00Z','from':'client','text':'{\\'message\\':\\'hi\\'}',"
                                 "'request':{'method':'POST','url':'http://localhost/message'}}"
                                 "{'time':'2027-01-01T00:00:01Z','from':'server','implied':'done',"
                                 "'text':'{\\'conversation_id\\':\\'c\\',\\'answer\\':\\'Hello\\'}'}";
        const QString path = testing::scratchFolder() + "/recording";
        const QString file = testing::writeFile("posted.jsonl", QByteArray(lines).replace('\'', '"'));
        QVERIFY(trace::importTrace(file, path, trace::Secrets::Mask));
        QVERIFY(extractScenario(**trace::Recording::open(path), {}, {})->contains("say: Hello"));
    }

    void yamlReadsBackAsTheSameValue()
    {
        const Json value = json("{'no':'no','n':'49','t':'true','e':'','z':null,'d':49.10,'big':9007199254740993,'s':'"
                                "a: b # c\\n\\u0443 \\u0007','l':[[],{},[{'a':'~'}],-1]}");
        const auto file = YamlFile::parse(yamlText("A comment", value), "file");
        QVERIFY(file);
        QCOMPARE(file->content(), value);
    }

    void aWidgetConversationBecomesAScript()
    {
        const auto loaded =
            workspaceFrom("message{'message':'Pay~(now)?'} start page_elements_request{'reason':'prefetch'} "
                          "page_elements{'elements':[" +
                          cell("x9", 0) + "]} lang reasoning token token step " + fill("x9", "2") +
                          "page_done page_scroll page_scrolled token done{'sources':[{'title':'T','url':'u'}]} ask "
                          "start error{'code':'declined','message':''}");
        QVERIFY2(loaded, qPrintable(loaded ? QString() : loaded.error().message));
        const workspace::AgentSpec agent = (*loaded)->agents["default"];
        QVERIFY(agent.reasoning);
        QCOMPARE(agent.scenarios[0].when->isFoundIn("pay (now)?"), true);
        QCOMPARE(agent.scenarios[0].when->isFoundIn("Pay now"), false);
        QCOMPARE(encode(agent.scenarios[0].steps),
                 json("[{'lang':'en'},{'think':'Checking the page. "
                      "'},{'say':'HelloHello'},{'call':'do_page_action','args':{'steps':[{'op':'fill','target':'items["
                      "0].qty','value':'2'}]}},{'call':'scroll_page','args':{'target':'contact'}},{'say':'Hello'},{'"
                      "attach':{'sources':[{'title':'T','url':'u'}],'actions':[],'nav_suggestions':[]}}]"));
        QCOMPARE(encode(agent.scenarios[1].steps), json("[{'decline':true}]"));
        QCOMPARE((*loaded)->suggestions.first().text, "Pay (now)?");
    }

    void aResumedSessionBecomesOneScript()
    {
        const QString call = "content_block_start{'content_block':{'type':'tool_use','id':'t','name':'refund','input':{"
                             "'amount':49.10}}} content_block_stop ";
        const QString result = "content_block_start{'index':2,'content_block':{'type':'tool_result','tool_use_id':'t','"
                               "content':'refunded'}} content_block_stop{'index':2} ";
        const QString asked =
            "content_block_start{'index':1,'content_block':{'type':'approval_request','approval_key':'k','actions':[{'"
            "name':'refund'}],'approver':'operator'}} content_block_stop{'index':1} ";
        const auto loaded = workspaceFrom(begun + call + "@2 " + signedIn + "subscribe subscribed #1 message_start " +
                                          call + asked + result + block(3) + ending);
        QVERIFY2(loaded, qPrintable(loaded ? QString() : loaded.error().message));
        QCOMPARE((*loaded)->agents["default"].scenarios.size(), 1);
        QCOMPARE(encode((*loaded)->agents["default"].scenarios[0].steps),
                 json("[{'call':'refund','args':{'amount':49.10}},{'say':'x'}]"));
        QCOMPARE(encode((*loaded)->tools), json("{'refund':{'approval':'operator','result':'refunded'}}"));
    }

    void aSavedPageBehavesAsTheRecordedOne()
    {
        const auto original = decode<page::Description>(
            json("{'sections':[{'id':'s','label':'S','elements':["
                 "{'id':'name','kind':'input','label':'Name','required':true,'value':'007'},{'id':'pin','kind':'input',"
                 "'type':'password','label':'PIN','value':'CANARY'},"
                 "{'id':'title','kind':'input','languages':['en','uk']},{'id':'plan','kind':'select','options':['A','B'"
                 "],'value':'B'},"
                 "{'id':'gift','kind':'checkbox','shows':['note']},{'id':'note','kind':'textarea','hidden':true},"
                 "{'id':'items','kind':'list','values':[{'qty':'1'},{'qty':'2'}],'fields':[{'id':'qty','kind':'input'},"
                 "{'id':'drop','kind':'button','removes_row':true}]},"
                 "{'id':'add','kind':'button','adds_row':'items'},{'id':'ask','kind':'button','shows':['help']},"
                 "{'id':'help','kind':'dialog','hidden':true,'elements':[{'id':'close','kind':'button','hides':['help']"
                 "}]}]}]}"));
        const QByteArrayList batches{"{'op':'check','target':'gift'},{'op':'fill','target':'$new','value':'wrap'}",
                                     "{'op':'click','target':'add'},{'op':'fill','target':'$new','value':'3'}",
                                     "{'op':'click','target':'items[0].drop'}", "{'op':'click','target':'ask'}",
                                     "{'op':'click','target':'close'}"};
        page::Page recorded(*original);
        const QString script = play(recorded, batches);
        QCOMPARE(Dialogue(script).analyse().findings.value(0).message, QString());

        const Result<QByteArray> file = extractPage(*recordingOf(script), std::nullopt, {});
        QVERIFY2(file, qPrintable(file ? QString() : file.error().message));
        QVERIFY(!file->contains("CANARY"));
        page::Page saved(*page::loadDescription(testing::writeFile("page.yaml", *file)));
        QVERIFY(!play(saved, batches).contains("\"ok\":false"));
        QCOMPARE(stateOf(saved), stateOf(recorded));
    }

    void aSavedPageKeepsTypesAndLabelledOptions()
    {
        const QString script =
            "message start" +
            scan("{'id':'day','kind':'input','label':'Day','type':'date','value':'2030-03-09'},"
                 "{'id':'sum','kind':'input','label':'Sum','type':'number','value':'1,000'},"
                 "{'id':'to','kind':'select','label':'To','value':'Other','options':[{'value':'','label':'Choose'},"
                 "{'value':'eu','label':'Other'},{'value':'asia','label':'Other'},'Peru']}");
        const Result<QByteArray> file = extractPage(*recordingOf(script), std::nullopt, {});
        QVERIFY2(file, qPrintable(file ? QString() : file.error().message));
        const page::Page saved(*page::loadDescription(testing::writeFile("page.yaml", *file)));
        const QList<widget::Element> elements = saved.manifest().mid(1);
        QCOMPARE(elements.value(0).type, "date");
        QCOMPARE(elements.value(1).value, widget::FieldValue{"1,000"});
        QCOMPARE(elements.value(2).value, widget::FieldValue{"Other"});
        QCOMPARE(encode(elements.value(2).options),
                 json("[{'value':'','label':'Choose'},{'value':'eu','label':'Other'},'Peru']"));
    }

    void aSavedDropdownHasTheOptionsThatStepsHaveShown()
    {
        const QString script =
            "message start" + scan("{'id':'to','kind':'select','label':'To','value':'Chad'}") + " <" +
            wordFor(json("{'type':'page_do','req_id':'d','steps':[{'op':'select','target':'to','value':'Peru'},"
                         "{'op':'select','target':'to','value':'Mars'}]}")) +
            '>' +
            wordFor(json("{'type':'page_done','req_id':'d','results':[{'ok':true,'value':'Peru'},"
                         "{'ok':false,'reason':'no_such_option','options':['Chad','Fiji']}]}"));
        const Result<QByteArray> file = extractPage(*recordingOf(script), std::nullopt, {});
        QVERIFY2(file, qPrintable(file ? QString() : file.error().message));
        const page::Page saved(*page::loadDescription(testing::writeFile("page.yaml", *file)));
        QCOMPARE(encode(saved.manifest().last().options), json("['Chad','Peru','Fiji']"));
    }

    void proposesADialect_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("dialect");
        const auto row = [](const char* name, const QString& script, const char* dialect) {
            QTest::newRow(name) << script << QByteArray(dialect);
        };
        row("elements", "page_elements{'elements':[{'uid':'a','type':'switch','name':'A','state':{'checked':true}}]}",
            "{'element':{'uid':'id','type':'kind','name':'label','state.checked':'checked'},"
            "'kinds':{'switch':'checkbox'}}");
        row("our names stay",
            "page_elements{'elements':[{'id':'a','kind':'input','label':'A','type':'date','name':'n'}]}", "{}");
        row("ops", "page_do{'steps':[{'op':'type','target':'a','text':'x'}]}",
            "{'step':{'text':'value'},'ops':{'type':'fill'}}");
        row("an op that ticks", "page_do{'steps':[{'op':'set','target':'a','checked':true}]}",
            "{'ops':{'set':'check'}}");
        row("a word for a flag", "page_done{'results':[{'status':'done'},{'status':'failed'}]}",
            "{'result':{'status':{'done':{'ok':true},'failed':{'ok':false}}}}");
        row("the session's names",
            "content_block_start{'content_block':{'type':'approval_request','approvalId':'a','calls':[{'tool':'t'}]}}",
            "{'approval_request':{'calls':'actions'},'requested_action':{'tool':'name'},"
            "'session':{'approvalId':'approval_key'}}");
    }

    void proposesADialect()
    {
        QFETCH(const QString, script);
        QFETCH(const QByteArray, dialect);
        const auto loaded =
            workspace::loadWorkspace(testing::writeFile("d.yaml", *extractDialect(*recordingOf(script), {})));
        QCOMPARE(encode((*loaded)->dialect), json(dialect));
    }

    void aScenarioKeepsOpsHeldActionsAndThePolicy()
    {
        const auto foreign =
            workspaceFrom("message start page_do{'steps':[{'action':'type','ref':'a','text':'x'}]} page_done "
                          "done{'answer':'','actions':[{'type':'click','ref':'send','text':'Pay','held':true}]}");
        QCOMPARE(encode((*foreign)->agents["default"].scenarios[0].steps),
                 json("[{'call':'do_page_action','args':{'steps':[{'op':'type','target':'a','value':'x'}]}},{'attach':{"
                      "'sources':[],'actions':[{'kind':'press','target':'send','label':'Pay','confirm':true}],"
                      "'nav_suggestions':[]}}]"));
        QVERIFY((*foreign)->dialect.speakToWidgets);
        const auto policyOf = [](const auto& loaded) {
            return nameOf((*loaded)->sites[0].widgets["default"].submitPolicy);
        };
        QCOMPARE(policyOf(foreign), "confirm");
        QCOMPARE(policyOf(workspaceFrom("message start page_do{'submit_policy':'never'} page_done done")), "never");
        QCOMPARE(policyOf(workspaceFrom("message start page_do page_done done")), "confirm");
        const QString press = " start page_do{'steps':[{'op':'click','target':'pay'}]} page_done done";
        QCOMPARE(policyOf(workspaceFrom("message{'page':{}}" + press)), "auto");
        QCOMPARE(policyOf(workspaceFrom("message{'page':{'submit_policy':'never'}}" + press)), "never");
    }

    void bracesInAnAnswerStayText()
    {
        const auto loaded = workspaceFrom("message start done{'answer':'Write~{{message}}'}");
        QCOMPARE(encode((*loaded)->agents["default"].scenarios[0].steps.first(2)),
                 json("[{'say':'Write {'},{'say':'{message}}'}]"));
    }

    void aSavedPageKeepsAPasswordSecret_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("by its kind") << "'kind':'password'";
        QTest::newRow("by its type") << "'kind':'input','type':'password'";
        QTest::newRow("by its label") << "'kind':'input','label':'Password'";
        QTest::newRow("by a hint") << "'kind':'input','autocomplete':'current-password'";
    }

    void aSavedPageKeepsAPasswordSecret()
    {
        QFETCH(const QString, members);
        const QString script =
            "message start page_elements_request page_elements{'elements':[{'id':'a'," + members + "}]}";
        QVERIFY(extractPage(*recordingOf(script), {}, {})->contains("sensitive: true"));
    }

    void saysWhyThereIsNothingToSave()
    {
        const auto recording = recordingOf("message start" + scan("{'ref':'a'}"));
        QVERIFY(extractPage(*recording, std::nullopt, {}).error().message.contains("dialect"));
        QVERIFY(extractPage(*recording, 1, {}).error().message.contains("#1 is not a manifest"));
        QVERIFY(extractScenario(*recording, "other", {}).error().message.contains("no conversation other"));
    }
};

DRAWBRIDGE_TEST(ExtractTest)
#include "tst_extract.moc"
