#include "support/entries.h"
#include "trace/masker.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::trace;

class MaskerTest : public QObject
{
    Q_OBJECT

    static QByteArray through(Masker& masker, const QByteArray& frame, ConnectionId connection = 1)
    {
        return masker.masked({.connection = connection, .data = frame}).data.toByteArray();
    }

private slots:
    /// In each row SECRET is what must go, and nothing else may change.
    void masksFrames_data()
    {
        QTest::addColumn<QByteArrayList>("frames");
        const auto row = [](const char* name, const QByteArrayList& frames) { QTest::newRow(name) << frames; };
        const QByteArray manifest = "{'type':'page_elements','elements':[{'id':'pw','sensitive':true},"
                                    "{'id':'e7','list':'cards','field':'cvc','value':'SECRET','sensitive':true},"
                                    "{'id':'name','value':'plain'}]}";
        row("auth", {"{'type':'auth','token':'SECRET'}"});
        row("type last", {"{'token':'SECRET','n':1.0,'type':'auth'}"});
        row("odd spacing", {" {\n'user_token'\t:  'SECRET' , 'n': 1.0 } "});
        row("escapes", {"{'typ\\u0065':'\\u0061uth','tok\\u0065n':'SECRET','user\\u005ftoken':'SECRET'}"});
        row("repeated key", {"{'user_token':'SECRET','user_token':'SECRET'}"});
        row("other tokens", {"{'type':'chat','token':'plain','args':{'user_token':'plain'}}",
                             "{'message':'\\'user_token\\':\\'plain\\''}"});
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

    void followsTheDialectOnOneConnection()
    {
        Masker masker(Secrets::Mask);
        masker.setDialect({.element = {{"ref", "id"}, {"private", "sensitive"}}, .step = {{"text", "value"}}});
        through(masker, testing::quoted("{'type':'page_elements','elements':[{'ref':'pw','private':true}]}"));
        const QByteArray step = testing::quoted("{'type':'page_do','steps':[{'target':'pw','text':'abc'}]}");
        QCOMPARE(through(masker, step), QByteArray(step).replace("abc", maskedText));
        QCOMPARE(through(masker, step, 2), step);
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
        QCOMPARE(masker.masked({.kind = Kind::Open, .data = opening}).data.toByteArray(),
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
    }
};

DRAWBRIDGE_TEST(MaskerTest)
#include "tst_masker.moc"
