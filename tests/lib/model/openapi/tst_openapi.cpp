#include "lib/base/files/yamlfile.h"
#include "lib/model/openapi/openapi.h"
#include "lib/model/workspace/workspace.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

const QByteArray shopComponents =
    "components: {securitySchemes: {bearerAuth: {type: http, scheme: Bearer}, cert: {type: mutualTLS}, "
    "key: {type: apiKey, in: query, name: key}}, parameters: {Id: {name: id, in: path, schema: {type: integer}}}, "
    "schemas: {Money: {type: number, minimum: 0, exclusiveMinimum: true, example: 1, x-unit: EUR}, "
    "Loop: {$ref: '#/components/schemas/Loop'}, "
    "Base: {type: object, required: [uid], properties: {uid: {type: string, readOnly: true}}}, "
    "Node: {allOf: [{$ref: '#/components/schemas/Base'}], required: [price], properties: {"
    "price: {$ref: '#/components/schemas/Money'}, code: {type: string, pattern: '(', nullable: true, enum: [a]}, "
    "parts: {type: array, items: {$ref: '#/components/schemas/Node'}}}}}}";
const QByteArray nodeBody = "requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Node'}}}}";

/// The tools as the workspace that they load as.
Result<workspace::Workspace> toolsFrom(const QByteArray& paths)
{
    const QByteArray text = "{openapi: 3.0.3, info: {title: Shop}, servers: [{url: 'https://{area}.example/v1/', "
                            "variables: {area: {default: eu}}}], paths: {" +
                            paths + "}, " + shopComponents + '}';
    const Json document = YamlFile::parse(text, "api")->content();
    const auto tools = openapi::extractTools(document, *openapi::operationsOf(document), {});
    if (!tools)
        return tools.error();
    return YamlFile::parse(tools->file, "tools")->as<workspace::Workspace>();
}

} // namespace

class OpenApiTest : public QObject
{
    Q_OBJECT
private slots:
    void anOperationBecomesARequest_data()
    {
        QTest::addColumn<QByteArray>("path");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const QByteArray& path, const QByteArray& expected) {
            QTest::newRow(name) << path << expected;
        };
        row("parameters",
            "'/o/{id}': {parameters: [{$ref: '#/components/parameters/Id'}], get: {parameters: [{name: id, in: query}, "
            "{name: tags, in: query, explode: false, schema: {type: array, items: {}}}, {name: X-Trace, in: header}, "
            "{name: Authorization, in: header}, "
            "{name: by, in: query, style: deepObject, schema: {properties: {day: {}}}}]}}",
            "{'method':'GET','url':'https://eu.example/v1/o/{{args.id}}?tags={{args.tags}}','query':{"
            "'by[day]':'{{args.by.day}}','id':'{{args.id_2}}'},'headers':{'X-Trace':'{{args.X-Trace}}'}}");
        row("a body's members", "/o: {post: {" + nodeBody + "}}",
            "{'method':'POST','url':'https://eu.example/v1/o','body':{'price':'{{args.price}}',"
            "'code':'{{args.code}}','parts':'{{args.parts}}'}}");
        row("a whole body",
            "/o: {put: {requestBody: {content: {application/x-www-form-urlencoded: {schema: {oneOf: [{}]}}}}}}",
            "{'method':'PUT','url':'https://eu.example/v1/o','headers':{'Content-Type':"
            "'application/x-www-form-urlencoded'},'body':'{{args.body}}','repeat_form_fields':true}");
        row("a form that nests with brackets",
            "/o: {put: {requestBody: {content: {application/x-www-form-urlencoded: {encoding: {a: {style: "
            "deepObject}}}}}}}",
            "{'method':'PUT','url':'https://eu.example/v1/o','headers':{'Content-Type':"
            "'application/x-www-form-urlencoded'},'body':'{{args.body}}'}");
        row("no body", "/o: {delete: {servers: [{url: /v2}]}}",
            "{'method':'DELETE','url':'${TOOL_SHOP_URL}/v2/o','body':''}");
        row("keys", "/o: {get: {security: [{cert: []}, {bearerAuth: [], key: []}]}}",
            "{'method':'GET','url':'https://eu.example/v1/o','query':{'key':'${TOOL_SHOP_KEY}'},"
            "'headers':{'Authorization':'Bearer ${TOOL_SHOP_BEARER_AUTH}'}}");
        row("no variable of its own choice", "'/${HOME}': {get: {servers: [{url: 'https://a.example/${HOME}'}]}}",
            "{'method':'GET','url':'${TOOL_SHOP_URL}/${{args.HOME}}'}");
    }
    void anOperationBecomesARequest()
    {
        QFETCH(QByteArray, path);
        QFETCH(QByteArray, expected);
        const workspace::ToolSpec tool = toolsFrom(path)->tools.first();
        QCOMPARE(encode(tool.http), json(expected));
        QCOMPARE(encode(tool)["approval"], Json("operator"));
    }

    void theSchemaStandsAlone_data()
    {
        QTest::addColumn<QByteArray>("args");
        QTest::addColumn<bool>("fits");
        QTest::newRow("least") << QByteArray("{'price':1}") << true;
        QTest::newRow("nullable") << QByteArray("{'price':1,'code':null}") << true;
        QTest::newRow("nested") << QByteArray("{'price':1,'parts':[{'price':2,'parts':[]}]}") << true;
        QTest::newRow("required") << QByteArray("{}") << false;
        QTest::newRow("read-only") << QByteArray("{'price':1,'uid':'a'}") << false;
        QTest::newRow("a nested bound") << QByteArray("{'price':1,'parts':[{'price':0}]}") << false;
    }
    void theSchemaStandsAlone()
    {
        QFETCH(QByteArray, args);
        QFETCH(bool, fits);
        const workspace::ToolSpec tool = toolsFrom("/o: {post: {" + nodeBody + "}}")->tools.first();
        QCOMPARE(!tool.inputSchema->check(json(args)), fits);
    }

    void namesAreFitAndDifferent()
    {
        const auto loaded = toolsFrom("'/a/{id}': {get: {}, put: {operationId: a__b}, post: {operationId: a.b}}");
        QCOMPARE(loaded->tools.keys(), QStringList({"a_b", "a_b_2", "get_a_id"}));
    }

    void whatCannotBeAToolSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("operation");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const QByteArray& operation) {
            QTest::newRow(words) << operation << words;
        };
        row("bundle the description", "parameters: [{$ref: 'other.yaml#/a'}]");
        row("names nothing", "parameters: [{name: a, in: query, schema: {$ref: '#/absent'}}]");
        row("only to further references",
            "parameters: [{name: a, in: query, schema: {$ref: '#/components/schemas/Loop'}}]");
        row("one with braces", "parameters: [{name: '${HOME}', in: query}]");
        row("security schemes", "security: [{cert: []}]");
    }
    void whatCannotBeAToolSaysWhy()
    {
        QFETCH(QByteArray, operation);
        QFETCH(QString, words);
        const auto loaded = toolsFrom("/o: {post: {" + operation + "}}");
        QVERIFY(!loaded);
        QVERIFY2(loaded.error().message.contains(words), qPrintable(loaded.error().message));
    }

    void swaggerIsNamed()
    {
        QVERIFY(openapi::operationsOf(json("{'swagger':'2.0'}")).error().message.contains("Swagger 2"));
    }
};

DRAWBRIDGE_TEST(OpenApiTest)
#include "tst_openapi.moc"
