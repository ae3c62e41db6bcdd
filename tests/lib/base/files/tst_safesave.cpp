#include "lib/base/files/safesave.h"
#include "tests/support/testing.h"

#include <QDir>
#include <csignal>
#include <sys/resource.h>

using namespace drawbridge;

class SafeSaveTest : public QObject
{
    Q_OBJECT

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void theOldFileStaysUntilTheCommit()
    {
        const QString path = testing::scratchFolder() + "/pieces.txt";
        QVERIFY(saveFile(path, "old"));
        SafeSave file(path);
        QVERIFY(file.open());
        file.device().write("new ");
        file.device().write("pieces");
        QCOMPARE(contentOf(path), "old");
        QVERIFY(file.commit());
        QCOMPARE(contentOf(path), "new pieces");
    }

    void anErrorNamesTheFile()
    {
        const QString path = testing::scratchFolder() + "/no such folder/file.txt";
        const Result<void> saved = saveFile(path, "text");
        QVERIFY(!saved);
        QVERIFY(saved.error().message.startsWith("Cannot write " + path + ": "));
    }

    void aFullDiskLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("the last flush fails") << 100;
        QTest::newRow("an earlier write fails") << 1'000'000;
    }

    void aFullDiskLeavesTheOldFile()
    {
        QFETCH(int, size);
        const QDir folder(testing::scratchFolder());
        const QString path = folder.filePath("full.txt");
        QVERIFY(saveFile(path, "old"));
        const QStringList filesBefore = folder.entryList();

        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        rlimit former{};
        QCOMPARE(::getrlimit(RLIMIT_FSIZE, &former), 0);
        const rlimit full{10, former.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_FSIZE, &full), 0);
        const Result<void> saved = saveFile(path, QByteArray(size, 'x'));
        ::setrlimit(RLIMIT_FSIZE, &former);

        QVERIFY(!saved);
        QVERIFY2(saved.error().message.endsWith("File too large"), qPrintable(saved.error().message));
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(folder.entryList(), filesBefore);
    }
};

DRAWBRIDGE_TEST(SafeSaveTest)
#include "tst_safesave.moc"
