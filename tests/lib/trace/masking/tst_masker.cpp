#include "lib/trace/masking/masker.h"
#include "tests/support/entries.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::trace;

class MaskerTest : public QObject
{
    Q_OBJECT

    static QByteArray through(Masker& masker, const QByteArray& frame, ConnectionId connection = 1)
    {
        return masker.masked({.connection = connection, .from = Side::Server, .data = frame}).data.toByteArray();
    }

    static QByteArray blockStart(const QByteArray& session, const QByteArray& block = "{'type':'tool_use'}")
    {
        return testing::quoted("{'type':'content_block_start','session_id':'" + session + "','content_block':" + block +
                               '}');
    }

    static QByteArray inputDelta(const QString& session, const QString& piece)
    {
        const Json delta = Json::Object{{"type", "input_json_delta"}, {"partial_json", piece}};
        return Json(Json::Object{{"type", "content_block_delta"}, {"session_id", session}, {"delta", delta}}).compact();
    }

    static QString pieceOf(const QByteArray& frame) { return (*Json::parse(frame))["delta"]["partial_json"].string(); }

private slots:
    void masksEveryStepOfARequestUntilItHasShownThePage()
    {
        Masker masker(Secrets::Mask);
        const QByteArray opening = Opening{.method = "GET"}.data();
        masker.masked({.connection = 1, .kind = EntryKind::Open, .data = opening});
        const QByteArray batch = testing::quoted("{'type':'page_do','steps':[{'target':'e7','value':'Olena'}]}");
        QCOMPARE(through(masker, batch), QByteArray(batch).replace("Olena", "***"));
        through(masker, testing::quoted("{'type':'page_elements','elements':[{'id':'e7'}]}"));
        QCOMPARE(through(masker, batch), batch);
    }

    /// In each row SECRET is what must go, and nothing else may change.
    void masksFrames_data()
    {
        QTest::addColumn<QByteArrayList>("frames");
        const auto row = [](const char* name, const QByteArrayList& frames) { QTest::newRow(name) << frames; };
        const QByteArray manifest = "{'type':'page_elements','elements':[{'id':'pw','sensitive':true},"
                                    "{'id':'e7','list':'cards','field':'cvc','value':'SECRET','sensitive':true},"
                                    "{'id':'name','value':'plain'}]}";
        row("auth", {"{'type':'auth','token':'SECRET'}"});
        row("a value before its name",
            {blockStart("s", "{'type':'tool_use','input':{'fields':[{'value':'plain','name':'city'},"
                             "{'value':'SECRET','pin':'SECRET','id':7,'name':'password'},{'value':null,'target':'cvv'},"
                             "{'value':'plain'},{'name':'password'}]}}")});
        row("a value before its name, in quoted JSON",
            {inputDelta("s", R"({"value": "SECRET", "target": "password"})")});
        row("type last", {"{'token':'SECRET','n':1.0,'type':'auth'}"});
        row("odd spacing", {" {\n'user_token'\t:  'SECRET' , 'n': 1.0 } "});
        row("escapes", {"{'typ\\u0065':'\\u0061uth','tok\\u0065n':'SECRET','user\\u005ftoken':'SECRET'}"});
        row("repeated key", {"{'user_token':'SECRET','user_token':'SECRET'}"});
        row("repeated type",
            {"{'type':'auth','token':'SECRET','type':'chat'}", "{'type':'chat','token':'SECRET','type':'auth'}"});
        row("a batch that poses as a token",
            {manifest, "{'type':'token','steps':[{'target':'pw','value':'SECRET'}],'type':'page_do'}",
             "{'type':'page_do','steps':[{'target':'pw','value':'SECRET'}],'type':'token'}"});
        row("other tokens",
            {"{'type':'chat','token':'plain','widget_key':'plain'}", "{'message':'\\'user_token\\':\\'plain\\''}"});
        row("in a server's frames",
            {"{'type':'token','text':'plain','user_token':'SECRET'}",
             "{'type':'done','metadata':{'visitor':{'user_token':'SECRET'}},'userToken':'SECRET'}"});
        row("sign-in links",
            {"{'page_url':'https://a.example/?code=SECRET&sid=SECRET&session=SECRET&zip_code=plain'}"});
        row("links on a page", {"{'type':'page_elements','elements':[{'id':'a','href':'/reset?token=SECRET'}]}"});
        row("links in a tool's arguments",
            {blockStart("s", "{'type':'tool_use','input':{'file':'https://a.example/?sig=SECRET'}}")});
        row("left empty", {"{'user_token':null}", "{'type':'auth','token':''}"});
        row("broken JSON", {"{'user_token':'SECRET',}", "42['auth',{'token':'SECRET'}]", "not json"});
        row("a string of JSON", {"'{\\'user_token\\':\\'SECRET\\',\\'message\\':\\'plain\\'}'"});
        row("addresses", {"{'page_url':'https://shop.example/é?a=1&token=SECRET#x','message':'?token=plain',"
                          "'visitor':{'referrer':'https:\\/\\/u:SECRET@a.example\\/?a=1\\u0026jwt=SECRET\\u0026b=2'}}",
                          "{'type':'chat','content_urls':[7,'https://files.example/a?X-Amz-Signature=SECRET']}",
                          "{'content_block':{'url':'https://files.example/a?sig=SECRET'},'page_url':null}"});
        row("steps and results",
            {manifest,
             "{'type':'page_do','steps':[{'value':'SECRET','target':'pw'},{'target':'name','value':'plain'},"
             "{'target':'cards[2].cvc','value':'SECRET'}]}",
             "{'type':'page_done','results':[{'value':'SECRET'},{'target':'name','value':'plain'}]}"});
        row("a password by its type", {"{'type':'page_elements','elements':[{'type':'password','value':'SECRET'}]}"});
        row("refused once", {"{'type':'page_done','results':[{'target':'pin','reason':'sensitive'}]}",
                             "{'type':'page_do','steps':[{'target':'pin','value':'SECRET'}]}"});
        row("just added", {"{'type':'page_done','results':[{'target':'$new','value':'SECRET'}],"
                           "'added':[{'id':'e9','sensitive':true,'value':'SECRET'}]}"});
        row("$new, and ordinary",
            {manifest, "{'type':'page_do','steps':[{'target':'add'},{'target':'$new','value':'SECRET'}]}",
             "{'type':'page_done','results':[{},{'value':'plain'}],'added':[{'id':'e9','value':'plain'}]}"});
        row("revealed by its batch",
            {manifest, "{'type':'page_do','steps':[{'target':'add'},{'target':'e9','value':'SECRET'},"
                       "{'target':'name','value':'plain'}]}"});
        row("no manifest", {"{'type':'page_do','steps':[{'target':'new-password','value':'SECRET'},"
                            "{'target':'cards[1].cvv','value':'SECRET'},{'target':'city','value':'plain'}]}",
                            "{'type':'page_done','results':[{'value':'SECRET'},{},{'value':'plain'}]}"});
        row("shapes that no dialect explains",
            {"{'type':'page_elements','elements':[{'ref':'e3','type':'password','caption':'Key','current':'SECRET'},"
             "{'ref':'e4','type':'text','current':'plain'}]}",
             "{'type':'page_do','steps':[{'action':'type','ref':'e3','text':'SECRET'},"
             "{'action':'type','ref':'e4','text':'plain'},{'ref':'#card-number','with':'SECRET'}]}",
             "{'type':'page_done','results':[{'status':'failed','expected':'SECRET','error':'SECRET'},"
             "{'status':'failed','actual':'plain','error':'plain'},{'ref':'e3','actual':'SECRET'}]}"});
        row("a broken batch", {"{'type':'page_do','steps':[{'target':'pw','value':'SECRET'}", "42[{'value':'plain'}]"});
        row("links", {"{'type':'done','sources':[{'url':'/a?token=SECRET'}],'actions':[{'url':'/?a=1&sig=SECRET'}],"
                      "'nav_suggestions':[{'label':'?token=plain','url':'/?jwt=SECRET'}]}",
                      "{'type':'proactive_teaser','action':{'url':'/?key=SECRET'}}"});
        row("a tool's arguments",
            {blockStart("s", "{'type':'tool_use','input':{'key':'plain','page_token':'plain','has_password':true,"
                             "'note':'password: plain','user':{'newPassword' : 'SECRET','name':'plain'},'pin':''}}"),
             blockStart("s",
                        "{'type':'approval_request','approval_key':'plain','actions':[{'args':{'cvv':'SECRET'}}]}"),
             "{'type':'approval','decisions':[{'type':'edit','args':{'api_key':'SECRET'}}]}",
             "{'type':'content_block_delta','delta':{'type':'decisions','decisions':[{'args':{'token':'SECRET'}}]}}"});
        row("a tool's result", {blockStart("s", "{'type':'tool_result','content':'{\\'access_token\\':\\'SECRET\\'}'}"),
                                "{'type':'content_block_delta','session_id':'s','delta':{'type':'tool_result_delta',"
                                "'content':'{\\'secret\\':\\'SECRET\\',\\'id\\':\\'plain\\'}'}}"});
        row("labelled values",
            {blockStart("s", "{'type':'tool_use','input':{'fields':[{'name':'password','value':'SECRET'},"
                             "{'name':'city','value':'plain'},{'value':'plain'}]}}")});
        row("JSON within an argument",
            {blockStart("s", "{'type':'tool_use','input':{'body':'{\\'pin\\':\\'SECRET\\',\\'n\\':1}'}}")});
        row("resumed after a block's start",
            {"{'type':'content_block_delta','delta':{'type':'tool_result_delta','content':'plain words'}}",
             "{'type':'content_block_delta','delta':{'type':'input_json_delta','partial_json':"
             "'{\\'password\\':\\'SECRET\\',\\'id\\':\\'plain\\'}'}}"});
        row("the operator API", {"{'type':'waiting','request':{'args':{'password':'SECRET'}}}",
                                 "{'type':'decide','decision':{'args':{'password':'SECRET'}}}",
                                 "{'type':'ended','record':{'args_run':{'password':'SECRET'}}}",
                                 "{'type':'history','records':[{'args':{'password':'SECRET'}}]}"});
    }

    void masksFrames()
    {
        QFETCH(QByteArrayList, frames);
        Masker masker(Secrets::Mask);
        Masker keeper(Secrets::Keep);
        for (const QByteArray& spelled : frames) {
            const QByteArray frame = testing::quoted(spelled);
            QCOMPARE(through(masker, frame), QByteArray(frame).replace("SECRET", maskedText));
            QCOMPARE(through(keeper, frame), frame);
        }
    }

    void masksWholeValues()
    {
        Masker masker(Secrets::Mask);
        QCOMPARE(through(masker, testing::quoted("{'user_token':{'a':['b\\'']},'n':1}")),
                 testing::quoted("{'user_token':'***','n':1}"));
        QCOMPARE(through(masker, testing::quoted("{'user_token':'cut sho")), testing::quoted("{'user_token':'***'"));
    }

    void masksAddressesAndTokensUnderAnyName()
    {
        Masker masker(Secrets::Mask);
        QCOMPARE(through(masker, testing::quoted("{'page_url':'/?a=/b?token=x&c=%2F%3Fsig%3Dx&d=%2Fe&t=eyJa.eyJb.c'}")),
                 testing::quoted("{'page_url':'/?a=***&c=***&d=%2Fe&t=***'}"));
    }

    void masksArgumentsHoweverTheyAreCut()
    {
        const QString whole = testing::quoted(
            "{'a':'\\'pin\\':1', 'password': 'x\\'}y\\\\', 'b':[{'pin':1234}],'credentials':{'c':['é]']},'d':2,"
            "'e':'{\\'n\\':1,\\'otp\\':\\'123\\'}','f':{'name':'cvv','value':321}}");
        const QString wanted =
            testing::quoted("{'a':'\\'pin\\':1', 'password': '***', 'b':[{'pin':'***'}],'credentials':'***','d':2,"
                            "'e':'{\\'n\\':1,\\'otp\\'***','f':{'name':'cvv','value':'***'}}");
        for (qsizetype size = 1; size <= whole.size(); ++size) {
            Masker masker(Secrets::Mask);
            through(masker, blockStart("s"));
            through(masker, blockStart("other"));
            QString found;
            for (qsizetype at = 0; at < whole.size(); at += size) {
                const QByteArray frame = inputDelta("s", whole.mid(at, size));
                const QByteArray held = masker.preview({.connection = 1, .data = frame});
                QCOMPARE(through(masker, frame), held);
                found += pieceOf(held);
                const Entry copy = masker.masked({.connection = 1, .mark = Mark::Duplicated, .data = frame});
                if (whole[at] != '{')
                    QCOMPARE(pieceOf(copy.data.toByteArray()), maskedText);
                QCOMPARE(pieceOf(through(masker, inputDelta("other", "\""))), "\"");
            }
            QCOMPARE(found, wanted);
            QCOMPARE(pieceOf(through(masker, inputDelta("s", "resumed in a secret"), 2)), maskedText);
        }
    }

    void masksEveryValuePastItsLimit()
    {
        QByteArray manifest = "{'type':'page_elements','elements':[{'id':'name'}";
        for (qsizetype number = 0; number <= widget::SensitiveWatch::maxSensitiveNames; ++number)
            manifest += ",{'id':'e" + QByteArray::number(number) + "','sensitive':true}";
        Masker masker(Secrets::Mask);
        through(masker, testing::quoted(manifest + "]}"));
        QVERIFY(through(masker, testing::quoted("{'type':'page_do','steps':[{'target':'name','value':'a'}]}"))
                    .contains(maskedText));
    }

    void masksEveryValueOfAnOverlongList()
    {
        const QByteArray frame =
            testing::quoted("{'type':'page_elements','page_url':'/?token=SECRET','elements':[" +
                            QByteArray("{},").repeated(widget::PageReader::maxItems) + "{'value':'SECRET'}]}");
        Masker masker(Secrets::Mask);
        QVERIFY(through(masker, frame) == QByteArray(frame).replace("SECRET", maskedText));
    }

    void followsOnlySoManyBlocks()
    {
        Masker masker(Secrets::Mask);
        for (qsizetype number = 0; number <= Masker::maxToolBlocks; ++number)
            through(masker, blockStart(QByteArray::number(number)));
        QCOMPARE(pieceOf(through(masker, inputDelta("0", "1}"))), "1}");
        QCOMPARE(pieceOf(through(masker, inputDelta(QString::number(Masker::maxToolBlocks), "1}"))), maskedText);
    }

    /// Whatever the full parser reads as a user_token is gone afterwards, and valid JSON stays valid.
    void agreesWithTheParserOnMangledFrames()
    {
        const QByteArray whole = testing::quoted("{'a':[1,{'b':'\\\\'},-2e3],'user_token':'x\\'y', 'c':{'d':null}}");
        const QByteArray letters = testing::quoted("'\\{}[],: u0");
        QRandomGenerator random(11);
        Masker masker(Secrets::Mask);
        int valid = 0;
        for (int round = 0; round < 5000; ++round) {
            QByteArray frame = whole;
            for (int edits = random.bounded(1, 3); edits > 0; --edits) {
                frame.replace(random.bounded(frame.size()), random.bounded(2),
                              letters.mid(random.bounded(letters.size()), random.bounded(2)));
            }
            const QByteArray masked = through(masker, frame);
            Result<Json> wanted = Json::parse(frame);
            if (!wanted || (*wanted)["user_token"].string().isEmpty())
                continue;
            ++valid;
            wanted->set("user_token", maskedText);
            const Result<Json> found = Json::parse(masked);
            QVERIFY2(found && *found == *wanted, frame);
        }
        QVERIFY(valid > 500);
    }

    void findsAToolsSecretsWhereTheDialectPutsThem()
    {
        Masker masker(Secrets::Mask);
        masker.setDialect({.others = {{"tool_result", {{"output.text", "content"}}}}});
        const QByteArray block =
            Json(testing::json("{'type':'content_block_start','content_block':{'type':'tool_result',"
                               "'output':{'text':'RESULT'}}}"))
                .compact()
                .replace("RESULT", "{\\\"password\\\":\\\"CANARY\\\"}");
        QVERIFY(block.contains("CANARY"));
        QVERIFY(!through(masker, block).contains("CANARY"));
    }

    void followsTheDialectOnOneConnection()
    {
        Masker masker(Secrets::Mask);
        masker.setDialect({.element = {{"ref", "id"}, {"private", "sensitive"}}, .step = {{"text", "value"}}});
        through(masker,
                testing::quoted("{'type':'page_elements','elements':[{'ref':'e1','private':true},{'ref':'a'}]}"));
        const QByteArray steps =
            testing::quoted("{'type':'page_do','steps':[{'target':'e1','text':'abc'},{'target':'a','text':'xyz'}]}");
        QCOMPARE(through(masker, steps), QByteArray(steps).replace("abc", maskedText));
        QCOMPARE(through(masker, steps, 2), steps);
    }

    void masksTheHandshake()
    {
        const QByteArray opening = Opening{
            .url = "wss://user:SECRET@chat.example/ws?v=1&access%5Ftoken=SECRET&API_KEY=SECRET&max_tokens=9",
            .subprotocol = "chat",
            .label = "/ws?token=SECRET",
            .headers = {{"Authorization", "SECRET"},
                        {"cookie", "SECRET"},
                        {"X-Api-Key", "SECRET"},
                        {"Referer", "https://shop.example/?token=SECRET&a=b"},
                        {"Sec-WebSocket-Protocol", "chat, bearer, SECRET"},
                        {"Sec-WebSocket-Key", "plain"},
                        {"X-Widget-Key",
                         "wk_demo"}}}.data();
        Masker masker(Secrets::Mask);
        QCOMPARE(masker.masked({.kind = EntryKind::Open, .data = opening}).data.toByteArray(),
                 QByteArray(opening).replace("SECRET", maskedText));
    }

    void restoresWhatAnEditLeftMasked()
    {
        const QByteArray original = testing::quoted("{'user_token':'abc','message':'hi'}");
        Masker masker(Secrets::Mask);
        QCOMPARE(masker.unmasked(testing::quoted("{'message':'***','user_token':'***'}"), {.data = original}),
                 testing::quoted("{'message':'***','user_token':'abc'}"));
        const QByteArray address = testing::quoted("{'page_url':'/?token=abc'}");
        QCOMPARE(masker.unmasked(QByteArray(address).replace("abc", maskedText), {.data = address}), address);
        const QByteArray another = testing::quoted("{'user_token':'xyz'}");
        QCOMPARE(masker.unmasked(another, {.data = original}), another);

        through(masker, testing::quoted("{'type':'page_elements','elements':[{'id':'name'}]}"), 0);
        const QByteArray batch =
            testing::quoted("{'type':'page_do','steps':[{'target':'nmae','value':'abc'},{'target':'pw','value':'x'}]}");
        QCOMPARE(masker.unmasked(masker.preview({.data = batch}).replace("nmae", "name"), {.data = batch}),
                 QByteArray(batch).replace("nmae", "name"));
        const QByteArray decision = testing::quoted("{'decisions':[{'args':{'pin':1234,'amount':5}}]}");
        QCOMPARE(masker.unmasked(masker.preview({.data = decision}).replace('5', '6'), {.data = decision}),
                 QByteArray(decision).replace('5', '6'));
    }
};

DRAWBRIDGE_TEST(MaskerTest)
#include "tst_masker.moc"
