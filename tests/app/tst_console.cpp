#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ConsoleCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("--port 65536", 2, "--port must be a number");
        rowComplains("--port 0 missing.har", 2, "Cannot read missing.har");
        rowComplains("--port 0 --page missing.yaml", 2, "missing.yaml");
        rowComplains("--port 0 --workspace broken.yaml", 2, "broken.yaml");
        rowComplains("--port 0 trace.jsonl more.jsonl", 2, "Unexpected argument 'more.jsonl'");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void pointsToServeWhenThereIsNoDisplay()
    {
        Sandbox box;
        box.environment.remove("QT_QPA_PLATFORM");
        VERIFY_COMPLAINS(box.run("--port 0"), 2, "drawbridge serve");
    }

    void endsCleanlyOnASignal_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }

    void endsCleanlyOnASignal()
    {
        QFETCH(const int, number);
        Sandbox box;
        Program& program = box.listen("--port 0");
        VERIFY_PRINTS(program.stop(number), 0, "listening on http://127.0.0.1:");
    }

    void servesWhileItShowsAPageAndATrace()
    {
        Sandbox box;
        box.recordOrder("--data data");
        box.write("page.yaml", box.run("extract page --data data").output.toUtf8());
        box.listen("trace.jsonl --port 0 --workspace workspace.yaml --page page.yaml");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say hello"), 0, "You said hello");
    }

    void masksAndArmsAsItIsTold_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("visitStatus");
        QTest::addColumn<bool>("recordsTheSecret");
        QTest::newRow("by default") << "" << 0 << false;
        QTest::newRow("secrets") << "--keep-secrets" << 0 << true;
        QTest::newRow("faults") << "--faults" << 1 << false;
    }

    void masksAndArmsAsItIsTold()
    {
        QFETCH(const QString, options);
        QFETCH(const int, visitStatus);
        QFETCH(const bool, recordsTheSecret);
        Sandbox box;
        Program& program = box.listen("--port 0 --workspace workspace.yaml --data data " + options);
        QCOMPARE(box.run("simulate {ws}/ws --key wk_test --say sabotage --visitor user_token=hush-hush").status,
                 visitStatus);
        VERIFY_SUCCEEDS(program.stop(SIGTERM));
        const Outcome recorded = box.run("trace --data data --keep-secrets");
        VERIFY_PRINTS(recorded, 0, "sabotage");
        QCOMPARE(recorded.output.contains("hush-hush"), recordsTheSecret);
    }
};

DRAWBRIDGE_TEST(ConsoleCommandTest)
#include "tst_console.moc"
