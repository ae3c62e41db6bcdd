#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ReplayCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("replay", 2, "An argument is missing");
        rowComplains("replay missing.har {ws}", 2, "missing.har");
        rowComplains("replay --data empty {ws}", 2, "empty");
        rowComplains("replay trace.jsonl {ws}/ws --timeout 0", 2, "--timeout takes");
        rowComplains("replay trace.jsonl {ws}/ws", 2, "Nothing is listening");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void comparesTheAnswers_data()
    {
        addCommandColumns();
        rowPrints("replay trace.jsonl {ws}/ws", 0, "Passed: 1. Failed: 0.");
        rowPrints("replay trace.jsonl {ws}/ws --keep-secrets", 0, "Passed: 1. Failed: 0.");
        rowPrints("replay trace.jsonl {ws}/ws --key wk_wrong", 1, "error unauthorized");
        rowPrints("replay trace.jsonl {ws}/ws --junit missing/replay.xml", 2, "Passed: 1.");
    }

    void comparesTheAnswers()
    {
        Sandbox box;
        box.serve();
        verifyRow(box);
    }

    void replaysTurnsOverSseFromTheServersOwnRecording_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("HAR") << "har";
        QTest::newRow("JSONL, which has no closes") << "jsonl";
    }

    void replaysTurnsOverSseFromTheServersOwnRecording()
    {
        QFETCH(const QString, format);
        Sandbox box;
        Program& recorded = box.serve();
        QCOMPARE(box.run("simulate {http}/v2/chat --token {user} --say one --say two").status, 0);
        recorded.stop(SIGTERM);
        QCOMPARE(box.start("trace --data data --format " + format, box.path("turns")).finish().status, 0);
        QCOMPARE(box.run("lint turns --strict").status, 0);
        box.serve();
        for (const QString address : {"{http}/v2/chat", "{ws}/v2/ws"})
            VERIFY_PRINTS(box.run("replay turns " + address + " --token {user}"), 0, "Passed: 2. Failed: 0.");
    }

    void givesUpOnAServerThatNeverAnswers_data()
    {
        addCommandColumns();
        rowPrints("replay trace.jsonl {ws}/ws --timeout 0.1", 1, "Failed: 1.");
    }

    void givesUpOnAServerThatNeverAnswers()
    {
        Sandbox box;
        MockServer silent;
        box.aimAt(silent.httpUrl().toString());
        verifyRow(box);
    }

    void sendsWhatItsOptionsSay_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("sent");
        QTest::newRow("--key wk_other") << "--key wk_other"
                                        << "'widget_key':'wk_other'";
        QTest::newRow("--user-token abc") << "--user-token abc"
                                          << "'user_token':'abc'";
        QTest::newRow("--origin https://shop.example") << "--origin https://shop.example"
                                                       << "Origin: https://shop.example ";
    }

    void sendsWhatItsOptionsSay()
    {
        QFETCH(const QString, options);
        QFETCH(QString, sent);
        MockServer server;
        Sandbox box;
        box.aimAt(server.httpUrl().toString());
        box.start("replay trace.jsonl {ws}/ws " + options);
        Peer& client = server.nextPeer();
        const QString origin = client.link().handshake().origin.value_or("none");
        const QString seen = "Origin: " + origin + ' ' + client.nextMessage();
        QVERIFY2(seen.contains(sent.replace('\'', '"')), qPrintable(seen));
    }

    void playsTheNewestRecordingOverTls_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void playsTheNewestRecordingOverTls()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.recordOrder(options);
        box.listen("serve --port 0 --workspace tls.yaml --data other");
        VERIFY_PRINTS(box.run("replay {ws} --ca {cert} --junit replay.xml " + options), 0, "Passed: 1. Failed: 0.");
        QVERIFY(box.read("replay.xml").contains("<testcase"));
    }

    void comparesValuesOnlyWhenAsked()
    {
        Sandbox box;
        box.recordOrder("--data data");
        box.serve("--data same");
        VERIFY_PRINTS(box.run("replay --data data {ws} --values"), 0, "Passed: 1. Failed: 0.");
        box.write("changed.yaml", box.read("workspace.yaml").replace("visitor-7f3a", "undefined"));
        box.listen("serve --port 0 --workspace changed.yaml --data other");
        VERIFY_PRINTS(box.run("replay --data data {ws}"), 0, "Passed: 1. Failed: 0.");
        VERIFY_PRINTS(box.run("replay --data data {ws} --values"), 1, "was \"visitor-7f3a\" and is now \"undefined\"");
    }

    void playsASessionWithTheTokenThatItIsGiven()
    {
        Sandbox box;
        Program& first = box.serve("--data data");
        VERIFY_SUCCEEDS(box.run("simulate {ws}/v2/ws --token {user} --say hello"));
        VERIFY_SUCCEEDS(first.stop(SIGTERM));
        box.serve("--data other");
        VERIFY_PRINTS(box.run("replay --data data {ws} --token {user}"), 0, "Passed: 1. Failed: 0.");
        VERIFY_PRINTS(box.run("replay --data data {ws} --token wrong"), 1, "Failed: 1.");
    }
};

DRAWBRIDGE_TEST(ReplayCommandTest)
#include "tst_replay.moc"
