#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ExtractCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("extract", 2, "An argument is missing");
        rowComplains("extract poem trace.jsonl", 2, "Say scenario, page, dialect or tools");
        rowComplains("extract page missing.har", 2, "missing.har");
        rowComplains("extract page trace.jsonl", 2, "no manifest");
        rowComplains("extract page trace.jsonl --frame first", 2, "--frame must be");
        rowComplains("extract page trace.jsonl --conversation first", 2, "does not go with page");
        rowComplains("extract dialect trace.jsonl --frame 1", 2, "does not go with dialect");
        rowComplains("extract scenario trace.jsonl --frame 1", 2, "does not go with scenario");
        rowComplains("extract scenario trace.jsonl --conversation absent", 2, "absent");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void makesToolsFromOpenApi_data()
    {
        addCommandColumns();
        rowPrints("extract tools api.yaml", 0, "${TOOL_SHOP_URL}/orders/{{args.id}}");
        rowPrints("extract tools api.yaml --list", 0, "getOrder    GET /orders/{id}  Find an order");
        rowPrints("extract tools api.yaml --operation getOrder --base-url https://shop.example/", 0,
                  "https://shop.example/orders/");
        rowComplains("extract tools api.yaml --operation 'post /photo'", 2, "its body is image/png");
        rowComplains("extract tools api.yaml --operation absent", 2, "--list shows them");
        rowComplains("extract tools api.yaml --base-url shop.example", 2, "--base-url must be");
        rowComplains("extract tools api.yaml --frame 1", 2, "does not go with tools");
        rowComplains("extract page trace.jsonl --list", 2, "does not go with page");
        rowComplains("extract tools workspace.yaml", 2, "not an OpenAPI 3 description");
        rowComplains("extract tools", 2, "Name the OpenAPI description");
    }

    void makesToolsFromOpenApi()
    {
        Sandbox box;
        box.write("api.yaml", "openapi: 3.1.0\ninfo: {title: Shop}\npaths:\n"
                              "  /orders/{id}: {get: {operationId: getOrder, summary: Find an order}}\n"
                              "  /photo: {post: {requestBody: {content: {image/png: {}}}}}\n");
        verifyRow(box);
    }

    void choosesWhatToExtract_data()
    {
        addCommandColumns();
        rowPrints("extract scenario two.jsonl", 0, "You said goodbye");
        rowPrints("extract scenario two.jsonl --conversation first --keep-secrets", 0, "You said hello");
        rowPrints("extract page pages.jsonl", 0, "Early");
        rowPrints("extract page pages.jsonl --frame 9", 0, "Late");
    }

    void choosesWhatToExtract()
    {
        Sandbox box;
        const QByteArray first = box.read("trace.jsonl");
        box.write("two.jsonl",
                  first + QByteArray(first).replace("c1", "c2").replace("first", "second").replace("hello", "goodbye"));
        const QByteArray early =
            traceLine("server", "{'type':'page_elements_request','req_id':'r1'}") +
            traceLine("client",
                      "{'type':'page_elements','req_id':'r1','elements':[{'id':'a','kind':'input','label':'Early'}]}");
        box.write("pages.jsonl", first + early + QByteArray(early).replace("r1", "r2").replace("Early", "Late"));
        verifyRow(box);
    }

    void ourOwnFramesNeedNoDialect()
    {
        Sandbox box;
        Program& server = box.serve();
        box.approveRefund();
        VERIFY_SUCCEEDS(box.run("simulate {ws}/ws --key wk_test --say order"));
        VERIFY_SUCCEEDS(server.stop(SIGTERM));
        VERIFY_PRINTS(box.run("extract dialect --data data"), 0, "in place of ours.\ndialect: {}");
    }

    void whatItPrintsPlaysTheConversationAgain_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void whatItPrintsPlaysTheConversationAgain()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.recordOrder(options);
        box.write("scenario.yaml", box.run("extract scenario " + options).output.toUtf8());
        box.write("page.yaml", box.run("extract page " + options).output.toUtf8());
        box.listen("serve --port 0 --workspace scenario.yaml --data again");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_demo --page page.yaml --say order --state state.json"), 0,
                      "Filled");
        QVERIFY(box.read("state.json").contains("visitor-7f3a"));
    }
};

DRAWBRIDGE_TEST(ExtractCommandTest)
#include "tst_extract.moc"
