#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ValidateCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void aDeadEndFailsHereAndIsAWarningOfServe_data()
    {
        QTest::addColumn<QByteArray>("workspace");
        QTest::addColumn<QString>("words");
        QTest::newRow("no widgets") << QByteArray("sites: [{key: k}]") << "sites\\[0\\]: (it has no widgets)";
        QTest::newRow("no such tool")
            << QByteArray("agents: {a: {scenarios: [{steps: [{call: read_page, on_error: [{call: refnd}]}]}]}}")
            << "on_error\\[0\\].call: (there is no tool \"refnd\")";
    }

    void aDeadEndFailsHereAndIsAWarningOfServe()
    {
        QFETCH(const QByteArray, workspace);
        QFETCH(const QString, words);
        Sandbox box;
        box.write("dead.yaml", workspace);
        const QString warning = box.listen("serve --port 0 --workspace dead.yaml --data data").await(words);
        VERIFY_PRINTS(box.run("validate dead.yaml"), 1, warning);
    }

    void endsAsTheFileDeserves_data()
    {
        addCommandColumns();
        rowPrints("validate workspace.yaml", 0, "workspace.yaml has no mistakes");
        rowPrints("validate tls.yaml", 0, "tls.yaml has no mistakes");
        rowComplains("validate", 2, "An argument is missing");
        rowComplains("validate absent.yaml", 2, "absent.yaml");
    }

    void endsAsTheFileDeserves()
    {
        Sandbox box;
        verifyRow(box);
    }

    void listsEveryMistake_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QStringList>("lines");
        QTest::newRow("several in one object") << QByteArray("listen:\n  prot: 1\n  port: many\n  hots: x\n")
                                               << QStringList{"2: listen.prot", "3: listen.port", "4: listen.hots"};
        QTest::newRow("a misspelt key is not also missing")
            << QByteArray("sites:\n- kye: a\n- key: b\n  agents: [nobody]\n- enabled: true\n")
            << QStringList{"2: sites[0].kye", "4: sites[1].agents", "5: sites[2].key"};
        QTest::newRow("a broken entry can still be named")
            << QByteArray("session: {agent: a}\nagents:\n  a: {kind: openai}\n") << QStringList{"3: agents.a.model"};
        QTest::newRow("each unset name")
            << QByteArray("tools:\n  t:\n    http:\n      url: https://shop.example/\n      headers:\n"
                          "        A: ${UNSET_A}\n        B: ${UNSET_B}\nnotify:\n- url: ${UNSET_C}\n")
            << QStringList{"6: tools.t.http.headers.A", "7: tools.t.http.headers.B", "9: notify[0].url"};
        QTest::newRow("files and programs")
            << QByteArray("listen: {tls: {certificate: no.pem, key: no.pem}}\n"
                          "session: {identity: {jwks_file: no.json, issuer: i, audience: a}}\n"
                          "mcpServers:\n  a: {command: no-such-program}\n  b: {command: '${UNSET}', disabled: true}\n")
            << QStringList{"1: listen.tls", "2: session.identity.jwks_file", "4: mcpServers.a.command"};
        QTest::newRow("a key in place of its name")
            << QByteArray("agents:\n  a: {kind: openai, model: m, api_key_env: sk-CANARY}\n")
            << QStringList{"2: agents.a.api_key_env"};
        QTest::newRow("no TLS") << QByteArray("\xEF\xBB\xBFlisten:\r\n  host: 0.0.0.0\r\n")
                                << QStringList{"2: listen.host"};
        QTest::newRow("no object") << QByteArray("- a\n") << QStringList{"1: must be an object"};
    }

    void listsEveryMistake()
    {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QStringList, lines);
        Sandbox box;
        box.write("w.yaml", yaml);
        const Outcome outcome = box.run("validate w.yaml");
        for (const QString& line : lines)
            VERIFY_PRINTS(outcome, 1, "w.yaml:" + line);
        QCOMPARE(outcome.output.count('\n'), lines.size());
        QVERIFY(!outcome.output.contains("CANARY"));
    }

    void startsNothing()
    {
        Sandbox box;
        box.write("w.yaml", "mcpServers: {a: {command: touch, args: [started]}}");
        VERIFY_PRINTS(box.run("validate w.yaml"), 0, "no mistakes");
        QVERIFY(!QFile::exists(box.path("started")));
    }
};

DRAWBRIDGE_TEST(ValidateCommandTest)
#include "tst_validate.moc"
