#include "lib/base/text/characters.h"
#include "lib/model/desk/arguments.h"
#include "lib/model/desk/editform.h"
#include "lib/model/desk/hiddentext.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::operators;
using testing::json;

class ArgumentsTest : public QObject
{
    Q_OBJECT
private slots:
    void hiddenCharactersAreSpelledOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("ordinary") << "Привіт, Việt Nam 🙂\nnext"
                                  << "Привіт, Việt Nam 🙂\nnext";
        QTest::newRow("zero width") << "a\u200Bb"
                                    << "a[U+200B]b";
        QTest::newRow("direction") << "a\u202Etxt.exe\u202C"
                                   << "a[U+202E]txt.exe[U+202C]";
        QTest::newRow("tag") << "a\U000E0041"
                             << "a[U+E0041]";
        QTest::newRow("blank letter") << "a\u3164"
                                      << "a[U+3164]";
        QTest::newRow("variation selector") << "a\uFE01"
                                            << "a[U+FE01]";
        QTest::newRow("controls") << "a\r\x1B\x7F"
                                  << "a[U+000D][U+001B][U+007F]";
        QTest::newRow("other spaces") << "a\u00A0b\u2028c"
                                      << "a[U+00A0]b[U+2028]c";
        QTest::newRow("spaces at the ends") << " a b "
                                            << "[U+0020]a b[U+0020]";
        QTest::newRow("lone surrogate") << QString(QChar(0xD800)) << "[U+D800]";
        QTest::newRow("looks like an escape") << "[U+200B]"
                                              << "[U+005B]U+200B]";
    }
    void hiddenCharactersAreSpelledOut()
    {
        QFETCH(QString, text);
        QFETCH(QString, shown);
        QCOMPARE(escapeHidden(text), shown);
        QCOMPARE(unescapeHidden(shown), text);
    }

    void escapesLoseNothing()
    {
        const QStringList pieces{"[", "U+", "200B", "]", " ", "\n", "\\", "\"", "\u200B", "\U000E0041", "я", "\t"};
        QRandomGenerator random(5);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(9); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            QCOMPARE(unescapeHidden(escapeHidden(text)), text);
            const qsizetype cut = characterStart(text, random.bounded(text.size() + 1));
            QCOMPARE(unescapeHidden(escapeHidden(text, 0, cut)) + unescapeHidden(escapeHidden(text, cut, text.size())),
                     text);
            const Json value = Json::Object{{text, text}};
            const QString revealed = revealedJson(value);
            QCOMPARE(hiddenWarning(revealed), QString());
            QCOMPARE(*Json::parse(revealed.toUtf8()), value);
        }
    }

    void aGlimpseEndsBetweenCharacters() { QCOMPARE(glimpse(QString(199, u'x') + "🙂"), QString(199, u'x') + "…"); }

    void aNullIsEditedAsWhatMayStandThere()
    {
        const Schema schema = foreignSchema(json("{'properties':{'city':{'anyOf':[{'type':'string'},{'type':'null'}]},"
                                                 "'count':{'type':['integer','null']},"
                                                 "'gift':{'type':['boolean','null']}}}"));
        const Json args = json("{'city':null,'count':null,'gift':null}");
        const EditForm form(args, schema);
        QCOMPARE(form.fields().first().start, "");
        QCOMPARE(form.review({"12345", "3", "1"}).args.value_or(Json()),
                 json("{'city':'12345','count':3,'gift':true}"));
    }

    void everyValueIsListed_data()
    {
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<QString>("rows");
        QTest::newRow("none") << QByteArray("{}") << "";
        QTest::newRow("words") << QByteArray("{'send_to':'a','giftWrap':true}") << "Send to=a|Gift wrap=true";
        QTest::newRow("title") << QByteArray("{'sum':49.10}") << "Amount=49.10";
        QTest::newRow("nested") << QByteArray("{'items':[{'sku':1},[]]}") << "Items › 1 › Sku=1|Items › 2=[]";
        QTest::newRow("alike") << QByteArray("{'to_id':1,'toId':2}") << "to_id=1|toId=2";
        QTest::newRow("twice") << QByteArray("{'a':1,'a':2}") << "a=1|a=2";
        QTest::newRow("no object") << QByteArray("'text'") << "Value=text";
    }
    void everyValueIsListed()
    {
        QFETCH(QByteArray, args);
        const auto schema = decode<Schema>(json("{'properties':{'sum':{'title':'Amount'}}}"));
        QStringList rows;
        for (const Argument& argument : listArguments(json(args), *schema))
            rows.append(argument.label + '=' + argument.value->text());
        QTEST(rows.join('|'), "rows");
    }

    void labelsAndChoicesComeThroughReferences()
    {
        const Schema schema =
            foreignSchema(json("{'$defs':{'To':{'properties':{'c':{'title':'Country','enum':['UA','VN']}}}},"
                               "'properties':{'to':{'$ref':'#/$defs/To'}}}"));
        const Argument country = listArguments(json("{'to':{'c':'UA'}}"), schema).first();
        QCOMPARE(country.label, "To › Country");
        QCOMPARE(Json(country.choices), json("['UA','VN']"));
    }

    void aChangeLeavesTheRestAsSpelled()
    {
        const Json before = json("{'id':9007199254740993,'items':[{'n':1.50},{'n':2}],'z':null}");
        QCOMPARE(withArgument(before, {"items", "1", "n"}, 3),
                 json("{'id':9007199254740993,'items':[{'n':1.50},{'n':3}],'z':null}"));
    }

    void changesIncludeTypesAdditionsAndRemovals()
    {
        QStringList rows;
        for (const ArgumentChange& change :
             changesBetween(json("{'a':1,'b':2,'c':3}"), json("{'a':'1','b':2,'d':4}"), {}))
            rows.append(change.label + change.before.value_or(Json()).compact() + '>' +
                        change.after.value_or(Json()).compact());
        QCOMPARE(rows, (QStringList{"A1>\"1\"", "Dnull>4", "C3>null"}));
    }
};

DRAWBRIDGE_TEST(ArgumentsTest)
#include "tst_arguments.moc"
