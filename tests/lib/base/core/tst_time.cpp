#include "lib/base/core/clock.h"
#include "lib/base/core/ids.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace std::chrono_literals;

class TimeTest : public QObject
{
    Q_OBJECT
private slots:
    void advancingFiresTimersInOrder()
    {
        Clock clock;
        clock.setRate(0);
        const Millis start = clock.now();
        QList<qint64> fired;
        const auto note = [&] { fired.append((clock.now() - start).count()); };
        Timer first(clock);
        Timer second(clock);
        second.start(30ms, note);
        first.start(10ms, [&] {
            note();
            first.start(10ms, note);
        });
        clock.advance(29ms);
        QCOMPARE(fired, (QList<qint64>{10, 20}));
        clock.advance(1ms);
        QCOMPARE(fired, (QList<qint64>{10, 20, 30}));
    }

    void aPausedTimerKeepsItsRemainder()
    {
        Clock clock;
        clock.setRate(0);
        bool fired = false;
        Timer timer(clock);
        timer.start(10ms, [&] { fired = true; });
        clock.advance(4ms);
        timer.setPaused(true);
        clock.advance(1h);
        timer.setPaused(false);
        clock.advance(5ms);
        QVERIFY(!fired);
        clock.advance(1ms);
        QVERIFY(fired);
    }

    void aHeldClockDoesNotWaver()
    {
        Clock clock;
        clock.setRate(0);
        const qint64 held = clock.utc();
        for (const QDeadlineTimer aFewTicks(3); !aFewTicks.hasExpired();)
            QCOMPARE(clock.utc(), held);
    }

    void leftAloneItFollowsRealTime()
    {
        Clock clock;
        bool fired = false;
        Timer timer(clock);
        timer.start(1ms, [&] { fired = true; });
        QTRY_VERIFY(fired);
    }

    void eventIdsRiseWhateverTheClockDoes()
    {
        QRandomGenerator random(7);
        qint64 utc = 1645557742000;
        EventId id = EventId().next(utc);
        QVERIFY(id.text().startsWith("017f22e2-79b0-7"));
        for (int i = 0; i < 2000; ++i) {
            utc += random.bounded(-2, 3);
            const EventId next = id.next(utc);
            QVERIFY(next.text() > id.text());
            QVERIFY(QString("89ab").contains(next.text()[19]));
            QVERIFY(EventId::parse(next.text()) == next);
            id = next;
        }
    }
};

DRAWBRIDGE_TEST(TimeTest)
#include "tst_time.moc"
