#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class InitCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("init broken.yaml", 2, "exists already");
        rowComplains("init trace.jsonl/new.yaml", 2, "new.yaml");
        rowComplains("init one.yaml two.yaml", 2, "Unexpected argument 'two.yaml'");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void writesAWorkspaceThatServes_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("written");
        QTest::newRow("no name") << "init"
                                 << "workspace.yaml";
        QTest::newRow("a file") << "init mine.yaml"
                                << "mine.yaml";
        QTest::newRow("a folder") << "init shop"
                                  << "shop/workspace.yaml";
    }

    void writesAWorkspaceThatServes()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, written);
        Sandbox box;
        QVERIFY(QFile::remove(box.path("workspace.yaml")));
        QVERIFY(QDir().mkdir(box.path("shop")));
        VERIFY_PRINTS(box.run(line), 0, "Wrote " + written);
        VERIFY_PRINTS(box.listen("serve --port 0 --workspace " + written).stop(SIGTERM), 0, "listening on");
    }

    void neverOverwrites()
    {
        Sandbox box;
        const QByteArray before = box.read("workspace.yaml");
        VERIFY_COMPLAINS(box.run("init"), 2, "exists already");
        QCOMPARE(box.read("workspace.yaml"), before);
    }
};

DRAWBRIDGE_TEST(InitCommandTest)
#include "tst_init.moc"
