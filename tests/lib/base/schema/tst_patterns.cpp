#include "lib/base/schema/schema.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class PatternsTest : public QObject
{
    Q_OBJECT
private slots:
    void anArgumentsPatternFollowsEcma_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("fits");
        QTest::addColumn<QString>("misfits");
        const auto row = [](const char* pattern, const char* fits, const char* misfits) {
            QTest::addRow("%s not %s", pattern, QByteArray(misfits).toHex().constData()) << pattern << fits << misfits;
        };
        row("^A-\\d+$", "A-1", "A-1\n");
        row("^A-\\d+$", "A-12", "A-١٢");
        row("^\\D$", "١", "1");
        row("^\\w+$", "a_1", "é");
        row("^[^\\W]$", "a", "ж");
        row("a\\b", "aж", "ab");
        row("^\\s+$", " \v\u00A0\uFEFF\u2028", "\xC2\x85");
        row("^\\S$", "\u180E", "\u3000");
        row("^a[^\\S]$", "a\uFEFF", "ax");
        row("^[x\\s]$", "\u00A0", "s");
        row("^.$", "😀", "\r");
        row("^.$", "\xC2\x85", "\u2028");
        row("^[.]\\.$", "..", "a.");
        row("^\\\\.$", "\\a", "\\\r");
        row("^\\v$", "\v", "\n");
        row("^[\\u0410-\\u044F]$", "ж", "z");
        row("^\\u{1F600}\\uD83D\\uDE00$", "😀😀", "😀");
        row("^[^\\uD800-\\uDFFF]$", "a", "ab");
        row("^[^]$", "\n", "");
        row("^a[]?$", "a", "a]");
        row("^[\\w-.]+$", "a-.", "a,");
        row("^[+-\\s]+$", "+- ", ",");
        row("^(?:(a)|b)\\1$", "b", "a");
        row("^\\p{Letter}\\p{gc=Lu}\\p{Script=Greek}$", "жЖα", "жжα");
        row("^K$", "K", "\u212A");
        row("^[[:alpha:].]\\Q.\\E$", "a.", "ab");
        row("(?s)^a.b$", "a\nb", "ab");
    }
    void anArgumentsPatternFollowsEcma()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, fits);
        QFETCH(QString, misfits);
        const auto schema = decode<Schema>(Json::Object{Json::Member{"pattern", pattern}}, Keys::Strict);
        QVERIFY(schema);
        QVERIFY(!schema->check(fits));
        QVERIFY(schema->check(misfits));
    }

    void aPatternForWordsKnowsEveryScript()
    {
        const Pattern words = *Pattern::compile("\\bповерн\\w+ \\d$", Qt::CaseInsensitive);
        QCOMPARE(words.isFoundIn("Повернення ١\n"), std::optional(true));
    }

    void keysAreCheckedByPattern()
    {
        const Json written = json("{'properties':{'n1':{'maximum':5}},'additionalProperties':false,"
                                  "'patternProperties':{'^n\\\\d$':{'type':'number'}}}");
        for (const Schema& schema : {*decode<Schema>(written, Keys::Strict), foreignSchema(written)}) {
            QVERIFY(!schema.check(json("{'n1':5,'n2':9}")));
            for (const char* misfit : {"{'n1':6}", "{'n1':'a'}", "{'n2':'a'}", "{'n١':1}", "{'n2\\n':1}"})
                QVERIFY2(schema.check(json(misfit)), misfit);
        }
    }

    void anUnreadableKeyPatternForbidsNoKeyOfAForeignSchema()
    {
        const Json written = json("{'patternProperties':{'(':{}},'additionalProperties':false}");
        QCOMPARE(decode<Schema>(written, Keys::Strict).error().path, QStringList({"patternProperties", "("}));
        QVERIFY(!foreignSchema(written).check(json("{'a':1}")));
    }
};

DRAWBRIDGE_TEST(PatternsTest)
#include "tst_patterns.moc"
