#include "lib/base/core/worker.h"
#include "lib/trace/exchange/exchange.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/shelf.h"
#include "tests/support/entries.h"

#include <QBuffer>

using namespace drawbridge;
using namespace drawbridge::trace;

class ExchangeTest : public QObject
{
    Q_OBJECT

    static Result<QString> imported(const QByteArray& content, const Progress& progress = {})
    {
        const QString path = Shelf(testing::scratchFolder()).newPath();
        const Result<void> imported = importTrace(testing::writeFile("input", content), path, Secrets::Mask, progress);
        if (!imported && !QFileInfo(path).dir().isEmpty())
            return Error{"files were left behind"};
        return imported ? path : Result<QString>(imported.error());
    }

    static QByteArray exported(const QString& path, Format format, const Selection& selection = {})
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const Result<void> exported = exportTrace(*testing::openRecording(path), format, buffer, selection);
        return exported ? buffer.data() : exported.error().message.toUtf8();
    }

    static QByteArray har(const QByteArray& entries)
    {
        return testing::quoted("{'log':{'entries':[" + entries + "]}}");
    }

    static QByteArray socket(const QByteArray& messages)
    {
        return "{'startedDateTime':'2027-01-01T02:00:00.000+02:00','_webSocketMessages':[" + messages + "]}";
    }

    static QByteArray request(const QByteArray& path, const QByteArray& postData, const QByteArray& content)
    {
        return "{'startedDateTime':'2027-01-01T00:00:00Z','timings':{'dns':-1,'send':1,'wait':9,'receive':5},"
               "'request':{'method':'POST','url':'https://shop.example" +
               path + "','postData':" + postData +
               ",'headers':[{'name':'authorization','value':'Bearer SECRET'},{'name':'last-event-id','value':'e1'}]},"
               "'response':{'status':200,'content':" +
               content + "}}";
    }

    static QStringList typesIn(const QString& path)
    {
        QStringList types;
        std::ignore = testing::openRecording(path)->scan([&](qint64, const Entry& entry) {
            if (entry.isFrame())
                types.append(QString::fromUtf8(typeOf(entry)));
            return true;
        });
        return types;
    }

    const QByteArray m_lines = testing::quoted(
        "{'time':'2027-01-01T00:00:00.000Z','connection':'c7','from':'client','text':'Привіт\\n\\'\\u0001'}\n"
        "{'time':'2027-01-01T00:00:00.000250Z','connection':'tab','from':'server','text':'AP8=','binary':true}\n"
        "{'time':'2027-01-01T00:00:01.500Z','connection':'c7','from':'server','text':'','fault':'dropped'}\n");

private slots:
    void roundTripsThroughBothFormats()
    {
        const QString path = *imported(m_lines);
        QCOMPARE(testing::entryLines(path), QStringList({"c7 open", "c7 client Привіт\n\"\x01", "c1 open",
                                                         "c1 server 00ff", "c7 server  (dropped)"}));
        QCOMPARE(exported(path, Format::Jsonl), m_lines);
        QCOMPARE(exported(*imported(exported(path, Format::Har)), Format::Jsonl), m_lines);
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QByteArray saved = "\xEF\xBB\xBF\r\n" + QByteArray(m_lines).replace("}\n", "}  \r\n\r\n").trimmed();
        QCOMPARE(exported(*imported(QByteArray(saved).replace("server", "Server")), Format::Jsonl), m_lines);
        QCOMPARE(exported(*imported('[' + m_lines.trimmed().replace('\n', ',') + ']'), Format::Jsonl), m_lines);
    }

    void readsEachProducersTimes_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<qint64>("start");
        QTest::addColumn<qint64>("gap");
        const auto row = [](const char* name, const char* first, const char* second, qint64 start, qint64 gap) {
            QTest::newRow(name) << QByteArray(first) << QByteArray(second) << start << gap;
        };
        row("Chrome", "1798761600.25", "1798761600.368001", 250'000, 118'001);
        row("Playwright", "1798761600250", "1798761600368.5", 250'000, 118'500);
        row("not from 1970", "1.005", "1.123", 0, 118'000);
        row("omitted", "-1", "-1", 0, 0);
        row("stepping back", "1798761600.25", "1798761600.24", 250'000, -10'000);
    }

    void readsEachProducersTimes()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const auto recording = testing::openRecording(
            *imported(har(socket("{'type':'send','opcode':1,'data':'a','time':" + first +
                                 "},{'type':'receive','opcode':1,'data':'b','time':" + second + "}"))));
        QTEST(recording->at(1)->time - 1'798'761'600'000'000, "start");
        QTEST(recording->at(2)->time - recording->at(1)->time, "gap");
    }

    void readsWhatBrowsersAdd()
    {
        const QByteArray request = "{'request':{'url':'https://shop.example/'},'response':{'status':200}},";
        const QByteArray messages =
            "{'type':'send','time':1,'opcode':1,'data':'\\ud83d {\\'user_token\\':\\'abc\\'}'},"
            "{'type':'receive','opcode':9,'data':''},{'type':'receive','opcode':'10','data':''},"
            "{'type':'receive','time':1,'opcode':2.0,'data':'AP8='},"
            "{'type':'error','opcode':-1,'data':'Invalid frame header'}";
        QCOMPARE(testing::entryLines(*imported(har(request + socket(messages)))),
                 QStringList({"c1 open", "c1 client \xEF\xBF\xBD {\"user_token\":\"***\"}", "c1 server 00ff",
                              "c1 server close 1006"}));
    }

    void warnsOfMessagesThatSayTheyHaveNoTime()
    {
        const QString file = testing::writeFile("a.har", har(socket("{'type':'send','time':-1,'data':'a'}")));
        QString warning;
        QVERIFY(importTrace(file, Shelf(testing::scratchFolder()).newPath(), Secrets::Mask, {}, {},
                            [&](const QString& text) { warning = text; }));
        QVERIFY2(warning.startsWith("a.har: messages with no time: 1."), qPrintable(warning));
    }

    void readsRequestsAndCarriesThemThroughBothFormats()
    {
        const QByteArray stream = QByteArray("data: {\"type\":\"a\"}\r\n\r\n: hi\n\ndata: {\"type\":\"b\"}").toBase64();
        const QString path = *imported(
            har(request("/api/v2/chat", "{'text':'{}'}",
                        "{'mimeType':'text/event-stream','encoding':'base64','text':'" + stream + "'}") +
                ',' + request("/v2/products", "{'text':'{}'}", "{'mimeType':'application/json','text':'{}'}") + ',' +
                request("/message", "{'text':'{}'}",
                        "{'mimeType':'application/json','text':'{\\'conversation_id\\':\\'c\\'}'}")));
        const QStringList types{"subscribe", "message", "a", "b", "done"};
        QCOMPARE(typesIn(path), types);
        const auto recording = testing::openRecording(path);
        QCOMPARE(recording->at(4)->time - recording->at(0)->time, 10'000);

        const QByteArray lines = exported(path, Format::Jsonl);
        QCOMPARE(typesIn(*imported(lines)), types);
        QCOMPARE(exported(*imported(lines), Format::Jsonl), lines);
        QVERIFY(lines.contains(testing::quoted("'request':{'method':'POST','url':'https://shop.example/api/v2/chat'")));

        QByteArray text = exported(path, Format::Har);
        QVERIFY(!text.contains("SECRET"));
        QCOMPARE(exported(*imported(text), Format::Jsonl), lines);
        // The standard fields say the same, for a reader that knows no others.
        QCOMPARE(typesIn(*imported(text.replace("_requestMessages", "_unknown"))), types);
    }

    void undoesChromesMisreadingOfAStream_data()
    {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QString>("sent");
        QTest::newRow("misread") << QByteArray("ÐŸÑ€Ð¸Ð²Ñ–Ñ‚ Ñ\u008F") << "Привіт я";
        QTest::newRow("read rightly") << QByteArray("Привіт") << "Привіт";
        QTest::newRow("within Windows-1252") << QByteArray("café €") << "café €";
    }

    void undoesChromesMisreadingOfAStream()
    {
        QFETCH(const QByteArray, saved);
        const QByteArray content = "{'mimeType':'text/event-stream','text':'data: " + saved + "'}";
        QTEST(testing::entryLines(*imported(har(request("/feed", "null", content)))).at(1).section(u' ', 2), "sent");
    }

    void readsChromesEventSourceMessages()
    {
        const QByteArray entry = request("/feed", "null", "{'mimeType':'text/event-stream'}").chopped(1) +
                                 ",'_eventSourceMessages':[{'time':1798761600.5,'data':'a\\nb'}]}";
        const QString path = *imported(har(entry));
        QCOMPARE(testing::entryLines(path), QStringList({"c1 open", "c1 server a\nb"}));
        QCOMPARE(testing::openRecording(path)->at(1)->time, 1'798'761'600'500'000);
    }

    void readsAttachedMessages()
    {
        const QString attached =
            testing::writeFile("a.jsonl", testing::quoted("{'type':'send','time':1,'data':'hi'}\n"));
        const QString file = attached + ".har";
        QFile out(file);
        QVERIFY(out.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        out.write(har("{'response':{'status':101,'content':{'_file':'a.jsonl'}}}"));
        const QString path = Shelf(testing::scratchFolder()).newPath();
        QVERIFY(importTrace(file, path, Secrets::Mask));
        QCOMPARE(testing::entryLines(path), QStringList({"c1 open", "c1 client hi"}));

        QVERIFY(QFile::resize(attached, qint64(4) << 30));
        QVERIFY(importTrace(file, path + "2", Secrets::Mask).error().message.contains("limit of 4 GiB"));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto changed = [&](const char* from, const char* to) { return QByteArray(m_lines).replace(from, to); };
        QTest::newRow("no frames") << QByteArray();
        QTest::newRow("line 1: this is not a whole JSON object") << QByteArray("time,text\n");
        QTest::newRow("line 3: this is not a whole JSON object") << m_lines.chopped(5);
        QTest::newRow("line 3: “time”") << changed("01.500Z", "noon");
        QTest::newRow("line 2: “from”") << changed("server", "bot");
        QTest::newRow("line 2: “text”") << changed("AP8=", "!");
        QTest::newRow("not UTF-8") << changed("Привіт", "\xff");
        QTest::newRow("compressed") << QByteArray("PK\x03\x04");
        QTest::newRow("no WebSocket messages") << har("");
        QTest::newRow("line 1: a message's “time”") << har(socket("{'type':'send','time':'noon','data':'a'}"));
        QTest::newRow("“time” must be a number") << har(socket("{'type':'send','data':'a'}"));
        QTest::newRow("“startedDateTime”") << har(request("/v2/chat", "{}", "{}").replace("2027", "noon"));
        QTest::newRow("no request of either protocol") << har(request("/message", "{}", "{}"));
        QTest::newRow("broken or cut short") << har(socket("{'type':'send','time':1,'data':'a'}")).chopped(2);
        QTest::newRow("line 1: JSON nested more than 256") << har(QByteArray(100'000, '['));
        QTest::newRow("line 4: JSON nested more than 256") << m_lines + "{\"a\":" + QByteArray(100'000, '[');
        QTest::newRow("“type”") << har(socket("{'type':'sent','data':'a'}"));
        QTest::newRow("base64") << har(socket("{'time':1,'type':'send','opcode':2,'data':'!'}"));
        QTest::newRow("missing or damaged") << har("{'response':{'status':101,'content':{'_file':'gone.jsonl'}}}");
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, content);
        const Result<QString> path = imported(content);
        QVERIFY(!path);
        QVERIFY2(path.error().message.contains(QTest::currentDataTag()), qPrintable(path.error().message));
    }

    void stopsReadingAnEndlessDevice()
    {
        const Result<void> imported =
            importTrace("/dev/zero", Shelf(testing::scratchFolder()).newPath(), Secrets::Mask);
        QVERIFY(!imported && imported.error().message.contains("neither a HAR nor a JSONL trace"));
    }

    void writesAHarThatChromeAccepts()
    {
        const QString path = Shelf(testing::scratchFolder()).newPath();
        Worker writer("writer");
        auto recorder = std::move(*Recorder::create(path, {.secrets = Secrets::Keep}, writer));
        const QByteArray opening = Opening{.url = "ws://localhost/ws?token=abc"}.data();
        const QByteArray closing = Closing{1008, "no"}.data();
        for (const ConnectionId id : {1, 2})
            recorder->append(
                {.time = 1'798'761'600'000'000, .connection = id, .kind = EntryKind::Open, .data = opening});
        recorder->append({.time = 1'798'761'600'000'001, .connection = 2, .from = Side::Server, .data = "hi"});
        recorder->append({.time = 1'798'761'600'002'000, .connection = 2, .kind = EntryKind::Close, .data = closing});
        recorder.reset();

        const QByteArray text = exported(path, Format::Har, [](qint64, const Entry&) { return true; });
        const Json entries = (*Json::parse(text))["log"]["entries"];
        QCOMPARE(entries.items().size(), 1);
        const Json entry = entries.items().first();
        QCOMPARE(entry["_webSocketMessages"],
                 testing::json("[{'type':'receive','time':1798761600.000001,'opcode':1,'data':'hi'}]"));
        QCOMPARE(entry["_resourceType"].string(), "websocket");
        QCOMPARE(entry["time"].toDouble(), 2.0);
        for (const Json& number : {entry["request"]["headersSize"], entry["response"]["bodySize"],
                                   entry["response"]["content"]["size"], entry["timings"]["wait"]})
            QVERIFY(number.isNumber());
        QCOMPARE(testing::entryLines(*imported(text)),
                 QStringList({"c2 open", "c2 server hi", "c2 client close 1008"}));

        QVERIFY(text.contains("token=abc"));
        QVERIFY(importTrace(path, path + ".masked", Secrets::Mask));
        QVERIFY(!exported(path + ".masked", Format::Har).contains("abc"));
    }

    void canBeCancelled()
    {
        const QByteArray many = m_lines.repeated(8000);
        const auto cancel = [](double) { return false; };
        QVERIFY(imported(many, cancel).error().message.contains("cancelled"));
        const auto recording = testing::openRecording(*imported(many));
        for (const Format format : {Format::Har, Format::Jsonl}) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            QVERIFY(!exportTrace(*recording, format, buffer, {}, cancel));
            QCOMPARE(buffer.size(), 0);
        }
    }
};

DRAWBRIDGE_TEST(ExchangeTest)
#include "tst_exchange.moc"
