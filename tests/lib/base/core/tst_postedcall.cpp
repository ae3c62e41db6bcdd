#include "lib/base/core/postedcall.h"
#include "lib/base/core/worker.h"
#include "tests/support/testing.h"

using namespace drawbridge;

class PostedCallTest : public QObject
{
    Q_OBJECT

    struct Owner : QObject {
        explicit Owner(std::function<void()> action) : call(this, std::move(action)) {}
        PostedCall call;
    };

private slots:
    void manyPostsMakeOneRun()
    {
        int runs = 0;
        Owner owner([&] { ++runs; });
        owner.call.post();
        owner.call.post();
        QVERIFY(owner.call.isPosted());
        QCOMPARE(runs, 0);

        QCoreApplication::sendPostedEvents();
        QCOMPARE(runs, 1);
        QVERIFY(!owner.call.isPosted());
    }

    void aPostDuringTheRunMakesAnother()
    {
        int runs = 0;
        Owner owner([&] {
            ++runs;
            if (runs < 3)
                owner.call.post();
        });
        owner.call.post();
        QTRY_COMPARE(runs, 3);
        QVERIFY(!owner.call.isPosted());
    }

    void nothingRunsOnceTheOwnerIsGone()
    {
        int runs = 0;
        auto owner = std::make_unique<Owner>([&] { ++runs; });
        owner->call.post();
        owner.reset();
        QCoreApplication::sendPostedEvents();
        QCOMPARE(runs, 0);
    }

    void theActionMayDestroyItsOwner()
    {
        std::unique_ptr<Owner> owner;
        owner = std::make_unique<Owner>([&owner] { owner.reset(); });
        owner->call.post();
        QTRY_VERIFY(!owner);
    }

    void theLastPostOfAnotherThreadIsNotLost()
    {
        constexpr int posts = 20'000;
        std::atomic<int> written = 0;
        int seen = 0;
        Owner owner([&] { seen = written; });
        Worker writer("writer");
        writer.post([&] {
            while (written < posts) {
                ++written;
                owner.call.post();
            }
        });
        QTRY_COMPARE(seen, posts);
    }
};

DRAWBRIDGE_TEST(PostedCallTest)
#include "tst_postedcall.moc"
