#include "tests/lib/server/agents/modelrig.h"
#include "tests/support/rawsocket.h"

#include <QRegularExpression>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::testing::models;

class ProvidersTest : public QObject
{
    Q_OBJECT
private slots:
    void aReusedIdIsReplaced_data() { addBothApis(); }
    void aReusedIdIsReplaced()
    {
        QFETCH(QByteArray, kind);
        ModelRig model(kind, {callsAtOnce(kind), says(kind, "a"), callsAtOnce(kind), says(kind, "b")});
        ModelSession session(model);
        QCOMPARE(session.say("one"), "text:a");
        QCOMPARE(session.say("two"), "text:b");
        const Json sent = model.requests.last()["messages"];
        const bool isOpenAi = kind == "openai";
        QCOMPARE(sent.atPath(isOpenAi ? "2.tool_calls.0.id" : "1.content.0.id").string(), "1");
        const Json second = sent.atPath(isOpenAi ? "6.tool_calls.0.id" : "5.content.0.id");
        QCOMPARE(second.string().size(), 9);
        QCOMPARE(sent.atPath(isOpenAi ? "7.tool_call_id" : "6.content.0.tool_use_id"), second);
    }

    void noPartIsEmpty_data() { addBothApis(); }
    void noPartIsEmpty()
    {
        QFETCH(QByteArray, kind);
        ModelRig model(kind, {callsAtOnce(kind), says(kind, " "), says(kind, "b")});
        ModelSession session(model);
        session.say("one");
        QCOMPARE(session.say("two"), "text:b");
        QVERIFY(!model.requests.last().text().contains(QRegularExpression("\"(text|content)\":(\" *\"|\\[\\])")));
    }

    void aRefusedFileIsNotSentAgain_data()
    {
        QTest::addColumn<QByteArray>("refusal");
        QTest::newRow("named") << QByteArray("400 {'error':{'message':'Could not process image'}}");
        QTest::newRow("not named") << QByteArray("400");
        QTest::newRow("by status") << QByteArray("415");
        QTest::newRow("as a server's fault") << QByteArray("500 {'error':'image input is not supported'}");
    }
    void aRefusedFileIsNotSentAgain()
    {
        QFETCH(QByteArray, refusal);
        ModelRig model("openai", {says("openai", "a"), refusal, says("openai", "b")});
        ModelSession session(model);
        session.say("one", {"data:image/png;base64,GOOD"});
        QCOMPARE(session.say("two", {"data:image/png;base64,TORN"}), "text:b");
        QCOMPARE(session.say("three"), "text:b");
        QCOMPARE(model.requests.size(), 4);
        for (const Json& sent : model.requests.sliced(2)) {
            QVERIFY(sent.text().contains("GOOD"));
            QVERIFY(!sent.text().contains("TORN"));
            QVERIFY(sent.text().contains("This file is left out"));
        }
    }

    void anOverflowDropsOldTurns_data()
    {
        QTest::addColumn<QByteArray>("refusal");
        QTest::newRow("code") << QByteArray("400 {'error':{'code':'context_length_exceeded'}}");
        QTest::newRow("words") << QByteArray("400 {'error':{'message':'prompt is too long: 9 > 8'}}");
        QTest::newRow("status") << QByteArray("413");
        QTest::newRow("in the stream") << stream({"{'error':{'message':'exceeds the available context size'}}"});
    }
    void anOverflowDropsOldTurns()
    {
        QFETCH(QByteArray, refusal);
        const QByteArray noted = says("openai", "ok");
        ModelRig model("openai", {noted, noted, refusal, noted});
        ModelSession session(model);
        for (const char* text : {"oldest", "newer", "third", "fourth"})
            QCOMPARE(session.say(text), "text:ok");
        QCOMPARE(model.requests.size(), 5);
        for (const Json& sent : model.requests.sliced(3))
            QCOMPARE(sent.atPath("messages.1.content").string(), "newer");
    }

    void anOverflowCutsALongFile()
    {
        ModelRig model("openai", {"413", says("openai", "ok")});
        QCOMPARE(ModelSession(model).say("read", {"data:," + QString(9000, 'x')}), "text:ok");
        QVERIFY(model.requests.last().text().contains("[cut: 4500 more characters]\\n</attachment>"));
    }

    void aRefusedQuestionDoesNotSpoilTheNext_data()
    {
        QTest::addColumn<QByteArrayList>("refusals");
        QTest::newRow("filtered") << QByteArrayList(2, "400");
        QTest::newRow("too long") << QByteArrayList(3, "413");
    }
    void aRefusedQuestionDoesNotSpoilTheNext()
    {
        QFETCH(QByteArrayList, refusals);
        const QByteArray noted = says("openai", "ok");
        ModelRig model("openai", QByteArrayList{noted} + refusals + QByteArrayList{noted});
        ModelSession session(model);
        session.say("harmless");
        QCOMPARE(session.say(QString("filtered").repeated(100)), "terminal_error:agent_error");
        QCOMPARE(session.say("third"), "text:ok");
        QCOMPARE(session.say("fourth"), "text:ok");
        QVERIFY(model.requests.last().text().contains("harmless"));
        QVERIFY(!model.requests.last().text().contains("filtered"));
    }

    void theWindowCanBeSet()
    {
        ModelRig model("openai", {says("openai", "ok")}, "context_tokens: 2000");
        ModelSession session(model);
        for (const char letter : {'a', 'b', 'c'})
            session.say(QString(1500, letter));
        QCOMPARE(model.requests.last().atPath("messages.1.content").string(), QString(1500, 'b'));
    }

    void aProvidersFieldsGoBackUnlessItRefusesThem()
    {
        const QByteArray details = "'reasoning_details':[{'type':'t','index':0,'text':'ha'}]";
        const QByteArray reply = stream(
            {chunk("{'reasoning_content':'ha'," + details + "}"), chunk("{'reasoning_content':'ha'," + details + "}"),
             chunk("{'tool_calls':[{'id':'1','extra':{'signature':'s'},'function':{'name':'a_b_2e7336'}}]}"),
             "[DONE]"});
        ModelRig model("openai", {reply, "422", says("openai", "ok")});
        QCOMPARE(ModelSession(model).say("x"), "text:ok");
        const Json sent = model.requests.at(1).atPath("messages.2");
        QCOMPARE(sent["reasoning_content"].string(), "haha");
        QCOMPARE(sent["reasoning_details"], json("[{'type':'t','index':0,'text':'haha'}]"));
        QCOMPARE(sent.atPath("tool_calls.0.extra.signature").string(), "s");
        QVERIFY(!model.requests.last().text().contains("haha"));
    }

    void aBlocksUnknownFieldsGoBack()
    {
        const QByteArray reply =
            claude({"{'type':'text','text':'a','mark':1}", "{'type':'citations_delta','citation':{'n':2}}",
                    "{'type':'seal_delta','seal':'s'}", "{'type':'tool_use','id':'1','name':'a_b_2e7336','input':{}}"},
                   "tool_use");
        ModelRig model("anthropic", {reply, claudeSays("ok")});
        ModelSession(model).say("x");
        QCOMPARE(model.requests.last().atPath("messages.1.content.0"),
                 json("{'type':'text','text':'a','mark':1,'seal':'s','citations':[{'n':2}]}"));
    }

    void anthropicIsAskedToCacheUnlessItRefuses()
    {
        ModelRig model("anthropic", {claudeSays("a"), "400 {'error':'unknown field cache_control'}", claudeSays("b")});
        ModelSession session(model);
        session.say("one");
        QCOMPARE(session.say("two"), "text:b");
        for (const char* marked : {"tools.1", "messages.1.content.0", "messages.2.content.0"})
            QCOMPARE(model.requests.at(1).atPath(marked)["cache_control"], json("{'type':'ephemeral'}"));
        QCOMPARE(model.requests.at(1).text().count("cache_control"), 3);
        QVERIFY(!model.requests.last().text().contains("cache_control"));
    }

    void aBaseUrlKeepsItsQuery()
    {
        ModelRig model("openai", {"404 Cannot POST /a?key=canary%2B"}, {}, "/a%2Fb/?key=canary%2B");
        ModelSession session(model);
        session.say("x");
        QCOMPARE(model.target, "/a%2Fb/chat/completions?key=canary%2B");
        QVERIFY(!session.everythingHeard().contains("canary"));
    }

    void anErrorsOwnWordsAreShown_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("array") << QByteArray("[{'error':{'message':'No such model'}}]");
        QTest::newRow("beside a label") << QByteArray("{'error':'Not Found','message':'No such model'}");
        QTest::newRow("detail") << QByteArray("{'detail':[{'msg':'No such model'}]}");
        QTest::newRow("passed on") << QByteArray("{'error':{'message':'Failed','metadata':{'raw':'No such model'}}}");
        QTest::newRow("Amazon's") << QByteArray("{'Message':'No such model'}");
        QTest::newRow("a problem's title") << QByteArray("{'type':'about:blank','title':'No such model'}");
        QTest::newRow("plain") << QByteArray("No such model\n");
    }
    void anErrorsOwnWordsAreShown()
    {
        QFETCH(QByteArray, body);
        ModelRig model("openai", {QByteArray("404 " + body)});
        ModelSession session(model);
        session.say("x");
        QVERIFY(session.everythingHeard().contains("No such model"));
    }

    void anErrorThatComesAsASuccessIsShown()
    {
        ModelRig model("openai", {"200 {'error':'Unexpected endpoint'}"});
        ModelSession session(model);
        QCOMPARE(session.say("x"), "terminal_error:agent_error");
        QVERIFY(session.everythingHeard().contains("Unexpected endpoint"));
    }

    void aPrivateAuthorityIsTrustedOnlyWhenNamed_data()
    {
        QTest::addColumn<QString>("caFile");
        QTest::addColumn<QString>("block");
        const auto row = [](const char* name, const QString& caFile, const QString& block) {
            QTest::newRow(name) << caFile << block;
        };
        row("named", loopbackCertificate().certificate, "text:ok");
        row("not named", "", "terminal_error:agent_error");
        row("missing", "nowhere.pem", "terminal_error:agent_error");
    }
    void aPrivateAuthorityIsTrustedOnlyWhenNamed()
    {
        QFETCH(QString, caFile);
        QFETCH(QString, block);
        ModelRig model("openai", {says("openai", "ok")}, "ca_file: '" + caFile.toUtf8() + "'", {},
                       {.tls = loopbackCertificate()});
        model.rig.realClock.setRate(4);
        QCOMPARE(ModelSession(model).say("x"), block);
    }

    void filesAreDecodedOrFail_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* url, const char* text) {
            QTest::newRow(name) << url << text;
        };
        row("windows-1251", "data:text/plain;charset=windows-1251,%CA%E8%BF%E2", "Київ");
        row("quoted", "data:text/csv; Charset=\"ISO-8859-1\",caf%E9", "café");
        row("no type", "data:;charset=utf-16be,%00h%00i", "hi");
        row("byte order mark", "data:text/plain,%FF%FEh%00i%00", "hi");
        row("no charset", "data:text/plain,caf%E9", "");
        row("an archive", "data:application/zip,PK%03%04%00", "");
        row("a web page called a PDF", "data:application/pdf,<html><body>Sign in", "");
        row("an empty image", "data:image/png;base64,", "");
    }
    void filesAreDecodedOrFail()
    {
        QFETCH(QString, url);
        QFETCH(QString, text);
        ModelRig model("openai", {says("openai", "ok")});
        ModelSession session(model);
        QCOMPARE(session.say("x", {url}), "text:ok");
        QVERIFY(session.blocks.first().endsWith(text.isEmpty() ? "failed" : "completed"));
        const QString sent = model.requests.last().atPath("messages.1.content").string();
        QVERIFY2(sent.endsWith(text.isEmpty() ? QString("x") : QString('\n' + text + "\n</attachment>")),
                 qPrintable(sent));
    }
};

DRAWBRIDGE_TEST(ProvidersTest)
#include "tst_providers.moc"
