#include "lib/model/workspace/workspace.h"
#include "lib/trace/tap/faultfile.h"
#include "lib/trace/tap/faults.h"
#include "lib/trace/tap/presets.h"
#include "tests/support/testing.h"

#include <QFile>
#include <csignal>
#include <sys/resource.h>

using namespace drawbridge;

class FaultFileTest : public QObject
{
    Q_OBJECT
private slots:
    /// In each row BLOCK stands for the new faults. Where the two texts are the same, saving must fail.
    void changesOnlyItsBlock_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, const char* after) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(after);
        };
        row("appended", "listen: {port: 1} # порт", "listen: {port: 1} # порт\n\nBLOCK");
        row("replaced", "# é\nfaults:\n- match: a\n\n# old\n  action: drop\n\n# kept\nlisten: {port: 1}\n",
            "# é\nBLOCK\n# kept\nlisten: {port: 1}\n");
        row("flow style", "faults: [\n  {match: a, action: drop}\n]\nlisten: {}\n", "BLOCKlisten: {}\n");
        row("CRLF", "listen: {}\r\nfaults: []\r\n", "listen: {}\r\nBLOCK");
        row("byte order mark", "\uFEFFfaults: []\nlisten: {}\n", "\uFEFFBLOCKlisten: {}\n");
        row("JSON", "{\"listen\": {}}\n", "{\"listen\": {}}\n");
        row("broken", "listen: {\n", "listen: {\n");
    }

    void changesOnlyItsBlock()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QString path = testing::writeFile("workspace.yaml", before);
        QCOMPARE(!tap::saveFaults(path, {{.match = "type:token"}}), before == after);
        QByteArray block = "faults:\n  - match: \"type:token\"\n    action: \"drop\"\n";
        if (before.contains('\r'))
            block.replace("\n", "\r\n");
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), after.replace("BLOCK", block));
    }

    void moreThanAWorkspaceTakesAreNeitherKeptNorSaved()
    {
        const QList<workspace::FaultRule> most(tap::Faults::maxRules, {.match = "type:token"});
        tap::Faults faults;
        QVERIFY(faults.load(most, false));
        QVERIFY(!faults.put({.match = "type:done"}));
        QVERIFY(!faults.load(most + most, false));
        const QString path = testing::writeFile("workspace.yaml", "listen: {port: 0}\n");
        QVERIFY(tap::saveFaults(path, most));
        QVERIFY(!tap::saveFaults(path, most + most));
    }

    void aFullDiskLeavesTheWorkspaceAsItWas()
    {
        const QByteArray before = "listen: {port: 0}\n";
        const QString path = testing::writeFile("workspace.yaml", before);
        rlimit former{};
        QCOMPARE(::getrlimit(RLIMIT_FSIZE, &former), 0);
        const rlimit full{4, former.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        QCOMPARE(::setrlimit(RLIMIT_FSIZE, &full), 0);
        const Result<void> saved = tap::saveFaults(path, {{.match = "type:token"}});
        ::setrlimit(RLIMIT_FSIZE, &former);
        QVERIFY(!saved);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), before);
    }

    void aWorkspaceReadsWhatWasSaved()
    {
        const QList<workspace::FaultRule> rules = tap::presets::errors()
                                                  << tap::presets::latePrefetch() << tap::presets::limitReached();
        const QString path = testing::writeFile("workspace.yaml", "listen: {port: 0}\n");
        QVERIFY(tap::saveFaults(path, rules));
        const Result<workspace::WorkspacePtr> loaded = workspace::loadWorkspace(path);
        QVERIFY2(loaded, qPrintable(loaded ? QString() : loaded.error().message));
        QCOMPARE(encode((*loaded)->faults), encode(rules));
    }
};

DRAWBRIDGE_TEST(FaultFileTest)
#include "tst_faultfile.moc"
