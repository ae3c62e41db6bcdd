#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class LintCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("lint missing.har", 2, "missing.har");
        rowComplains("lint broken.yaml", 2, "broken.yaml");
        rowComplains("lint --data empty", 2, "empty");
        rowComplains("lint trace.jsonl --format xml", 2, "--format must be");
        rowComplains("lint trace.jsonl --ignore no-such-rule", 2, "no-such-rule");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void judgesATrace_data()
    {
        addCommandColumns();
        rowPrints("lint trace.jsonl", 0, "Errors: 0. Warnings: 0.");
        rowPrints("lint trace.jsonl --keep-secrets --format text", 0, "Errors: 0. Warnings: 0.");
        rowPrints("lint odd.jsonl", 0, "warning unknown-frame");
        rowPrints("lint twice.jsonl", 1, "#6 c1 error one-answer");
        rowPrints("lint trace.jsonl --strict", 0, "Errors: 0. Warnings: 0.");
        rowPrints("lint odd.jsonl --strict", 1, "warning unknown-frame");
        rowPrints("lint odd.jsonl --strict --ignore unknown-frame", 0, "Errors: 0. Warnings: 0.");
        rowPrints("lint twice.jsonl --ignore late-reply,one-answer", 0, "Errors: 0.");
        rowPrints("lint trace.jsonl --require one-answer", 0, "Errors: 0.");
        rowPrints("lint trace.jsonl --require late-reply", 1, "Errors: 0.");
        rowPrints("lint --rules", 0, "late-reply");
        rowComplains("lint empty.jsonl", 2, "empty.jsonl");
    }

    void judgesATrace()
    {
        Sandbox box;
        const QByteArray good = box.read("trace.jsonl");
        box.write("odd.jsonl", good + traceLine("server", "{'type':'novelty'}"));
        box.write("twice.jsonl", good + good.trimmed().split('\n').last());
        box.write("empty.jsonl", "");
        verifyRow(box);
    }

    void reportsAsJson()
    {
        Sandbox box;
        QCOMPARE(box.run("lint trace.jsonl --format json").json(), json("[]"));
        const QByteArray good = box.read("trace.jsonl");
        box.write("twice.jsonl", good + good.trimmed().split('\n').last());
        const Outcome linted = box.run("lint twice.jsonl --format json");
        QCOMPARE(linted.status, 1);
        const Json finding = linted.json().items().value(0);
        QCOMPARE(finding["rule"].string(), "one-answer");
        QCOMPARE(finding["frame"], json("6"));
        QCOMPARE(finding["side"].string(), "server");
    }

    void saysWhenNothingWasChecked()
    {
        Sandbox box;
        box.write("other.jsonl", traceLine("client", "{'jsonrpc':'2.0'}"));
        const Outcome linted = box.run("lint other.jsonl");
        VERIFY_SUCCEEDS(linted);
        QVERIFY(linted.errors.contains("nothing was checked"));
        QCOMPARE(box.run("lint other.jsonl --strict").status, 1);
    }

    void reportsAsJUnit()
    {
        Sandbox box;
        box.write("odd.jsonl", box.read("trace.jsonl") + traceLine("server", "{'type':'novelty'}"));
        VERIFY_SUCCEEDS(box.run("lint odd.jsonl --junit lint.xml"));
        QVERIFY(!box.read("lint.xml").contains("<failure"));
        QCOMPARE(box.run("lint odd.jsonl --strict --junit lint.xml").status, 1);
        QCOMPARE(box.read("lint.xml").count("<failure"), 1);
        QVERIFY(box.read("lint.xml").contains(">#6 "));
    }

    void readsTheNewestRecording_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void readsTheNewestRecording()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.recordOrder(options);
        VERIFY_PRINTS(box.run("lint " + options), 0, "Errors: 0. Warnings: 0.");
    }
};

DRAWBRIDGE_TEST(LintCommandTest)
#include "tst_lint.moc"
