#include "lib/base/schema/flatschema.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class SchemaTest : public QObject
{
    Q_OBJECT

    static QString verdictOf(const Schema& schema, const Json& value)
    {
        const Mismatch mismatch = schema.check(value);
        return mismatch ? mismatch->message() : "valid";
    }

private slots:
    void keywordsCheckValues_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        const auto row = [](const char* schema, const char* good, const char* bad) {
            QTest::newRow(schema) << QByteArray(schema) << QByteArray(good) << QByteArray(bad);
        };
        row("{'type':'integer'}", "2.0", "2.5");
        row("{'type':['string','null']}", "null", "1");
        row("{'maximum':9007199254740992}", "9007199254740992", "9007199254740993");
        row("{'exclusiveMinimum':0}", "0.01", "0");
        row("{'multipleOf':0.01}", "49.10", "49.101");
        row("{'const':{'a':1,'b':2}}", "{'b':2.0,'a':1}", "{'a':1}");
        row("{'enum':['a',1]}", "1.0", "'1'");
        row("{'maxLength':1}", "'😀'", "'ab'");
        row("{'pattern':'^A-'}", "'A-1'", "'a-1'");
        row("{'required':['a']}", "{'a':null}", "{}");
        row("{'properties':{'a':{}},'additionalProperties':false}", "{'a':1}", "{'b':1}");
        row("{'items':{'type':'boolean'},'uniqueItems':true}", "[true,false]", "[true,true]");
        row("{'anyOf':[{'type':'string'},{'minimum':3}]}", "4", "2");
        row("{}", "[{'a':1}]", "[{'a':1,'a':2}]");
        row("{'multipleOf':0.3}", "0.9", "1.7e308");
        row("{'const':2,'enum':[1,2]}", "2", "1");
        row("{'type':'string','nullable':true}", "null", "2");
        row("{'type':'string','contentEncoding':'base64','discriminator':{}}", "'a'", "2");
        row("{'oneOf':[{'type':'integer'},{'minimum':3}]}", "3.5", "4");
        row("{'not':{'type':'string'}}", "1", "'a'");
        row("{'if':{'minimum':10},'then':{'multipleOf':10},'else':{'const':1}}", "20", "2");
        row("{'prefixItems':[{'type':'string'}],'items':{'type':'number'}}", "['a',1]", "['a','b']");
        row("{'items':[{'type':'string'}],'additionalItems':false}", "['a']", "['a',1]");
        row("{'contains':{'const':1},'maxContains':1}", "[1,2]", "[1,1]");
        row("{'contains':{'const':1},'minContains':2}", "[1,1]", "[1,2]");
        row("{'minProperties':1,'maxProperties':1}", "{'a':1}", "{'a':1,'b':2}");
        row("{'propertyNames':{'maxLength':1}}", "{'a':1}", "{'ab':1}");
        row("{'dependentRequired':{'card':['expiry']}}", "{'expiry':1}", "{'card':1}");
        row("{'dependentSchemas':{'card':{'maxProperties':1}}}", "{'a':1,'b':1}", "{'card':1,'b':1}");
        row("{'dependencies':{'a':['b']}}", "{'a':1,'b':1}", "{'a':1}");
        row("{'$defs':{'Sum':{'minimum':0}},'items':{'$ref':'#/$defs/Sum'}}", "[1]", "[-1]");
        row("{'definitions':{'a/b c':{'minimum':0}},'$ref':'#/definitions/a~1b%20c','maximum':5}", "1", "-1");
        row("{'properties':{'next':{'$ref':'#'},'n':{'type':'number'}}}", "{'next':{'n':1}}", "{'next':{'n':''}}");
        row("{'prefixItems':[{'type':'number'},{'$ref':'#/prefixItems/0'}]}", "[1,2]", "[1,'']");
        row("{'$defs':{'a':{'$anchor':'sum','minimum':0}},'$ref':'#sum'}", "1", "-1");
        row("{'$id':'https://shop.example/a','$ref':'b','$defs':{'x':{'$id':'b','minimum':0}}}", "1", "-1");
    }
    void keywordsCheckValues()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        for (const Schema& parsed : {*decode<Schema>(json(schema), Keys::Strict), foreignSchema(json(schema))}) {
            QCOMPARE(verdictOf(parsed, json(good)), "valid");
            QVERIFY(parsed.check(json(bad)));
        }
    }

    void mistakesAreNamedInOurFilesAndPassedOverInOthers_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QString>("path");
        QTest::newRow("unknown") << QByteArray("{'$defs':{'a':{'maximun':0}}}") << "$defs.a.maximun";
        QTest::newRow("dangling") << QByteArray("{'allOf':[{'$ref':'#/$defs/a'}]}") << "allOf.0.$ref";
        QTest::newRow("remote") << QByteArray("{'$ref':'https://shop.example/a'}") << "$ref";
        QTest::newRow("no list") << QByteArray("{'anyOf':{}}") << "anyOf";
    }
    void mistakesAreNamedInOurFilesAndPassedOverInOthers()
    {
        QFETCH(QByteArray, schema);
        QTEST(decode<Schema>(json(schema), Keys::Strict).error().path.join('.'), "path");
        QCOMPARE(verdictOf(foreignSchema(json(schema)), 1), "valid");
    }

    void whatCannotBeJudgedIsRefused_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QByteArray doubling = "{'$ref':'#/$defs/0','$defs':{'60':{}";
        for (int level = 0; level < 60; ++level) {
            const QByteArray next = "{'$ref':'#/$defs/" + QByteArray::number(level + 1) + "'}";
            doubling += ",'" + QByteArray::number(level) + "':{'allOf':[" + next + ',' + next + "]}";
        }
        QTest::newRow("a circle") << QByteArray("{'$ref':'#'}");
        QTest::newRow("a circle under not") << QByteArray("{'not':{'$ref':'#'}}");
        QTest::newRow("a costly pattern under not") << QByteArray("{'not':{'pattern':'^(a+)+$'}}");
        QTest::newRow("doubling") << doubling + "}}";
    }
    void whatCannotBeJudgedIsRefused()
    {
        QFETCH(QByteArray, schema);
        const Json value = QString(50, 'a') + '!';
        QVERIFY(verdictOf(foreignSchema(json(schema)), value).contains("too long to check"));
        QVERIFY(flattened(foreignSchema(json(schema)), value).types.isEmpty());
    }

    void theDeepestAndLongestValuesAreStillJudged()
    {
        const Schema tree = foreignSchema(json("{'anyOf':[{'type':'null'},{'type':'array','items':{'$ref':'#'}}]}"));
        QCOMPARE(verdictOf(tree, json(QByteArray(250, '[') + QByteArray(250, ']'))), "valid");
        QCOMPARE(verdictOf(tree, Json::Array(100'000)), "valid");
    }

    void aUnionBlamesTheBranchThatWasMeant()
    {
        const Schema schema = foreignSchema(json("{'anyOf':[{'type':'null'},{'properties':{'sum':{'minimum':0}}}]}"));
        QCOMPARE(verdictOf(schema, json("{'sum':-1}")), "sum: must be at least 0");

        const Schema pets = foreignSchema(json("{'oneOf':[{'$ref':'#/$defs/Cat'},"
                                               "{'properties':{'kind':{'const':'dog'},'bark':{'minimum':0}}}],"
                                               "'$defs':{'Cat':{'properties':{'kind':{'const':'cat'}}}}}"));
        QCOMPARE(verdictOf(pets, json("{'kind':'dog','bark':-1}")), "bark: must be at least 0");
    }

    void aFormSeesThroughReferencesAndUnions()
    {
        const Schema schema = foreignSchema(json("{'$defs':{'Speed':{'title':'Speed','enum':['slow','fast']},'To':{'"
                                                 "properties':{'zip':{'title':'Post code'}}}},"
                                                 "'properties':{'by':{'anyOf':[{'$ref':'#/$defs/"
                                                 "Speed'},{'type':'null'}]},'to':{'allOf':[{'$ref':'#/$defs/To'}]},"
                                                 "'note':{'anyOf':[{'type':'null'},{'type':'string'}]},'size':{'oneOf':"
                                                 "[{'const':'any'},{'type':'number'}]}}}"));
        const Schema by = flattened(*schema.property("by"), "slow");
        QCOMPARE(Json(by.choices.value_or(Json::Array())), json("['slow','fast',null]"));
        QCOMPARE(by.title, "");
        QCOMPARE(flattened(*schema.property("to"), json("{}")).property("zip")->title, "Post code");
        QCOMPARE(flattened(*schema.property("note"), std::nullopt).types, {ValueType::String});
        QVERIFY(!flattened(*schema.property("size"), "any").choices);
    }
};

DRAWBRIDGE_TEST(SchemaTest)
#include "tst_schema.moc"
