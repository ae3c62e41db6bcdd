#include "lib/base/files/yamlfile.h"
#include "lib/model/workspace/mcplaunch.h"
#include "lib/model/workspace/workspace.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::workspace;
using testing::json;

class WorkspaceTest : public QObject
{
    Q_OBJECT
private slots:
    void scalarsFollowYaml12_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const char* yaml, const char* expected) {
            QTest::newRow(name) << QByteArray(yaml) << QByteArray(expected);
        };
        row("words", "[no, on, True, ~, 'true', \"1\"]", "['no','on',true,null,'true','1']");
        row("numbers", "[49.10, -0, 1e3, .5, 5., 0x1F, 123456789012345678901]",
            "[49.10,-0,1e3,0.5,5,31,123456789012345678901]");
        row("not numbers", "[01001, +380501234567, 1.2.3, ., -e1]", "['01001','+380501234567','1.2.3','.','-e1']");
        row("BOM and CRLF",
            "\xEF\xBB\xBF"
            "a: |\r\n  x\r\n\r\n  y\r\n",
            "{'a':'x\\n\\ny\\n'}");
        row("CR", "# note\ra: 1\rb: 2", "{'a':1,'b':2}");
        row("aliases", "{&k 1.0: &v [a], b: *v, c: *k, d: {*k : ~}}\n---\n",
            "{'1.0':['a'],'b':['a'],'c':1.0,'d':{'1.0':null}}");
        row("question marks", "{say: Can I get an advance?, b: [Vraiment ? Oui, ?x, 'a?', http://a/?b=1]}",
            "{'say':'Can I get an advance?','b':['Vraiment ? Oui','?x','a?','http://a/?b=1']}");
        row("a question mark before a key", "? a\n: {? b : c?}\nwho?: 1", "{'a':{'b':'c?'},'who?':1}");
        row("JSON's surrogates", "[\"\\ud83d\\ude00\"]", "['😀']");
    }
    void scalarsFollowYaml12()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QByteArray, expected);
        QCOMPARE(YamlFile::parse(yaml, "f")->content(), json(expected));
    }

    void mistakesNameTheirLineAndKey_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const QByteArray& yaml, const char* start) {
            QTest::newRow(name) << yaml << start;
        };
        row("unknown key", "listen:\n  host: x\n  prot: 1", "3: listen.prot: unknown key");
        row("range", "listen:\n  port: 70000", "2: listen.port: must be a whole number");
        row("twice", "sites: []\n\nsites: []", "3: sites: this key is given twice");
        row("missing", "sites:\n  - key: a\n  - enabled: true", "3: sites[1].key: is required");
        row("same key", "sites:\n  - key: a\n  - key: a", "3: sites[1].key: every site");
        row("no such agent", "sites:\n- key: a\n  widgets:\n    w: {agent: ghost}",
            "4: sites[0].widgets.w.agent: there is no agent");
        row("origin", "session:\n  origins: [shop.example]", "2: session.origins[0]: must be an origin");
        row("pattern", "agents:\n a:\n  scenarios:\n  - {when: '(', steps: []}",
            "4: agents.a.scenarios[0].when: is not a regular");
        row("two kinds", "agents: {a: {scenarios: [{steps: [{say: x, fail: y}]}]}}",
            "1: agents.a.scenarios[0].steps[0]: a step needs");
        row("schema", "tools:\n t:\n  input_schema:\n   $ref: x", "4: tools.t.input_schema.$ref: names no part");
        row("remote and local", "mcpServers:\n s:\n  url: https://a.example\n  command: a",
            "3: mcpServers.s.url: does not go with command");
        row("old transport", "mcpServers: {s: {type: sse}}", "1: mcpServers.s.type: the old SSE transport");
        row("no url", "mcpServers: {s: {type: streamableHttp}}", "1: mcpServers.s.url: is required");
        row("no command", "mcpServers: {s: {args: [a]}}", "1: mcpServers.s.command: is required");
        row("no time", "mcpServers: {s: {command: a, timeout: 0}}", "1: mcpServers.s.timeout: must be at least 1");
        row("a JSON comment", "mcpServers: {s: {args: [\"a\", // why\n \"--read-only\"]}}",
            "1: a comment begins with #");
        row("a JSON comment of one word", "mcpServers: {s: {args: [\"a\", //why\n]}}", "1: a comment begins with #");
        row("a JSON comment before a key", "mcpServers: {s: {\n // why\n \"command\": \"a\"}}",
            "2: a key must be text; put a value that starts with { in quotes; a comment begins with #");
        row("a JSON comma", "mcpServers:\n a: {\n  command: a\n },\n b: {}", "4: end of map not found; a comma parts");
        row("not UTF-8", "sites:\n  - key: \xEA\xEB", "2: this text is not UTF-8");
        row("empty", "\n# nothing\n", "1: the file is empty");
        row("stray comma", "{sites: []}\n,", "2: unknown token");
        row("two documents", "sites: []\n---\nsites: []", "3: a second document");
        row("cycle", "a: &a [*a]", "1: this alias stands inside its own anchor");
        row("too many marks", '[' + QByteArray("1,").repeated(2'000'000) + ']', "1: the file has more than 2 million");
        row("deep", QByteArray("[").repeated(66) + QByteArray("]").repeated(66), "1: nested more than");
        row("deep by an alias",
            "- &a " + QByteArray("[").repeated(40) + QByteArray("]").repeated(40) + "\n- " +
                QByteArray("[").repeated(40) + "*a" + QByteArray("]").repeated(40),
            "2: nested more than");
        row("long key by aliases", "- &a {? " + QByteArray(100'000, 'k') + "}\n" + QByteArray("- *a\n").repeated(1000),
            "672: with its aliases expanded");
        row("through an alias", "timeouts: &t\n  auth_ms: 1\nlisten: *t", "2: listen.auth_ms: unknown key");
        row("a list as a key", "sites: []\n[a]: 1", "2: a key must be text");
        QByteArray bomb = "[&n0 [x,x,x,x,x,x,x,x,x,x]";
        for (int n = 1; n < 10; ++n)
            bomb +=
                ", &n" + QByteArray::number(n) + " [" + ("*n" + QByteArray::number(n - 1) + " ,").repeated(10) + "]";
        row("aliases", bomb + "]", "1: with its aliases expanded");
    }
    void mistakesNameTheirLineAndKey()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, start);
        const Result<WorkspacePtr> loaded = loadWorkspace(testing::writeFile("w.yaml", yaml));
        QVERIFY(!loaded);
        QCOMPARE(loaded.error().message.section("w.yaml:", 1).left(start.size()), start);
    }

    void variablesAreExpanded_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("expected");
        QTest::newRow("both forms") << "a${MCP_WORD}b${env:MCP_WORD}"
                                    << "awordbword";
        QTest::newRow("set to nothing") << "a${MCP_EMPTY}b"
                                        << "ab";
        QTest::newRow("only once") << "${MCP_NESTED}"
                                   << "${MCP_WORD}";
        QTest::newRow("the folder") << "${workspaceFolder}/a"
                                    << "/shop/a";
        QTest::newRow("defaults") << "${MCP_WORD:-a} ${MCP_UNSET:-http://b} ${MCP_EMPTY:-c}${MCP_UNSET:-}"
                                  << "word http://b c";
        QTest::newRow("VS Code's own") << "${workspaceFolderBasename}${/}a${pathSeparator}b"
                                       << "shop/a/b";
        QTest::newRow("a shell's own") << "$MCP_WORD ${1} ${"
                                       << "$MCP_WORD ${1} ${";
        QTest::newRow("unset") << "${env:MCP_UNSET}"
                               << "args[0]: the environment variable MCP_UNSET is not set";
        QTest::newRow("an odd name") << "${env:MCP-UNSET}"
                                     << "args[0]: the environment variable MCP-UNSET is not set";
        QTest::newRow("a setting") << "${config:a.b}"
                                   << "args[0]: ${config:a.b} cannot be asked for: put the value in an environment "
                                      "variable, and write ${NAME}";
        QTest::newRow("an input") << "${input:api-key}"
                                  << "args[0]: ${input:api-key} cannot be asked for: put the value in an environment "
                                     "variable, and write ${NAME}";
    }
    void variablesAreExpanded()
    {
        QFETCH(QString, written);
        QFETCH(QString, expected);
        qputenv("MCP_WORD", "word");
        qputenv("MCP_EMPTY", "");
        qputenv("MCP_NESTED", "${MCP_WORD}");
        const auto launch = launchOf({.command = "a", .args = {written}}, "/shop");
        QCOMPARE(launch ? launch->args.first() : launch.error().message(), expected);
    }

    void onlyAServerThatWillStartNeedsItsVariables()
    {
        const QByteArray disabled = "mcpServers:\n far: {type: http, url: 'https://a.example', disabled: true, "
                                    "headers: {A: '${MCP_UNSET}'}, env: {A: '${MCP_UNSET}'}}\n";
        QVERIFY(loadWorkspaceToServe(testing::writeFile("w.yaml", disabled)));
        const QString path = testing::writeFile("w.yaml", disabled + " s: {command: a, env: {A: '${MCP_UNSET}'}}");
        QVERIFY(loadWorkspace(path));
        const Result<WorkspacePtr> toServe = loadWorkspaceToServe(path);
        QVERIFY(!toServe);
        QCOMPARE(toServe.error().message.section("w.yaml:", 1),
                 "3: mcpServers.s.env.A: the environment variable MCP_UNSET is not set");
    }

    void aSearchIsFinishedOrGivenUp_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* pattern, const QString& text, const char* outcome) {
            QTest::newRow(name) << pattern << text << outcome;
        };
        const QString prose = QString("Where is the order that I placed last week? ").repeated(700);
        row("words in a long message", "\\b(refund|return|money back|cancel)\\b", prose + "REFUND", "found");
        row("none of them", "\\b(refund|return|money back|cancel)\\b", prose, "absent");
        row("both words, in a long line", "(?=.*refund)(?=.*order)", prose.left(5000), "absent");
        row("the same, anchored", "^(?=.*refund)(?=.*order)", prose, "absent");
        row("a whole large argument", "^[a-z]*$", QString(4 << 20, 'a'), "found");
        row("any script and case", "^\\w+ їжак\\b", "Привіт ЇЖАК", "found");
        row("accents apart", "^(vi\u1EC7t)+$", QString("vie\u0323\u0302t").repeated(500), "found");
        row("a heap of accents", "x", 'a' + QString("\u0302\u0323").repeated(50'000), "absent");
        row("exponential", "^(a+)+$", QString(60, 'a') + '!', "given up");
        row("costly at every place", "(a|aa){1,16}[bc]", QString(32'000, 'a'), "given up");
        row("a run from every place", "\\w++[@#]", QString(1 << 20, 'a'), "given up");
    }
    void aSearchIsFinishedOrGivenUp()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, text);
        QFETCH(QString, outcome);
        const std::optional<bool> found = Pattern::compile(pattern, Qt::CaseInsensitive)->isFoundIn(text);
        QCOMPARE(!found ? "given up" : *found ? "found" : "absent", outcome);
    }

    void originsMatchWhole_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("origin");
        QTest::addColumn<bool>("matches");
        const auto row = [](const char* pattern, const char* origin, bool matches) {
            QTest::addRow("%s %s", pattern, origin) << pattern << origin << matches;
        };
        row("http://localhost:*", "http://localhost", true);
        row("http://localhost:*", "http://localhost:5173", true);
        row("http://localhost:*", "https://localhost", false);
        row("http://localhost:*", "http://localhost.other.example", false);
        row("http://localhost:*", "http://localhost:80@other.example", false);
        row("http://[::1]:*", "http://[::1]:3000", true);
        row("https://Shop.example/", "https://shop.example:443", true);
        row("https://shop.example", "https://shop.example:8443", false);
        row("https://*.shop.example", "https://a.b.shop.example", true);
        row("https://*.shop.example", "https://shop.example", false);
        row("https://*.shop.example", "https://myshop.example", false);
        row("null", "null", true);
        row("null", "", false);
    }
    void originsMatchWhole()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, origin);
        QFETCH(bool, matches);
        QCOMPARE(OriginPattern::parse(pattern)->matches(origin), matches);
    }
};

DRAWBRIDGE_TEST(WorkspaceTest)
#include "tst_workspace.moc"
