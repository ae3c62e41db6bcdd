#include "lib/base/core/backoff.h"
#include "tests/support/testing.h"

using namespace drawbridge;

class BackOffTest : public QObject
{
    Q_OBJECT

    static bool isUpToAQuarterBelow(Millis wait, int span)
    {
        return wait.count() <= span && wait.count() >= span - span / 4;
    }

private slots:
    void theWaitDoublesUpToTheLimitAndStartsAgain()
    {
        BackOff backOff(Millis(400), Millis(3000));
        for (const int span : {400, 800, 1600})
            QVERIFY(isUpToAQuarterBelow(backOff.nextWait(), span));
        for (int failure = 0; failure < 100; ++failure)
            QVERIFY(isUpToAQuarterBelow(backOff.nextWait(), 3000));
        backOff.reset();
        QVERIFY(isUpToAQuarterBelow(backOff.nextWait(), 400));
    }

    void clientsDoNotAllWaitAlike()
    {
        QSet<qint64> waits;
        for (int client = 0; client < 50; ++client)
            waits.insert(BackOff(Millis(4000), Millis(4000)).nextWait().count());
        QVERIFY(waits.size() > 1);
    }
};

DRAWBRIDGE_TEST(BackOffTest)
#include "tst_backoff.moc"
