#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ServeCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("serve --port many", 2, "--port must be a number");
        rowComplains("serve --port -1", 2, "--port must be a number");
        rowComplains("serve --port 0 --workspace missing.yaml", 2, "missing.yaml");
        rowComplains("serve --port 0 --workspace broken.yaml", 2, "broken.yaml");
        rowComplains("serve --port 0 --data trace.jsonl", 2, "trace.jsonl");
        rowComplains("serve --port 0 more", 2, "Unexpected argument 'more'");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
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
        Program& program = box.listen("serve --port 0");
        VERIFY_PRINTS(program.stop(number), 0, "listening on http://127.0.0.1:");
    }

    void servesTheDemoWithNoWorkspace()
    {
        Sandbox box;
        box.listen("serve --port 0");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_demo --say help"), 0, "I am the demo agent");
    }

    void listensOnTheHostThatItIsGiven()
    {
        Sandbox box;
        box.serve("--host 127.0.0.2");
        QCOMPARE(QUrl(box.expand("{http}")).host(), "127.0.0.2");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say hello"), 0, "You said hello");
    }

    void aBusyPortIsRefused()
    {
        Sandbox box;
        const MockServer other;
        VERIFY_COMPLAINS(box.run(QString("serve --port %1").arg(other.port())), 2, "--port 0 picks a free one.");
    }

    void aDataFolderHasOneServer()
    {
        Sandbox box;
        box.serve("--data data");
        VERIFY_COMPLAINS(box.run("serve --port 0 --workspace workspace.yaml --data data"), 2, box.path("data"));
    }

    void aSavedWorkspaceAppliesUnlessItIsBroken()
    {
        Sandbox box;
        Program& server = box.serve();
        box.write("workspace.yaml", box.read("workspace.yaml").replace("You said", "I heard"));
        server.await("Reloaded");
        box.write("workspace.yaml", "sites: [");
        server.await("The last good version stays in force");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say hello"), 0, "I heard hello");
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
        Program& program = box.serve("--data data " + options);
        QCOMPARE(box.run("simulate {ws}/ws --key wk_test --say sabotage --visitor user_token=hush-hush").status,
                 visitStatus);
        VERIFY_SUCCEEDS(program.stop(SIGTERM));
        const Outcome recorded = box.run("trace --data data --keep-secrets");
        VERIFY_PRINTS(recorded, 0, "sabotage");
        QCOMPARE(recorded.output.contains("hush-hush"), recordsTheSecret);
    }
};

DRAWBRIDGE_TEST(ServeCommandTest)
#include "tst_serve.moc"
