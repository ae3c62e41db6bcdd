#include "lib/base/core/loopback.h"
#include "tests/support/testing.h"

class LoopbackTest : public QObject
{
    Q_OBJECT
private slots:
    void onlyThisMachineCounts_data()
    {
        QTest::addColumn<bool>("expected");
        for (const char* host : {"localhost", "LocalHost", "127.0.0.1", "127.8.9.10", "::1"})
            QTest::newRow(host) << true;
        for (const char* host : {"", "0.0.0.0", "::", "192.0.2.1", "localhost.example", "127.0.0.1.example"})
            QTest::newRow(host) << false;
    }

    void onlyThisMachineCounts()
    {
        QFETCH(bool, expected);
        QCOMPARE(drawbridge::isLoopback(QTest::currentDataTag()), expected);
    }
};

DRAWBRIDGE_TEST(LoopbackTest)
#include "tst_loopback.moc"
