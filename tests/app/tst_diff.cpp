#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class DiffCommandTest : public QObject
{
    Q_OBJECT

    /// Runs a visit against a new server, and leaves its trace in NAME.har.
    static void record(Sandbox& box, const QString& name, const QString& visit)
    {
        Program& server = box.serve("--data " + name);
        VERIFY_SUCCEEDS(box.run("simulate " + visit));
        VERIFY_SUCCEEDS(server.stop(SIGTERM));
        box.write(name + ".har", box.run("trace --format har --data " + name).output.toUtf8());
    }

private slots:
    void comparesTwoFiles_data()
    {
        addCommandColumns();
        rowComplains("diff", 2, "An argument is missing");
        rowComplains("diff trace.jsonl", 2, "Give two traces");
        rowComplains("diff trace.jsonl trace.jsonl --data data", 2, "Give two traces");
        rowComplains("diff trace.jsonl missing.har", 2, "missing.har");
        rowComplains("diff other.jsonl trace.jsonl", 2, "other.jsonl: it has no turn");
        rowComplains("diff trace.jsonl trace.jsonl --format xml", 2, "--format must be");
        rowPrints("diff trace.jsonl trace.jsonl --keep-secrets", 0, "Turns that are the same: 1. Changed: 0.");
        rowPrints("diff trace.jsonl trace.jsonl --workspace workspace.yaml", 0, "Changed: 0.");
        rowPrints("diff trace.jsonl changed.jsonl", 1, "B: \"I heard hello\"");
        rowPrints("diff trace.jsonl changed.jsonl --format json", 1, "\"path\": \"answer\"");
    }

    void comparesTwoFiles()
    {
        Sandbox box;
        box.write("other.jsonl", traceLine("client", "{'jsonrpc':'2.0'}"));
        box.write("changed.jsonl", box.read("trace.jsonl").replace("You said", "I heard"));
        verifyRow(box);
    }

    void findsTwoRunsTheSame_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        const auto row = [](const char* name, const char* first, const char* second) {
            QTest::newRow(name) << QString(first) << QString(second);
        };
        row("widget", "{ws}/ws --key wk_test", "{ws}/ws --key wk_test");
        row("socket and SSE", "{ws}/v2/ws --token {user}", "{http}/v2/chat --token {user}");
        row("session", "{ws}/v2/ws --token {user}", "{ws}/v2/ws --token {user}");
    }

    void findsTwoRunsTheSame()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        Sandbox box;
        record(box, "first", first + " --say hello --say order");
        record(box, "second", second + " --say hello --say order");
        record(box, "longer", second + " --say hello --say more --say order");
        VERIFY_PRINTS(box.run("diff first.har --data second"), 0, "Turns that are the same: 2. Changed: 0.");
        VERIFY_PRINTS(box.run("diff first.har --data longer"), 1, "same: 2. Changed: 0. Only in A: 0. Only in B: 1.");
    }
};

DRAWBRIDGE_TEST(DiffCommandTest)
#include "tst_diff.moc"
