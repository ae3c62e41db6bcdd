#include "lib/server/tools/jsonrpcprocess.h"
#include "lib/server/tools/mcpcontent.h"
#include "lib/server/tools/workspacetoolbox.h"
#include "tests/lib/server/rig.h"

#include <QDir>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// Each message calls the tool that it names. All but `echo` run unasked.
Rig::Parts withServer(const QByteArray& generation, const QByteArray& command = "python3",
                      const QByteArray& keys = "env: {GIVEN: x}")
{
    QByteArrayList scenarios;
    QByteArrayList tools;
    for (const QByteArray name : {"echo", "environment", "hang", "crash", "cancelled", "refuse", "relist", "setting",
                                  "leak", "grown", "grow"}) {
        scenarios.append(
            "{when: ^" + name + ", steps: [{call: s__" + name +
            ", args: {n: 9007199254740993}, on_error: [{say: 'error {{result}}'}]}, {say: '{{result}}'}]}");
        if (name != "echo")
            tools.append("s__" + name + ": {approval: auto}");
    }
    const QByteArray script = QFileInfo(__FILE__).dir().absoluteFilePath("fakemcp.py").toUtf8();
    return {.scenarios = scenarios.join(", "),
            .top = "tools: {" + tools.join(", ") +
                   "}, timeouts: {heartbeat_ms: 100000000}, mcpServers: {s: {command: " + command + ", args: ['" +
                   script + "', " + generation + "], " + keys + "}}"};
}

} // namespace

class McpTest : public QObject
{
    Q_OBJECT
private slots:
    void everyGenerationNeedsAnOperator_data()
    {
        QTest::addColumn<QByteArray>("generation");
        for (const char* generation : {"modern", "legacy", "silent", "fragile", "slow", "touchy"})
            QTest::newRow(generation) << QByteArray(generation);
    }
    void everyGenerationNeedsAnOperator()
    {
        QFETCH(QByteArray, generation);
        Rig rig(withServer(generation));
        // Even for a server that does answer, the wait for an answer to discovery may run out first.
        rig.realClock.advance(2s);
        const auto widget = rig.widget();
        widget->send(message("echo"));
        QCOMPARE(rig.nextRequest().approver, Approval::Operator);
        rig.decide(rig.nextRequest().key, "{'type':'approve'}");
        QCOMPARE(outcomeOf(answer(*widget).last()), "{\"n\": 9007199254740993}");
        QVERIFY(ask(*widget, "refuse").startsWith("error"));
    }

    void itInheritsNoSecret()
    {
        qputenv("DRAWBRIDGE_TOKEN", "canary");
        qputenv("ANTHROPIC_API_KEY", "canary");
        Rig rig(withServer("legacy"));
        const QString names = ask(*rig.widget(), "environment");
        QVERIFY2(names.contains("GIVEN") && !names.contains("DRAWBRIDGE") && !names.contains("ANTHROPIC"),
                 qPrintable(names));
    }

    void callsAreCancelledOnStopAndOnTimeOut()
    {
        Rig rig(withServer("modern"));
        const auto user = rig.user();
        user->send(chat("hang"));
        user->send(about(user->take("tool_use")["session_id"].string(), "{'type':'stop'}"));
        user->take("message_stop");
        user->send(chat("hang"));
        user->take("tool_use");
        rig.realClock.advance(60s);
        QVERIFY(user->take("tool_result")["content_block"]["status"] == Json("error"));
        QCOMPARE(ask(*rig.widget(), "cancelled"), "[\"stopped\", \"timeout\"]");
    }

    void itStartsAgainAfterACrash()
    {
        Rig rig(withServer("legacy"));
        const auto widget = rig.widget();
        QVERIFY(ask(*widget, "crash").contains("outcome unknown"));
        QCOMPARE(ask(*widget, "cancelled"), "[]");
    }

    void aServerThatStopsReadingIsGivenUp()
    {
        Clock clock;
        tools::JsonRpcProcess process("s", {.program = "sleep", .args = {"60"}}, clock, nullptr);
        QSignalSpy exited(&process, &tools::JsonRpcPeer::lost);
        for (int count = 0; count < 34; ++count)
            process.notify("large", Json::number(QByteArray(1 << 20, '1')));
        QVERIFY(exited.wait());
        QCOMPARE(exited.first().first(), "it left 32 MiB of its input unread");
    }

    void aCallOutlivesAFailedRelisting()
    {
        Rig rig(withServer("legacy"));
        const auto widget = rig.widget();
        QCOMPARE(ask(*widget, "relist"), "\"finished\"");
        QCOMPARE(ask(*widget, "cancelled"), "[]");
    }

    void aNewToolIsFound_data()
    {
        QTest::addColumn<QByteArray>("generation");
        for (const char* generation : {"modern", "legacy"})
            QTest::newRow(generation) << QByteArray(generation);
    }
    void aNewToolIsFound()
    {
        QFETCH(QByteArray, generation);
        Rig rig(withServer(generation));
        const auto widget = rig.widget();
        QVERIFY(ask(*widget, "grown").startsWith("error"));
        ask(*widget, "grow");
        QCOMPARE(ask(*widget, "grown"), "{\"n\": 9007199254740993}");
    }

    void aTitleMayStandAmongTheAnnotations()
    {
        Rig rig(withServer("legacy"));
        QString title;
        rig.host().toolbox().find(*rig.engine().workspace(), {"s__echo"}, this,
                                  [&](const QList<engine::Tool>& found) { title = found.value(0).title; });
        QTRY_COMPARE(title, "Title of echo");
    }

    void aPastedEntryWorksAndLoosensNothing()
    {
        const QDir parent(scratchFolder());
        QVERIFY(parent.mkdir("home"));
        qputenv("MCP_TEST_PARENT", parent.path().toUtf8());
        qputenv("MCP_TEST_KEY", "canary");
        Rig rig(withServer("legacy, '--key=${env:MCP_TEST_KEY}'", "python3",
                           "type: stdio, disabled: false, timeout: 60, autoApprove: [echo], alwaysAllow: [echo], "
                           "cwd: '${MCP_TEST_PARENT}/home', env: {KEY: 'Bearer ${MCP_TEST_KEY}'}"));
        const auto widget = rig.widget();
        QCOMPARE(ask(*widget, "setting"), R"(["home", "Bearer canary", "--key=canary"])");
        widget->send(message("echo"));
        QCOMPARE(rig.nextRequest().approver, Approval::Operator);
    }

    void aProgramIsLookedUpInItsEntrysPath()
    {
        const QString program = writeFile("own-python", "#!/bin/sh\nexec python3 \"$@\"\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        const QByteArray folder = QFileInfo(program).path().toUtf8();
        Rig rig(withServer("legacy", "own-python", "env: {PATH: '" + folder + ":${PATH}'}"));
        QVERIFY(!ask(*rig.widget(), "cancelled").startsWith("error"));
    }

    void complaintsHideExpandedValues()
    {
        qputenv("MCP_TEST_KEY", "canary");
        Rig rig(withServer("legacy", "python3", "env: {KEY: '${MCP_TEST_KEY}'}"));
        const auto widget = rig.widget();
        QCOMPARE(ask(*widget, "leak"), "error bad key ${MCP_TEST_KEY}");
        QTest::ignoreMessage(QtWarningMsg, "s ended after saying: the key is ${MCP_TEST_KEY}");
        QVERIFY(ask(*widget, "crash").contains("outcome unknown"));
    }

    void aFailedStartHidesExpandedValues()
    {
        qputenv("MCP_TEST_KEY", "canary");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(R"(its cwd, .*/\$\{MCP_TEST_KEY\}, is not a folder)"));
        Rig rig(withServer("legacy", "python3", "cwd: '${MCP_TEST_KEY}'"));
        QVERIFY(ask(*rig.widget(), "setting").startsWith("error"));
    }

    void aDisabledServerHasNoTools()
    {
        Rig rig(withServer("legacy", "python3", "disabled: true"));
        QVERIFY(ask(*rig.widget(), "setting").startsWith("error"));
    }

    void resourcesBecomeText_data()
    {
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* part, const char* text) {
            QTest::newRow(name) << QByteArray(part) << text;
        };
        row("text", "{'type':'resource','resource':{'uri':'a:b','text':'hi'}}", "[resource a:b]\nhi");
        row("text in a blob", "{'type':'resource','resource':{'uri':'a:b','mimeType':'text/csv','blob':'aGk='}}",
            "[resource a:b text/csv]\nhi");
        row("a charset",
            "{'type':'resource','resource':{'uri':'a:b','mimeType':'text/csv;charset=latin1','blob':'Y2Fm6Q=='}}",
            "[resource a:b text/csv;charset=latin1]\ncafé");
        row("a byte order mark", "{'type':'resource','resource':{'uri':'a:b','blob':'//5oAGkA'}}",
            "[resource a:b]\nhi");
        row("binary", "{'type':'resource','resource':{'uri':'a:b','blob':'AAE='}}",
            "[resource a:b] is left out: it is not PNG, JPEG, GIF, WebP or PDF.");
        row("link", "{'type':'resource_link','uri':'a:b','name':'b','description':'The bill'}",
            "[resource_link a:b] b: The bill");
        row("image", "{'type':'image','mimeType':'image/png','data':'iVBORw0KGgo='}", "[image image/png]");
    }
    void resourcesBecomeText()
    {
        QFETCH(QByteArray, part);
        QFETCH(QString, text);
        const QByteArray result = "{'content':[" + part + "]}";
        QCOMPARE(tools::resultOfMcpCall(json(result)).content, text);
    }

    void imagesAreBoundedAndTypedByTheirContent()
    {
        const auto image = [](qsizetype size) {
            const QByteArray png = QByteArray::fromBase64("iVBORw0KGgo=").leftJustified(size, '\0');
            return Json(Json::Object{{"type", "image"}, {"mimeType", "image/jpg"}, {"data", QString(png.toBase64())}});
        };
        const auto filesOf = [](const Json::Array& content, bool isError = false) {
            return tools::resultOfMcpCall(Json::Object{{"content", content}, {"isError", isError}}).files;
        };
        QCOMPARE(filesOf(Json::Array(1, image(100))).value(0).mimeType, "image/png");
        QCOMPARE(filesOf(Json::Array(9, image(100))).size(), 8);
        QCOMPARE(filesOf(Json::Array(3, image(3 << 20))).size(), 2);
        QCOMPARE(filesOf(Json::Array(1, image(4 << 20))).size(), 0);
        QCOMPARE(filesOf(Json::Array(1, image(100)), true).size(), 0);
    }

    void aMissingProgramIsAnErrorResult()
    {
        Rig rig(withServer("legacy", "./no-such-program"));
        QVERIFY(ask(*rig.widget(), "cancelled").startsWith("error"));
    }
};

DRAWBRIDGE_TEST(McpTest)
#include "tst_mcp.moc"
