#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class CheckCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("check --key wk_test", 2, "An argument is missing");
        rowComplains("check {ws}/ws --key wk_test --token abc", 2, "Give either --key");
        rowComplains("check {ws}/ws --key wk_test --timeout soon", 2, "--timeout takes");
        rowComplains("check {ws}/ws --key wk_test --cases missing.yaml", 2, "missing.yaml");
        rowComplains("check {ws}/ws --key wk_test --require no-such-rule", 2, "no-such-rule");
        rowComplains("check {ws}/ws --key wk_test --ignore no-such-rule", 2, "no-such-rule");
        rowComplains("check {ws}/ws --key wk_test", 2, "Nothing is listening");
        rowComplains("check {ws}/ws --key wk_test --workspace broken.yaml", 2, "broken.yaml");
        rowComplains("check {ws}/ws --key wk_test --port 0", 2, "need --widget");
        rowComplains("check {ws}/ws --widget", 2, "takes no URL");
        rowComplains("check --widget --key wk_test", 2, "--key is for a server");
        rowComplains("check --widget --wait never", 2, "--wait takes");
        rowComplains("check --widget --ignore uses-bridge", 2, "no rule 'uses-bridge'");
        rowPrints("check --widget --wait 0.1", 2, "Point the widget at ws://127.0.0.1:");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void passesOurOwnServerOverTls()
    {
        Sandbox box;
        box.listen("serve --port 0 --workspace tls.yaml");
        VERIFY_PRINTS(box.run("check {ws}/v2/ws --token {user} --ca {cert} --strict --junit check.xml"), 0,
                      "Failed: 0. Warnings: 0.");
        QVERIFY(box.read("check.xml").contains("answers-chat"));
    }

    void aRequiredRuleMustBeExercised()
    {
        Sandbox box;
        box.serve();
        box.environment.insert("DRAWBRIDGE_TOKEN", box.expand("{user}"));
        VERIFY_PRINTS(box.run("check {ws}/v2/ws --require answers-chat,takes-rejection"), 1, "Failed: 1.");
    }

    void namesTheFramesOfTheTraceThatItKeeps()
    {
        Sandbox box;
        MockServer silent;
        box.aimAt(silent.httpUrl().toString());
        const Outcome checked = box.run("check {ws}/ws --key wk_test --timeout 0.1");
        VERIFY_PRINTS(checked, 1, "See frame #0.");
        box.define("kept", checked.output.section("The trace is in ", 1).trimmed());
        VERIFY_PRINTS(box.run("trace {kept}"), 0, "Hello");
        QCOMPARE(box.run("check {ws}/ws --key wk_test --timeout 0.1 --data kept").status, 1);
        VERIFY_PRINTS(box.run("trace --data kept"), 0, "Hello");
    }

    void passesTheSimulatedWidget()
    {
        Sandbox box;
        Program& check = box.listen("check --widget --port 0 --strict --junit widget.xml "
                                    "--require fill-holds,holds-submit,holds-action,keeps-conversation");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key any --tick --say one --say two"), 0, "The check has ended.");
        VERIFY_PRINTS(check.finish(), 0, "Failed: 0. Warnings: 0.");
        QVERIFY(box.read("widget.xml").contains("holds-submit"));
    }

    void refusedCredentialsTestNothing()
    {
        Sandbox box;
        box.serve();
        VERIFY_COMPLAINS(box.run("check {ws}/ws --key wk_wrong"), 2, "nothing can be tested");
    }

    void judgesAServerThatNeverAnswers_data()
    {
        addCommandColumns();
        rowPrints("check {ws}/ws --key wk_test --timeout 0.1", 1, "FAILED         answers-message");
        rowPrints("check {ws}/ws --key wk_test --timeout 0.1 --ignore answers-message,unanswered", 0, "Failed: 0.");
    }

    void judgesAServerThatNeverAnswers()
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
        QTest::newRow("--user-token abc") << "--user-token abc"
                                          << "'user_token':'abc'";
        QTest::newRow("--origin https://shop.example") << "--origin https://shop.example"
                                                       << "Origin: https://shop.example ";
        QTest::newRow("--cases cases.yaml") << "--cases cases.yaml"
                                            << "'message':'Good morning'";
    }

    void sendsWhatItsOptionsSay()
    {
        QFETCH(const QString, options);
        QFETCH(QString, sent);
        MockServer server;
        Sandbox box;
        box.aimAt(server.httpUrl().toString());
        box.write("cases.yaml", "message: Good morning");
        box.start("check {ws}/ws --key wk_test " + options);
        Peer& client = server.nextPeer();
        const QString origin = client.link().handshake().origin.value_or("none");
        const QString seen = "Origin: " + origin + ' ' + client.nextMessage();
        QVERIFY2(seen.contains(sent.replace('\'', '"')), qPrintable(seen));
    }

    void takesARealPageFromItsCases()
    {
        MockServer server;
        Sandbox box;
        box.aimAt(server.httpUrl().toString());
        const QString page = QUrl::fromLocalFile(writeFile("checked.html", "<html lang=vi><input>")).toString();
        box.write("cases.yaml", "page: " + page.toUtf8());
        box.start("check {ws}/ws --key wk_test --cases cases.yaml");
        const Json message = server.nextPeer().next();
        QCOMPARE(message["page_url"], page);
        QCOMPARE(message["page_lang"], "vi");
    }
};

DRAWBRIDGE_TEST(CheckCommandTest)
#include "tst_check.moc"
