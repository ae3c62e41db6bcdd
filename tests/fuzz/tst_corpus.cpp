#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

using namespace drawbridge::testing;

class CorpusTest : public QObject
{
    Q_OBJECT
private slots:
    void everyInputKeepsItsParsersPromises_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString& target : fuzzTargets().keys()) {
            const QFileInfoList files =
                QDir(QFileInfo(__FILE__).path() + "/corpus/" + target).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo& file : files)
                QTest::newRow(qPrintable(target + '/' + file.fileName())) << target << file.filePath();
        }
    }
    void everyInputKeepsItsParsersPromises()
    {
        QFETCH(QString, target);
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(fuzzTargets()[target](file.readAll()));
    }
};

DRAWBRIDGE_TEST(CorpusTest)
#include "tst_corpus.moc"
