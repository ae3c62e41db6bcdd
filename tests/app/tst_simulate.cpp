#include "tests/app/sandbox.h"
#include "tests/support/website.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class SimulateCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("simulate --key wk_test --say hello", 2, "An argument is missing");
        rowComplains("simulate {ws}/ws --say hello", 2, "Give either --key");
        rowComplains("simulate {ws}/ws --key wk_test --token abc --say hello", 2, "Give either --key");
        rowComplains("simulate {ws}/ws --key wk_test", 2, "at least one --say");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --confirm maybe", 2, "--confirm takes");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --timeout 0", 2, "--timeout takes");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --submit-policy always", 2, "--submit-policy takes");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --visitor referrer", 2, "NAME=VALUE");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --visitor colour=red", 2, "colour");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --page missing.yaml", 2, "missing.yaml");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --state missing/state.json", 2, "Cannot write");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --attach trace.jsonl", 2, "no attachments");
        rowComplains("simulate {ws}/v2/ws --token abc --say hello --attach missing.txt", 2, "missing.txt");
        rowComplains("simulate {ws}/ws --key wk_test --say hello", 2, "Nothing is listening");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --strict", 2, "Nothing is listening");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --ignore no-errors", 2, "need --strict");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --strict --require luck", 2, "no rule 'luck'");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --expect missing.yaml", 2, "missing.yaml");
        rowComplains("simulate {ws}/ws --key wk_test --say hello --data trace.jsonl", 2, "Cannot keep a trace");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void playsAVisitor_data()
    {
        addCommandColumns();
        rowPrints("simulate {ws}/ws --key wk_test --say one --say 'two words'", 0,
                  "You said one\nYou said two words\n");
        rowPrints("simulate {ws}/v2/ws --token {user} --say hello", 0, "You said hello\n");
        rowComplains("simulate {ws}/ws --key wk_test --tick", 0, "Teaser: Need a hand?");
        rowPrints("simulate {ws}/ws --key wk_test --say order --submit-policy never", 0, "submit_blocked");
        rowPrints("simulate {ws}/ws --key wk_test --say break --say after", 1, "You said after\n");
        rowComplains("simulate {ws}/ws --key wk_test --say break", 1, "It broke");
        rowComplains("simulate {ws}/ws --key wk_wrong --say hello", 1, "unauthorized");
        rowComplains("simulate {ws}/v2/ws --token wrong --say hello", 1, "unauthorized");
        rowComplains("simulate {ws}/v2/ws --token {user} --say refund --timeout 0.2", 1, "0.2");
    }

    void playsAVisitor()
    {
        Sandbox box;
        box.serve();
        verifyRow(box);
    }

    void strictlyFailsWhatATurnSurvives()
    {
        Sandbox box;
        box.serve();
        VERIFY_SUCCEEDS(box.run("simulate {ws}/ws --key wk_test --say order --strict"));
        VERIFY_SUCCEEDS(box.run("simulate {ws}/v2/ws --token {user} --say hello --strict"));
        VERIFY_SUCCEEDS(box.run("simulate {http}/v2/chat --token {user} --say hello --strict"));

        box.write("locked.yaml", "{title: Locked, url: 'https://shop.example', sections: [{id: form, elements: "
                                 "[{id: name, kind: input, label: Name, readonly: true}]}]}");
        const QString visit = "simulate {ws}/ws --key wk_test --say order --page locked.yaml";
        VERIFY_SUCCEEDS(box.run(visit));
        const Outcome strict = box.run(visit + " --strict --junit visit.xml --data kept");
        QVERIFY2(strict.status == 1 && strict.errors.contains("FAILED         steps-succeed"), strict.report());
        QVERIFY(box.read("visit.xml").contains("<failure"));
        VERIFY_PRINTS(box.run("trace --data kept"), 0, "page_done");
        VERIFY_SUCCEEDS(box.run(visit + " --strict --ignore steps-succeed,unknown-target"));
    }

    void strictlyFailsAToolThatFailsOrTimesOut_data()
    {
        QTest::addColumn<QByteArray>("tool");
        QTest::addColumn<QString>("rule");
        QTest::newRow("fails") << QByteArray("approval: auto, error: Down") << "no-errors";
        QTest::newRow("times out") << QByteArray("approval: operator, result: Sent") << "no-time-outs";
        QTest::newRow("is rejected on purpose") << QByteArray("approval: user, result: Sent") << "";
    }

    void strictlyFailsAToolThatFailsOrTimesOut()
    {
        QFETCH(const QByteArray, tool);
        QFETCH(const QString, rule);
        Sandbox box;
        const QByteArray timeouts = rule == u"no-time-outs" ? "timeouts: {approval_ms: 1}" : "";
        box.write("workspace.yaml",
                  timeouts + box.read("workspace.yaml").replace("result: \"refunded {{args.amount}}\"", tool));
        box.serve();
        const Outcome visit = box.run("simulate {ws}/v2/ws --token {user} --say refund --strict");
        QVERIFY2(visit.status == (rule.isEmpty() ? 0 : 1) && visit.errors.contains(rule), visit.report());
    }

    void holdsAVisitToItsExpectations_data()
    {
        QTest::addColumn<QByteArray>("expected");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* expected, int status, const char* complaint = "") {
            QTest::newRow(expected) << QByteArray(expected) << status << QString(complaint);
        };
        row("{answer: Fill, answers: [said hello], values: {name: visitor-7f3a, gift: false}, pressed: []}", 0);
        row("answer: hello", 1, "Answer 2 lacks “hello”. It is “Filled”.");
        row("answers: ['', '', more]", 1, "There is no answer 3.");
        row("values: {name: visitor}", 1, "“name” holds “visitor-7f3a”, and not “visitor”.");
        row("values: {gift: true}", 1, "“gift” holds “false”");
        row("values: {colour: red}", 1, "no field “colour”");
        row("pressed: [Place order]", 1, "Pressed: [].");
        row("anser: Filled", 2, "anser: unknown key");
        row("{}", 2, "expects nothing");
    }

    void holdsAVisitToItsExpectations()
    {
        QFETCH(const QByteArray, expected);
        QFETCH(const int, status);
        QFETCH(const QString, complaint);
        Sandbox box;
        box.serve();
        box.write("expected.yaml", expected);
        const Outcome visit = box.run("simulate {ws}/ws --key wk_test --say hello --say order --expect expected.yaml");
        QVERIFY2(visit.status == status && visit.errors.contains(complaint), visit.report());
    }

    void sendsWhatItsOptionsSay_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("sent");
        QTest::newRow("--agent-code sales") << "--agent-code sales"
                                            << "'agent_code':'sales'";
        QTest::newRow("--widget-code side") << "--widget-code side"
                                            << "'widget_code':'side'";
        QTest::newRow("--lang uk") << "--lang uk"
                                   << "'page_lang':'uk'";
        QTest::newRow("--origin https://shop.example") << "--origin https://shop.example"
                                                       << "Origin: https://shop.example ";
        QTest::newRow("--visitor session_id=s1") << "--visitor session_id=s1"
                                                 << "'session_id':'s1'";
        QTest::newRow("--visitor user_token=a=b") << "--visitor user_token=a=b"
                                                  << "'user_token':'a=b'";
        QTest::newRow("--visitor timezone=Europe/Kyiv") << "--visitor timezone=Europe/Kyiv"
                                                        << "'timezone':'Europe/Kyiv'";
        QTest::newRow("--no-readable") << "--no-readable"
                                       << "'readable':false";
        QTest::newRow("--no-actionable") << "--no-actionable"
                                         << "'actionable':false";
        QTest::newRow("--spoken") << "--spoken"
                                  << "'spoken':true";
    }

    void sendsWhatItsOptionsSay()
    {
        QFETCH(const QString, options);
        QFETCH(QString, sent);
        MockServer server;
        Sandbox box;
        box.aimAt(server.httpUrl().toString());
        box.start("simulate {ws}/ws --key wk_test --say hello " + options);
        Peer& client = server.nextPeer();
        const QString origin = client.link().handshake().origin.value_or("none");
        const QString seen = "Origin: " + origin + ' ' + client.nextMessage();
        QVERIFY2(seen.contains(sent.replace('\'', '"')), qPrintable(seen));
    }

    void aHeldPressWaitsForConfirm_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("pressed");
        QTest::newRow("by default") << "" << QByteArray("[]");
        QTest::newRow("decline") << "--confirm decline" << QByteArray("[]");
        QTest::newRow("accept") << "--confirm accept" << QByteArray("['Place order']");
    }

    void aHeldPressWaitsForConfirm()
    {
        QFETCH(const QString, options);
        QFETCH(const QByteArray, pressed);
        Sandbox box;
        box.serve();
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say order --state state.json " + options), 0, "Filled");
        const Result<Json> state = Json::parse(box.read("state.json"));
        QVERIFY(state);
        QCOMPARE((*state)["pressed"], json(pressed));
        QVERIFY((*state)["elements"].text().contains("visitor-7f3a"));
    }

    void playsOnThePageThatItIsGiven()
    {
        Sandbox box;
        box.serve();
        box.write(
            "page.yaml",
            "title: Mine\nsections: [{id: all, label: All, elements: [{id: name, kind: input, label: Nickname}]}]");
        VERIFY_SUCCEEDS(box.run("simulate {ws}/ws --key wk_test --say hello --page page.yaml --state state.json"));
        QVERIFY(box.read("state.json").contains("Nickname"));
    }

    void attachesAFile()
    {
        Sandbox box;
        Program& server = box.serve();
        box.write("note.txt", "a note");
        VERIFY_SUCCEEDS(box.run("simulate {ws}/v2/ws --token {user} --say hello --attach note.txt"));
        VERIFY_SUCCEEDS(server.stop(SIGTERM));
        VERIFY_PRINTS(box.run("trace --data data --filter type:chat"), 0, QByteArray("a note").toBase64());
    }

    void takesItsTokenFromTheEnvironment()
    {
        Sandbox box;
        box.serve();
        box.environment.insert("DRAWBRIDGE_TOKEN", box.expand("{user}"));
        VERIFY_PRINTS(box.run("simulate {ws}/v2/ws --say hello"), 0, "You said hello");
    }

    void trustsOnlyTheCertificatesThatItIsGiven()
    {
        Sandbox box;
        box.listen("serve --port 0 --workspace tls.yaml");
        VERIFY_COMPLAINS(box.run("simulate {ws}/ws --key wk_test --say hello"), 2, "certificate");
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say hello --ca {cert}"), 0, "You said hello");
    }

    void readsARealPage()
    {
        Sandbox box;
        box.serve();
        const QString page = QUrl::fromLocalFile(writeFile("real.html", "<input aria-label=Nickname>")).toString();
        VERIFY_SUCCEEDS(box.run("simulate {ws}/ws --key wk_test --say hello --state state.json --page " + page));
        QVERIFY(box.read("state.json").contains("Nickname"));

        box.environment.insert("DRAWBRIDGE_BROWSER", "no-such-browser");
        VERIFY_COMPLAINS(box.run("simulate {ws}/ws --key wk_test --say hello --page " + page), 2, "no-such-browser");
    }

    void leavesNoBrowserBehindWhenItIsKilled()
    {
        Sandbox box;
        const QString browser = fakeBrowser("trap '' TERM; ln -s /proc/$$/cwd process; ln -s $TMPDIR profile; "
                                            "exec sleep 600");
        box.environment.insert("DRAWBRIDGE_BROWSER", browser);
        Program& simulation = box.start("simulate {ws}/ws --key wk_test --say hello --page file:///page.html");
        QTRY_VERIFY(QFile::exists(box.path("process")) && QFile::exists(box.path("profile")));
        simulation.stop(SIGKILL);
        QTRY_VERIFY(!QFile::exists(box.path("process")) && !QFile::exists(box.path("profile")));
    }

    void keepsEscapeSequencesOffTheTerminal()
    {
        Sandbox box;
        box.serve();
        VERIFY_PRINTS(box.run("simulate {ws}/ws --key wk_test --say \x1b[2J"), 0, QString("You said \uFFFD[2J"));
    }
};

DRAWBRIDGE_TEST(SimulateCommandTest)
#include "tst_simulate.moc"
