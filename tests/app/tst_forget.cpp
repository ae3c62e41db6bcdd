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
        rowComplains("forget", 2, "An argument is missing");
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
};

DRAWBRIDGE_TEST(ForgetCommandTest)
#include "tst_forget.moc"
