#include "lib/trace/filter/filter.h"
#include "tests/support/entries.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::trace;

class FilterTest : public QObject
{
    Q_OBJECT
private slots:
    void matchesFrames_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<bool>("matches");
        const auto row = [](const char* expression, const char* frame, bool matches) {
            QTest::addRow("%s on %s", expression, frame) << QString(expression) << testing::quoted(frame) << matches;
        };
        const char* steps = "{'req_id':'r1','type':'page_do','steps':[{'op':'fill','n':3},{'op':'click','n':10}]}";
        row("", "anything", true);
        row("type:page_do", steps, true);
        row("TYPE:Page_Do", steps, true);
        row("type:page", steps, false);
        row("type:token,page_*", steps, true);
        row("-type:page_do", steps, false);
        row("type:message", "{'message':'hi','page':{'type':'x'}}", true);
        row("type:message", "{'message':", false);
        row("type:token", "{ 'type' : 'token' }", true);
        row("type:token", "{'a':{'type':'token'}}", false);
        row("from:client conn:c1,c2", steps, true);
        row("from:server", steps, false);
        row("conn:c3", steps, false);
        row("fault:any", steps, true);
        row("fault:dropped", steps, false);
        row("FILL click", steps, true);
        row("fill -click", steps, false);
        row("\"two words\"", "{'text':'Two Words'}", true);
        row("\"two words\"", "{'text':'words two'}", false);
        row("\"op\":\"fill\"", steps, true);
        row("https://shop.example", "{'url':'https:\\/\\/shop.example'}", true);
        row("/v2/ws", "{'url':'/v2/ws'}", true);
        row("привіт", "{'text':'ПРИВІТ'}", true);
        row("ПРИВІТ", "{'text':'\\u041f\\u0440\\u0438\\u0432\\u0456\\u0442'}", true);
        row("привіт", "{'text':'привет'}", false);
        row("TIẾNG", "{'text':'tie\\u0302\\u0301ng'}", true);
        row("😀", "{'text':'\\ud83d\\ude00'}", true);
        row("say\"hi", "{'text':'say\\'hi'}", true);
        row("/r\\d+/", steps, true);
        for (const char* pattern : {"/fillz?/", "/fill(ed~later)?/", "/fillz{0,2}/", "/[xxxxxf]ill/", "/nowhere|fill/",
                                    "/(?x)f i l l/", "/\\x66ill/", "/fil+z*/", "/FILL/i", "/\\bfill\\b/"})
            row(pattern, steps, true);
        row("/FILL/", steps, false);
        row("/привіт|\\d{9}/i", "{'text':'ПРИВІТ'}", true);
        row("/^$/", "", true);
        row("/FILL|a b/i", steps, true);
        row(".steps.op=click", steps, true);
        row(".steps[0].op=click", steps, false);
        row(".steps.1.op=click", steps, true);
        row(".steps.n>=10 .steps.n<4", steps, true);
        row(".steps.n>10", steps, false);
        row(".text=\"a b\"", "{'text':'a\\u0020b'}", true);
        row(".text~WOR", "{'text':'two words'}", true);
        row("field:req_id -field:reason", steps, true);
    }

    void matchesFrames()
    {
        QFETCH(QString, expression);
        QFETCH(QByteArray, frame);
        const Result<Filter> filter = Filter::parse(expression);
        QVERIFY(filter);
        QVERIFY(!filter->needsFacts());
        QTEST(*filter->test({.connection = 2, .mark = Mark::Delayed, .data = frame}), "matches");
    }

    void aSlowSearchIsRightOrSaysSo_data()
    {
        QTest::addColumn<QString>("term");
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const QString& term, const QByteArray& frame, const QString& answer) {
            QTest::newRow(name) << term << frame << answer;
        };
        const QByteArray words = QByteArray("one two ").repeated(100'000);
        row("late in a long frame", "/three|four/", words + "four", "yes");
        row("absent from a long frame", "/three|four/", words, "no");
        row("beside bytes that are no UTF-8", "/three|four/", "\xff\xc3 four \xe0", "yes");
        row("many steps in a short frame", "/^(a|a)*$|!/", QByteArray(16, 'a') + '!', "yes");
        row("exponential", "/^(a|a)*$|!/", QByteArray(80, 'a') + '!', "cut off");
        row("exponential and negated", "-/^(a|a)*$/", QByteArray(80, 'a') + '!', "cut off");
        row("quadratic", "/one.*[xy]\\d|zz/", words, "cut off");
    }

    void aSlowSearchIsRightOrSaysSo()
    {
        QFETCH(QString, term);
        QFETCH(QByteArray, frame);
        const Result<bool> passes = Filter::parse(term)->test({.data = frame});
        QTEST(QString(!passes ? "cut off" : *passes ? "yes" : "no"), "answer");
        QVERIFY(passes || passes.error().message.contains(term));
    }

    void matchesFacts_data()
    {
        QTest::addColumn<bool>("matches");
        for (const char* passing : {"conversation:91C2", "latency:>100", "latency:<1.5s", "latency:120", "finding:any",
                                    "finding:warning", "finding:late-reply", "-finding:error"})
            QTest::newRow(passing) << true;
        for (const char* failing : {"conv:other", "latency:>120ms", "finding:error", "finding:late"})
            QTest::newRow(failing) << false;
    }

    void matchesFacts()
    {
        const Result<Filter> filter = Filter::parse(QTest::currentDataTag());
        QVERIFY(filter && filter->needsFacts() && !filter->needsEntry());
        QTEST(filter->matches(FilterFacts{"conv_91c2", 120, {{"late-reply", false}}}), "matches");
    }

    void namesTheTermAtFault()
    {
        for (const char* term : {"from:browser", "type:", "conn:x", "latency:slow", "/(/", "fault:lost", ".n>many"}) {
            const Result<Filter> filter = Filter::parse(QString("fine ") + term);
            QVERIFY2(!filter && filter.error().message.contains(term), term);
        }
    }

    void namesALongTermByItsStart()
    {
        QVERIFY(Filter::parse('/' + QString(50'000, '(') + '/').error().message.size() < 300);
    }

    void splitsIntoTerms()
    {
        const QStringList terms = {"-type:ping", "\"a b\"", "-/c d/i", ".text=\"e f\"", "\"open"};
        QCOMPARE(Filter::split(terms.join("  ")), terms);
    }

    void findsTextAsQStringDoes()
    {
        const QString letters = "aAbB@`іІ";
        QRandomGenerator random(7);
        const auto some = [&](int most) {
            QString text;
            for (int left = random.bounded(1, most); left > 0; --left)
                text += letters[random.bounded(int(letters.size()))];
            return text;
        };
        for (int round = 0; round < 3000; ++round) {
            const QString needle = some(5);
            const QString text = some(70);
            const QByteArray utf8 = text.toUtf8();
            QVERIFY2(*Filter::parse(needle)->test({.data = utf8}) == text.contains(needle, Qt::CaseInsensitive),
                     qPrintable(needle + " in " + text));
        }
    }
};

DRAWBRIDGE_TEST(FilterTest)
#include "tst_filter.moc"
