#include "lib/server/tools/jsonrpcprocess.h"
#include "tests/lib/server/rig.h"

#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// Each message calls the tool that it names. All but `echo` run unasked.
Rig::Parts withServer(const QByteArray& generation, const QByteArray& command = "python3")
{
    QByteArrayList scenarios;
    QByteArrayList tools;
    for (const QByteArray name : {"echo", "environment", "hang", "crash", "cancelled", "refuse", "relist"}) {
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
                   script + "', " + generation + "], env: {GIVEN: x}}}"};
}

} // namespace

class McpTest : public QObject
{
    Q_OBJECT
private slots:
    void everyGenerationNeedsAnOperator_data()
    {
        QTest::addColumn<QByteArray>("generation");
        for (const char* generation : {"modern", "legacy", "silent", "fragile"})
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
        tools::JsonRpcProcess process("s", clock, nullptr);
        QSignalSpy exited(&process, &tools::JsonRpcProcess::exited);
        process.start("sleep", {"60"}, QProcessEnvironment::systemEnvironment(), {});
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

    void aMissingProgramIsAnErrorResult()
    {
        Rig rig(withServer("legacy", "./no-such-program"));
        QVERIFY(ask(*rig.widget(), "cancelled").startsWith("error"));
    }
};

DRAWBRIDGE_TEST(McpTest)
#include "tst_mcp.moc"
