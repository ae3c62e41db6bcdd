#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class BackupCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("backup", 2, "An argument is missing");
        rowComplains("backup copy.sqlite --data empty", 2, "There is no store");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void aCopyOfALiveStoreRestores_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void aCopyOfALiveStoreRestores()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.serveIn(options);
        const QString key = box.approveRefund();
        QVERIFY(QDir().mkdir(box.path("restored")));
        VERIFY_SUCCEEDS(box.run("backup restored/store.sqlite " + options));
        box.serve("--data restored");
        VERIFY_PRINTS(box.run("audit --data restored"), 0, key);
    }

    void neverOverwrites()
    {
        Sandbox box;
        box.serve();
        box.write("copy.sqlite", "mine");
        VERIFY_COMPLAINS(box.run("backup copy.sqlite --data data"), 2, "exists already");
        QCOMPARE(box.read("copy.sqlite"), "mine");
    }
};

DRAWBRIDGE_TEST(BackupCommandTest)
#include "tst_backup.moc"
