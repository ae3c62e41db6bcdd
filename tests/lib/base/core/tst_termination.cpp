#include "lib/base/core/system.h"
#include "tests/support/testing.h"

#include <csignal>

class TerminationTest : public QObject
{
    Q_OBJECT

private slots:
    void aClosedTerminalEndsTheProgramCleanly()
    {
        // The test itself may run under nohup.
        QVERIFY(std::signal(SIGHUP, SIG_DFL) != SIG_ERR);
        QObject context;
        bool told = false;
        drawbridge::system::onTermination(&context, [&] { told = true; });
        QCOMPARE(std::raise(SIGHUP), 0);
        QTRY_VERIFY(told);
    }
};

DRAWBRIDGE_TEST(TerminationTest)
#include "tst_termination.moc"
