#include "lib/base/core/backgroundjob.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

using namespace drawbridge;

class BackgroundJobTest : public QObject
{
    Q_OBJECT

    static Result<void> workUntilCancelled(const BackgroundJob::ReportProgress& progress)
    {
        while (progress(0.5))
            QThread::yieldCurrentThread();
        return Error{"cancelled"};
    }

private slots:
    void eachPercentIsToldOnceAndThenTheOutcome()
    {
        BackgroundJob job;
        QStringList told;
        connect(&job, &BackgroundJob::progressed, [&](int percent) { told << QString::number(percent); });
        connect(&job, &BackgroundJob::ended, [&] { told << "ended"; });
        const auto work = [](const BackgroundJob::ReportProgress& progress) {
            for (const double done : {0.25, 0.251, 1.0})
                progress(done);
            return Result<void>();
        };
        job.start(work, [&] { told << "succeeded"; });
        job.start(work, [&] { told << "a second job ran"; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(told, QStringList({"25", "100", "ended", "succeeded"}));
    }

    void aFailureIsTold()
    {
        BackgroundJob job;
        const QSignalSpy failed(&job, &BackgroundJob::failed);
        job.start([](const auto&) { return Error{"no room"}; }, [] { QFAIL("it succeeded"); });
        QTRY_COMPARE(failed.size(), 1);
        QCOMPARE(failed.first().first().toString(), "no room");
    }

    void aCancelledJobIsNeitherFailureNorSuccess()
    {
        BackgroundJob job;
        const QSignalSpy failed(&job, &BackgroundJob::failed);
        connect(&job, &BackgroundJob::progressed, &job, &BackgroundJob::cancel);
        job.start(workUntilCancelled, [] { QFAIL("it succeeded"); });
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(failed.isEmpty());
    }

    void destroyingTheJobEndsItsWork()
    {
        bool hasEnded = false;
        auto job = std::make_unique<BackgroundJob>();
        const auto work = [&](const BackgroundJob::ReportProgress& progress) {
            const Result<void> outcome = workUntilCancelled(progress);
            hasEnded = true;
            return outcome;
        };
        job->start(work, [] {});
        job.reset();
        QVERIFY(hasEnded);
    }
};

DRAWBRIDGE_TEST(BackgroundJobTest)
#include "tst_backgroundjob.moc"
