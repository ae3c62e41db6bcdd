#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ForgetCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("forget", 2, "ID or --user");
        rowComplains("forget one --user ann", 2, "ID or --user");
        rowComplains("forget one --issuer own", 2, "ID or --user");
        rowComplains("forget one two", 2, "Unexpected argument 'two'");
        rowComplains("forget one --data empty", 2, "empty");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void failsForAnUnknownConversation_data()
    {
        addCommandColumns();
        rowComplains("forget unknown --data data", 1, "no conversation 'unknown'");
        rowComplains("forget --user unknown --data data", 1, "customer 'unknown'");
    }

    void failsForAnUnknownConversation()
    {
        Sandbox box;
        box.serve();
        verifyRow(box);
    }

    void erasesAConversation_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<bool>("serverRuns");
        QTest::newRow("beside its server") << "--data data" << true;
        QTest::newRow("with no server") << "--workspace workspace.yaml" << false;
    }

    void erasesAConversation()
    {
        QFETCH(const QString, options);
        QFETCH(const bool, serverRuns);
        Sandbox box;
        Program& server = box.serveIn(options);
        box.approveRefund();
        if (!serverRuns)
            VERIFY_SUCCEEDS(server.stop(SIGTERM));
        const QString id = box.run("audit " + options).json()["conversation"].string();

        VERIFY_PRINTS(box.run("forget " + id + ' ' + options), 0, "Erased " + id);
        const Outcome audit = box.run("audit " + options);
        VERIFY_PRINTS(audit, 0, "refund_order");
        QVERIFY(!audit.output.contains("amount") && !audit.output.contains("visitor-7f3a"));
        const Outcome frames = box.run("trace " + options);
        VERIFY_PRINTS(frames, 0, "erased");
        QVERIFY(!frames.output.contains("refunded"));
    }

    void erasesAllOfOneCustomer()
    {
        const QByteArray secret(32, 's');
        Sandbox box;
        box.environment.insert("SIGN_IN", secret);
        box.write("workspace.yaml", "{session: {identity: {secret_env: SIGN_IN}}, agents: {default: {scenarios: "
                                    "[{steps: [{say: noted}]}]}}}");
        box.serve();
        const auto tokenOf = [&](const QString& sub) {
            return box.run("token --data data --sub " + sub).output.trimmed();
        };
        const auto say = [&](const QString& token, const QString& words) {
            return box.run("simulate {ws}/v2/ws --token " + token + " --say " + words);
        };
        VERIFY_SUCCEEDS(say(tokenOf("ann"), "first-words"));
        VERIFY_SUCCEEDS(say(tokenOf("ann"), "second-words"));
        VERIFY_SUCCEEDS(say(tokenOf("bob"), "bobs-words"));
        box.environment.insert("DRAWBRIDGE_JWT_SECRET", secret);
        VERIFY_SUCCEEDS(say(tokenOf("ann"), "namesakes-words"));

        VERIFY_COMPLAINS(box.run("forget --user ann --data data"), 2, "own, env:SIGN_IN");
        VERIFY_PRINTS(box.run("forget --user ann --issuer own --data data"), 0, "Erased");
        const QString frames = box.run("trace --data data").output;
        QVERIFY(!frames.contains("first-words") && !frames.contains("second-words"));
        QVERIFY(frames.contains("bobs-words") && frames.contains("namesakes-words"));
        VERIFY_PRINTS(box.run("forget --user ann --data data"), 0, "Erased");
        VERIFY_COMPLAINS(box.run("forget --user ann --data data"), 1, "customer 'ann'");
    }
};

DRAWBRIDGE_TEST(ForgetCommandTest)
#include "tst_forget.moc"
