#include "tests/lib/server/agents/modelrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::testing::models;

namespace {

QByteArray noted()
{
    return says("openai", "ok");
}

std::function<bool(const Json&)> anyWith(const QString& text)
{
    return [text](const Json& request) { return request.text().contains(text); };
}

std::function<bool(const Json&)> anyOver(qsizetype characters)
{
    return [characters](const Json& request) { return request.text().size() > characters; };
}

QString image(const QString& base64)
{
    return "data:image/png;base64," + base64;
}

} // namespace

/// Each model here refuses every request that has what it objects to, as a real one does.
class RecoveryTest : public QObject
{
    Q_OBJECT
private slots:
    void aConversationOutlivesAnyWayToSayTooLong_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("refusal");
        const auto row = [](const char* name, const QByteArray& refusal, const char* kind = "openai") {
            QTest::newRow(name) << QByteArray(kind) << refusal;
        };
        row("beyond the rate", "429 {'error':{'message':'Request too large for m on tokens per min (TPM)'}}");
        row("beyond the credit", "402 {'error':{'message':'Prompt tokens limit exceeded: 9 > 8'}}");
        row("after the role", stream({chunk("{'role':'assistant','content':''}"), "{'error':'context window'}"}));
        row("in unknown words in a stream", stream({"{'error':{'code':400,'message':'No.'}}"}));
        row("under its own key", stream({"{'error_message':'maximum context length'}", "[DONE]"}));
        row("by saying nothing", stream({chunk("{}", "'stop'"), "[DONE]"}));
        row("after the message's start",
            claude({"{'type':'thinking','thinking':''}"}, "") +
                stream({"{'type':'error','error':{'message':'prompt is too long'}}"}),
            "anthropic");
    }
    void aConversationOutlivesAnyWayToSayTooLong()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, refusal);
        ModelRig model(kind, {says(kind, "ok")});
        model.refuses = anyOver(25'000);
        model.refusal = refusal;
        ModelSession session(model);
        for (const char letter : {'a', 'b', 'c', 'd'})
            QCOMPARE(session.say(QString(9000, letter)), "text:ok");
        QVERIFY(model.requests.last().text().contains("ccc"));
        QCOMPARE(model.requests.last()["messages"].items().last()["role"].string(), "user");
    }

    void anOrdinaryRateLimitCostsNoTurn()
    {
        const QByteArray limit = "429 {'error':'Rate limit: the number of tokens is over your token limit'}";
        ModelRig model("openai", {noted(), limit, noted()});
        model.rig.realClock.setRate(1);
        ModelSession session(model);
        session.say("first");
        QCOMPARE(session.say("second"), "text:ok");
        QVERIFY(model.requests.last().text().contains("first"));
    }

    void aBusyModelIsAskedAgainUntilItsFirstWord_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("firstAnswer");
        QTest::addColumn<QString>("heard");
        const auto row = [](const char* name, const char* kind, const QByteArray& firstAnswer, const char* heard) {
            QTest::newRow(name) << QByteArray(kind) << firstAnswer << heard;
        };
        const QByteArray overloaded = stream({"{'type':'error','error':{'type':'overloaded_error','message':'No.'}}"});
        row("by its words", "anthropic", overloaded, "text:ok");
        row("by its code", "openai", stream({"{'error':{'code':429,'message':'No.'}}"}), "text:ok");
        row("after a word", "anthropic", claudeSays("hi", "") + overloaded, "terminal_error:agent_error");
        row("not busy", "openai", stream({"{'error':{'message':'No.'}}"}), "terminal_error:agent_error");
    }
    void aBusyModelIsAskedAgainUntilItsFirstWord()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, firstAnswer);
        QFETCH(QString, heard);
        ModelRig model(kind, {firstAnswer, says(kind, "ok")});
        model.rig.realClock.setRate(20);
        ModelSession session(model);
        QCOMPARE(session.say("Hello"), heard);
    }

    void aPassingFaultLeavesNoMark_data()
    {
        QTest::addColumn<QByteArray>("fault");
        QTest::newRow("a proxy's 404") << QByteArray("404 File not found.");
        QTest::newRow("a firewall") << QByteArray("403 <html>");
        QTest::newRow("a flagged key") << QByteArray("403 {'error':'The API key SHOWN was flagged'}");
        QTest::newRow("a 500 that names a field") << QByteArray("500 {'error':'cannot log stream_options'}");
        QTest::newRow("an empty reply") << stream({"[DONE]"});
    }
    void aPassingFaultLeavesNoMark()
    {
        QFETCH(QByteArray, fault);
        ModelRig model("openai", {noted(), "401", fault, noted()});
        ModelSession session(model);
        session.say(QString(9000, 'a'), {image("GOOD")});
        session.say("unanswered");
        session.say("third");
        QCOMPARE(session.say("fourth"), "text:ok");
        QVERIFY(!session.everythingHeard().contains("SHOWN"));
        for (const char* kept : {"GOOD", "unanswered", "stream_options"})
            QVERIFY2(model.requests.last().text().contains(kept), kept);
        QVERIFY(model.requests.at(3).text().contains("GOOD"));
    }

    void aModelThatHasReadThePromptMaySayNothing()
    {
        ModelRig model("openai", {noted(), stream({"{'choices':[],'usage':{'prompt_tokens':9}}", "[DONE]"})});
        ModelSession session(model);
        session.say(QString(9000, 'a'));
        session.say("Thanks.");
        QCOMPARE(model.requests.size(), 2);
    }

    void aFlaggedQuestionIsNotAskedAgain()
    {
        ModelRig model("openai", {noted()});
        model.refuses = anyWith("RUDE");
        model.refusal = "403 {'error':{'message':'Your input was flagged'}}";
        ModelSession session(model);
        QCOMPARE(session.say("RUDE"), "terminal_error:agent_error");
        QVERIFY(session.everythingHeard().contains("was flagged"));
        QCOMPARE(session.say("Sorry"), "text:ok");
    }

    void onlyTheFileToBlameIsLeftOut_data()
    {
        QTest::addColumn<QByteArray>("refusal");
        QTest::addColumn<QString>("second");
        const auto row = [](const char* name, const QByteArray& refusal, const QString& second) {
            QTest::newRow(name) << refusal << second;
        };
        row("no model takes it", "404 {'error':'No endpoints found that support image input'}", image("TORN"));
        row("too large for a proxy", "413 <html>", image(QString("TORN").repeated(9000)));
    }
    void onlyTheFileToBlameIsLeftOut()
    {
        QFETCH(QByteArray, refusal);
        QFETCH(QString, second);
        ModelRig model("openai", {noted()});
        model.refuses = anyWith("TORN");
        model.refusal = refusal;
        ModelSession session(model);
        session.say("I am Ada", {image("GOOD")});
        QCOMPARE(session.say("Look", {second}), "text:ok");
        QVERIFY(model.requests.last().text().contains("Ada"));
        QVERIFY(model.requests.last().text().contains("GOOD"));
    }

    void aRefusedPdfLeavesTheImageBesideIt()
    {
        ModelRig model("openai", {noted()});
        model.refuses = anyWith("file_data");
        model.refusal = "400 {'error':'Unsupported part of type file'}";
        QCOMPARE(ModelSession(model).say("x", {image("GOOD"), "data:application/pdf,%25PDF-1.4"}), "text:ok");
        QVERIFY(model.requests.last().text().contains("GOOD"));
    }

    void aLimitOnImagesKeepsTheNewest()
    {
        ModelRig model("openai", {noted()});
        model.refuses = [](const Json& request) { return request.text().count("base64,") > 1; };
        model.refusal = "400 {'error':'At most 1 image(s) may be provided in one request.'}";
        ModelSession session(model);
        for (const char* photo : {"PIC1", "PIC2", "PIC3"}) {
            QCOMPARE(session.say("Look", {image(photo)}), "text:ok");
            QVERIFY(model.requests.last().text().contains(photo));
        }
    }

    void aFileIsTypedByItsContent_data()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("another image") << "image/png";
        QTest::newRow("bytes") << "application/octet-stream";
    }
    void aFileIsTypedByItsContent()
    {
        QFETCH(QString, type);
        ModelRig model("openai", {noted()});
        const QByteArray jpeg = QByteArray::fromBase64("/9j/4AAQSkZJRgABAQ==") + "made from %PDF-1.4";
        ModelSession(model).say("x", {"data:" + type + ";base64," + jpeg.toBase64()});
        QVERIFY(model.requests.last().text().contains("data:image/jpeg;base64,/9j/"));
    }

    void anEarlierLongFileIsCutBeforeAnyTurnGoes_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("when it is refused") << QByteArray();
        QTest::newRow("in a window that is set") << QByteArray("context_tokens: 8000");
    }
    void anEarlierLongFileIsCutBeforeAnyTurnGoes()
    {
        QFETCH(QByteArray, keys);
        ModelRig model("openai", {noted()}, keys);
        model.refuses = anyOver(30'000);
        model.refusal = "400 {'error':'maximum context length'}";
        ModelSession session(model);
        session.say("I am Ada");
        session.say("Read", {"data:," + QString(60'000, 'x')});
        session.say("What is in it?");
        model.requests.clear();
        QCOMPARE(session.say("Who am I?"), "text:ok");
        QCOMPARE(model.requests.size(), 1);
        QVERIFY(model.requests.last().text().contains("Ada"));
        QVERIFY(model.requests.last().text().contains("xxx"));
    }

    void aQuirkIsLearntFromOneRefusal_data()
    {
        using Check = std::function<bool(const Json&)>;
        QTest::addColumn<Check>("refuses");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const Check& refuses, const char* words) {
            QTest::newRow(name) << refuses << QByteArray(words);
        };
        const auto lacksReasoning = [](const Json& request) {
            return std::ranges::any_of(request["messages"].items(), [](const Json& message) {
                return message["role"].string() == "assistant" && !message.find("reasoning_content");
            });
        };
        row("needs reasoning", lacksReasoning, "The reasoning_content in the thinking mode must be passed back");
        row("misses reasoning", lacksReasoning, "unknown_error: Missing reasoning_content field");
        row("refuses reasoning", anyWith("reasoning_content"), "property reasoning_content is unsupported");
        row("short ids", anyWith("call_1"), "Tool call id was call_1 but must be a-z, A-Z, 0-9, with a length of 9");
        row("the limit's name", anyWith("max_tokens"), "Unsupported parameter. Use max_completion_tokens instead.");
        row("no usage", anyWith("stream_options"), "stream_options: Extra inputs are not permitted");
    }
    void aQuirkIsLearntFromOneRefusal()
    {
        QFETCH(std::function<bool(const Json&)>, refuses);
        QFETCH(QByteArray, words);
        const QByteArray calls =
            stream({chunk("{'reasoning_content':'Hm.'}"),
                    chunk("{'tool_calls':[{'id':'call_1','function':{'name':'a_b_2e7336'}}]}"), "[DONE]"});
        ModelRig model("openai", {calls, noted(), calls, noted(), calls, noted()}, "max_tokens: 99");
        model.refuses = refuses;
        model.refusal = "400 {'error':'" + words + "'}";
        ModelSession session(model);
        for (const char* question : {"Mugs?", "Cups?", "Plates?"})
            QCOMPARE(session.say(question), "text:ok");
        QCOMPARE(model.requests.size(), 7);
        QVERIFY(model.requests.last().text().contains("Mugs?"));
    }

    void anAnsweredTurnThatIsRefusedGoesInTheEnd()
    {
        ModelRig model("openai", {noted()});
        ModelSession session(model);
        session.say("ODD");
        model.refuses = anyWith("ODD");
        model.refusal = "400";
        QCOMPARE(session.say("second"), "terminal_error:agent_error");
        QCOMPARE(session.say("third"), "text:ok");
        QCOMPARE(session.say("fourth"), "text:ok");
        QVERIFY(model.requests.last().text().contains("third"));
    }

    void aSignatureThatWasLeftOutByMistakeComesBack()
    {
        const QByteArray calls =
            stream({chunk("{'tool_calls':[{'id':'1','seal':'SEAL','function':{'name':'a_b_2e7336'}}]}"), "[DONE]"});
        ModelRig model("openai",
                       {noted(), calls, "400", "400 {'error':'missing a thought_signature'}", "400", noted()});
        ModelSession session(model);
        session.say(QString(9000, 'a'));
        QCOMPARE(session.say("Mugs?"), "text:ok");
        QVERIFY(model.requests.last().text().contains("SEAL"));
    }
};

DRAWBRIDGE_TEST(RecoveryTest)
#include "tst_recovery.moc"
