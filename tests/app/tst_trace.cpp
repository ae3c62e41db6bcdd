#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class TraceCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("trace missing.har", 2, "missing.har");
        rowComplains("trace broken.yaml", 2, "broken.yaml");
        rowComplains("trace --data empty", 2, "empty");
        rowComplains("trace trace.jsonl --data data", 2, "not both");
        rowComplains("trace trace.jsonl --format xml", 2, "--format must be");
        rowComplains("trace trace.jsonl --format har --inside", 2, "Leave out --inside");
        rowComplains("trace trace.jsonl --filter /(/", 2, "missing closing parenthesis");
        rowComplains("trace trace.jsonl --workspace broken.yaml", 2, "broken.yaml");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void filters_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("frames");
        QTest::newRow("none") << "" << 6;
        QTest::newRow("a type") << "--filter type:token,done" << 2;
        QTest::newRow("two filters") << "--filter from:server --filter hello" << 2;
        QTest::newRow("a negated term") << "--filter -from:server" << 1;
        QTest::newRow("what lint learnt") << "--filter conversation:first" << 6;
        QTest::newRow("no match") << "--filter absent" << 0;
    }

    void filters()
    {
        QFETCH(const QString, options);
        QFETCH(const int, frames);
        Sandbox box;
        const Outcome printed = box.run("trace trace.jsonl " + options);
        VERIFY_SUCCEEDS(printed);
        QCOMPARE(printed.jsonLines().size(), frames);
    }

    void masksUnlessItIsToldNotTo()
    {
        Sandbox box;
        QCOMPARE(box.run("trace trace.jsonl").output.toUtf8(), box.read("trace.jsonl").replace("hush-hush", "***"));
        QCOMPARE(box.run("trace trace.jsonl --keep-secrets").output.toUtf8(), box.read("trace.jsonl"));
    }

    void showsTheAgentsWorkOnlyWhenAsked()
    {
        Sandbox box;
        box.recordOrder("--data data");
        QVERIFY(!box.run("trace --data data").output.contains("\"from\":\"agent\""));
        const Outcome inside = box.run("trace --data data --inside");
        QVERIFY(inside.output.contains("\"from\":\"agent\""));
        box.write("inside.jsonl", inside.output.toUtf8());
        QCOMPARE(box.run("trace inside.jsonl --inside").jsonLines().size(), inside.jsonLines().size());
        QVERIFY(!box.run("trace inside.jsonl --format har").output.contains("tool_call"));
    }

    void aHarReadsBackTheSame()
    {
        Sandbox box;
        const Outcome har = box.run("trace trace.jsonl --format har");
        VERIFY_PRINTS(har, 0, "_webSocketMessages");
        box.write("trace.har", har.output.toUtf8());
        QCOMPARE(box.run("trace trace.har --format jsonl").output, box.run("trace trace.jsonl").output);
    }

    void readsTheNewestRecording_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void readsTheNewestRecording()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.recordOrder(options);
        VERIFY_PRINTS(box.run("trace --filter type:done " + options), 0, "Filled");
    }
};

DRAWBRIDGE_TEST(TraceCommandTest)
#include "tst_trace.moc"
