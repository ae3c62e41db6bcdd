#include "lib/runtime/host/winddown.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using host::WindDown;

class WindDownTest : public QObject
{
    Q_OBJECT

    struct Stopping {
        Rig rig{Rig::Parts{.scenarios = "{when: slow, steps: [{say: 'one '}, {wait_ms: 1000}, {say: two}]}, "
                                        "{when: refund, steps: [{call: refund}, {say: refunded}]}",
                           .top = "tools: {refund: {result: ok}}"}};
        std::unique_ptr<WindDown> windDown;
        bool done = false;

        void begin()
        {
            rig.realClock.setRate(1);
            windDown = std::make_unique<WindDown>(&rig.host(), rig.tap(), rig.realClock, [this] { done = true; });
        }

        void restart()
        {
            waitFor([this] { return done; }, "the end");
            windDown.reset();
            rig.crash();
        }
    };

private slots:
    void aRunningAnswerFinishesAndANewMessageIsRefused()
    {
        Stopping server;
        const auto running = server.rig.widget();
        const auto idle = server.rig.widget();
        const auto user = server.rig.user();
        running->send(message("slow"));
        running->send(message("next"));
        running->take("token");
        server.begin();

        QCOMPARE(ask(*idle, "hello"), "busy");
        user->send(chat("hello"));
        QCOMPARE(user->take("error")["code"].string(), "unavailable");
        server.rig.realClock.advance(WindDown::timeForWork / 2);
        server.rig.settle();
        QVERIFY(!server.done);
        server.rig.scenarioClock.advance(Millis(1000));
        QCOMPARE(outcomeOf(answer(*running).last()), "one two");
        QCOMPARE(outcomeOf(answer(*running).last()), "busy");
        QTRY_VERIFY(server.done);
    }

    void aMessageQueuedFromAnotherSocketGetsBusy()
    {
        Stopping server;
        const auto running = server.rig.widget();
        const auto other = server.rig.widget();
        running->send(message("slow"));
        Json next = message("next");
        next.set("conversation_id", running->take("start")["conversation_id"]);
        running->take("token");
        other->send(next);
        server.rig.awaitFrames(2);
        server.rig.settle();
        server.begin();
        server.rig.scenarioClock.advance(Millis(1000));
        QCOMPARE(outcomeOf(answer(*other).last()), "busy");
    }

    void aWaitingRequestDelaysNothingAndStillWaitsAfterwards()
    {
        Stopping server;
        const auto user = server.rig.user();
        user->send(chat("refund"));
        const QString key = server.rig.nextRequest().key;
        server.begin();
        server.restart();
        QCOMPARE(server.rig.nextRequest().key, key);
        QCOMPARE(server.rig.decide(key, "{'type':'approve'}"), "ok");
    }

    void aQueuedMessageRunsAfterTheRestart()
    {
        Stopping server;
        const auto user = server.rig.user();
        user->send(chat("slow"));
        const QString id = user->take("content_block_delta")["session_id"].string();
        user->send(chat("later", id));
        user->take("message_queued");
        server.begin();
        server.rig.scenarioClock.advance(Millis(1000));
        QCOMPARE(user->take("message_delta")["delta"]["stop_reason"].string(), "end_turn");
        QTRY_VERIFY(server.done);
        QVERIFY(!user->messages().join().contains("echo"));
        server.restart();
        QTRY_VERIFY(server.rig.history(id).compact().contains("echo later"));
    }

    void anAnswerThatTakesTooLongIsInterrupted()
    {
        Stopping server;
        const auto user = server.rig.user();
        user->send(chat("slow"));
        user->take("content_block_delta");
        server.begin();
        server.rig.realClock.advance(WindDown::timeForWork);
        QCOMPARE(user->take("message_delta")["delta"]["stop_reason"].string(), "error");
        QTRY_VERIFY(server.done);
    }
};

DRAWBRIDGE_TEST(WindDownTest)
#include "tst_winddown.moc"
