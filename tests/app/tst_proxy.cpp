#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ProxyCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("proxy --port 0", 2, "--upstream");
        rowComplains("proxy --port 0 --upstream ftp://127.0.0.1", 2, "must look like ws://HOST:PORT");
        rowComplains("proxy --port many --upstream {ws}", 2, "--port must be a number");
        rowComplains("proxy --port 0 --upstream {ws} --tls-cert {cert}", 2, "go together");
        rowComplains("proxy --port 0 --upstream {ws} --tls-cert missing.pem --tls-key {key}", 2, "missing.pem");
        rowComplains("proxy --port 0 --upstream {ws} --workspace broken.yaml", 2, "broken.yaml");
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
        Program& program = box.listen("proxy --port 0 --upstream {ws}");
        VERIFY_PRINTS(program.stop(number), 0, "listening on http://127.0.0.1:");
    }

    void relaysWithTlsOnBothSides_data()
    {
        addOptionRows({"--tls-cert {cert} --tls-key {key}", "--workspace tls.yaml"});
    }

    void relaysWithTlsOnBothSides()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.listen("serve --port 0 --workspace tls.yaml --data data");
        box.listen("proxy --port 0 --upstream {ws} --ca {cert} " + options);
        QVERIFY(box.expand("{http}").startsWith("https://"));
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say hello --ca {cert}"), 0, "You said hello");
    }

    void saysWhyTheServerCannotBeReached()
    {
        Sandbox box;
        Program& proxy = box.listen("proxy --port 0 --upstream {ws} --host 127.0.0.2");
        QCOMPARE(QUrl(box.expand("{http}")).host(), "127.0.0.2");
        VERIFY_COMPLAINS(box.run("simulate {ws}/ws --key wk_test --say hello"), 2, "502");
        proxy.await("Nothing is listening");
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
        box.serve("--data upstream");
        Program& program =
            box.listen("proxy --port 0 --upstream {ws} --workspace workspace.yaml --data data " + options);
        QCOMPARE(box.run("simulate {ws}/ws --key wk_test --say sabotage --visitor user_token=hush-hush").status,
                 visitStatus);
        VERIFY_SUCCEEDS(program.stop(SIGTERM));
        const Outcome recorded = box.run("trace --data data --keep-secrets");
        VERIFY_PRINTS(recorded, 0, "sabotage");
        QCOMPARE(recorded.output.contains("hush-hush"), recordsTheSecret);
    }
};

DRAWBRIDGE_TEST(ProxyCommandTest)
#include "tst_proxy.moc"
