#include "lib/server/agents/plainschema.h"
#include "lib/server/agents/toolschema.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ToolSchemaTest : public QObject
{
    Q_OBJECT
private slots:
    void schemasAreReshaped_data()
    {
        QTest::addColumn<Json>("schema");
        QTest::addColumn<Json>("sent");
        const auto row = [](const char* name, const char* schema, const char* sent) {
            QTest::newRow(name) << json(schema) << json(sent);
        };
        row("none", "null", "{'type':'object','properties':{}}");
        row("an array without items", "{'type':'object','properties':{'a':{'type':'array'}}}",
            "{'type':'object','properties':{'a':{'type':'array','items':{}}}}");
        row("an old tuple", "{'properties':{'a':{'type':'array','items':[{'type':'number'}],'additionalItems':false}}}",
            "{'properties':{'a':{'type':'array','items':{},'prefixItems':[{'type':'number'}]}},'type':'object'}");
        row("alternatives",
            "{'oneOf':[{'properties':{'k':{'const':1},'a':{}},'required':['k','a']},"
            "{'properties':{'k':{'const':2}},'required':['k']}]}",
            "{'type':'object','properties':{'k':{'anyOf':[{'const':1},{'const':2}]},'a':{}},'required':['k']}");
        row("a reference in a circle",
            "{'$ref':'#/$defs/N','$defs':{'N':{'$ref':'#/$defs/N','properties':{'n':{'$ref':'#/$defs/N'}}}}}",
            "{'$defs':{'N':{'$ref':'#/$defs/N','properties':{'n':{'$ref':'#/$defs/N'}}}},'type':'object',"
            "'properties':{'n':{'$ref':'#/$defs/N'}}}");
        row("a reference into a branch",
            "{'properties':{'a':{'$ref':'#/allOf/0/$defs/A'}},'allOf':[{'$defs':{'A':{}}}]}",
            "{'properties':{'a':{'$ref':'#/$defs/allOf.0/$defs/A'}},'type':'object',"
            "'$defs':{'allOf.0':{'$defs':{'A':{}}}}}");
    }
    void schemasAreReshaped()
    {
        QFETCH(Json, schema);
        QFETCH(Json, sent);
        Json reshaped = agents::schemaForModel(schema);
        QCOMPARE(reshaped["description"].string().contains("Of"), schema.text().contains("Of"));
        reshaped.remove("description");
        QCOMPARE(reshaped.text(), sent.text());
    }

    void aPlainSchemaHasFewKeywords_data()
    {
        QTest::addColumn<Json>("property");
        QTest::addColumn<Json>("plain");
        QTest::addColumn<QString>("told");
        const auto row = [](const char* name, const char* property, const char* plain, const char* told = "") {
            QTest::newRow(name) << json(property) << json(plain) << told;
        };
        row("a bound", "{'type':'integer','exclusiveMinimum':0}", "{'type':'integer'}", "exclusiveMinimum");
        row("a constant", "{'const':'a'}", "{'type':'string','enum':['a']}");
        row("numbers to choose from", "{'enum':[1,2]}", "{'type':'number'}", "[1,2]");
        row("two types", "{'type':['null','boolean']}", "{'type':'boolean'}");
        row("anything", "true", "{'type':'string'}");
        row("optional", "{'anyOf':[{'$ref':'#/$defs/Size'},{'type':'null'}]}", "{'type':'string','enum':['S','L']}");
        row("a tuple", "{'type':'array','items':[{'type':'number'}]}", "{'type':'array','items':{'type':'number'}}",
            "prefixItems");
        row("a circle", "{'$ref':'#/$defs/Node'}",
            "{'type':'object','properties':{'next':{'type':'object'}},'required':['next']}");
        row("objects of two kinds",
            "{'oneOf':[{'properties':{'a':{'type':'number'}},'required':['a']},{'properties':{'b':{'const':true}}}]}",
            "{'type':'object','properties':{'a':{'type':'number'},'b':{'type':'boolean',"
            "'description':'It must also match this schema: {\\'const\\':true}'}}}",
            "oneOf");
    }
    void aPlainSchemaHasFewKeywords()
    {
        QFETCH(Json, property);
        QFETCH(Json, plain);
        QFETCH(QString, told);
        Json schema = json("{'$defs':{'Size':{'enum':['S','L']},"
                           "'Node':{'properties':{'next':{'$ref':'#/$defs/Node'}},'required':['next']}}}");
        schema.set("properties", Json::Object{Json::Member{"p", property}});
        const Json whole = agents::plainSchema(agents::schemaForModel(schema));
        QVERIFY(!whole.find("$defs"));
        Json made = whole["properties"]["p"];
        QCOMPARE(made["description"].string().isEmpty(), told.isEmpty());
        QVERIFY(made["description"].string().contains(told));
        made.remove("description");
        QCOMPARE(made.text(), plain.text());
    }

    void referencesThatMultiplyAreCutOff()
    {
        Json definitions;
        for (int level = 0; level < 40; ++level) {
            const Json next = Json::Object{Json::Member{"$ref", QString("#/$defs/%1").arg(level + 1)}};
            Json::Object properties;
            for (const char* name : {"a", "b", "c", "d", "e", "f"})
                properties.append({name, next});
            definitions.set(QString::number(level), Json::Object{Json::Member{"properties", properties}});
        }
        definitions.set("Count", json("{'type':'integer'}"));
        Json schema = json("{'properties':{'tree':{'$ref':'#/$defs/0'},'count':{'$ref':'#/$defs/Count'}}}");
        schema.set("$defs", definitions);
        const Json plain = agents::plainSchema(agents::schemaForModel(schema));
        QVERIFY(plain.compact().size() < 5 * schema.compact().size());
        QCOMPARE(plain.atPath("properties.count"), json("{'type':'integer'}"));
    }
};

DRAWBRIDGE_TEST(ToolSchemaTest)
#include "tst_toolschema.moc"
