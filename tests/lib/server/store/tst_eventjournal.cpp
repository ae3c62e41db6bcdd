#include "lib/base/core/beat.h"
#include "lib/server/store/eventjournal.h"
#include "lib/server/store/eventlog.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;

class EventJournalTest : public QObject
{
    Q_OBJECT

    static std::unique_ptr<store::Store> openStore(const QString& folder)
    {
        return std::move(*store::Store::open(folder));
    }

    static void settle(store::Store& store)
    {
        const auto kept = std::make_shared<bool>();
        store.whenKept([kept] { *kept = true; });
        QVERIFY(QTest::qWaitFor([&] { return *kept; }));
    }

    static std::shared_ptr<store::EventLog> beginLog(store::Store& store, const QString& id)
    {
        store.write(
            [id](Database& database) { database.run("INSERT INTO conversations (id, record) VALUES (?, '{}')", id); });
        auto log = std::make_shared<store::EventLog>(store, id);
        log->beginTurn("turn-0");
        return log;
    }

    static std::unique_ptr<store::Store> asAfterAKill(store::Store& store)
    {
        const QString folder = scratchFolder();
        store.reader().run("VACUUM INTO ?", store::Store::pathIn(folder));
        return openStore(folder);
    }

    static QByteArrayList readOn(store::EventCursor& cursor, store::EventLog& log)
    {
        QByteArrayList events;
        while (!cursor.hasReached(log.lastCommittedId()))
            events.append(cursor.next(log)->bytes.toByteArray());
        return events;
    }

    static QByteArrayList eventsOf(store::Store& store, const QString& id)
    {
        store::EventCursor cursor{EventId()};
        return readOn(cursor, **store::EventLog::open(store, id));
    }

    static qint64 count(store::Store& store, const char* query)
    {
        Rows row = store.reader().query(query);
        return row.next() ? row.integer(0) : -1;
    }

private slots:
    void aCommitIsOneRowForAllSessions()
    {
        const auto store = openStore(scratchFolder());
        std::vector<std::shared_ptr<store::EventLog>> logs;
        for (int number = 0; number < 50; ++number) {
            logs.push_back(beginLog(*store, QString::number(number)));
            logs.back()->append(1000, "token");
        }
        settle(*store);
        QCOMPARE(count(*store, "SELECT count(*) FROM event_journal"), 1);
        QCOMPARE(count(*store, "SELECT count(*) FROM event_blocks"), 0);

        store->journal().fileAllTails();
        settle(*store);
        QCOMPARE(count(*store, "SELECT count(*) FROM event_journal"), 0);
        QCOMPARE(count(*store, "SELECT count(*) FROM event_blocks"), 50);
    }

    void readersAndKillsSeeEachCommittedEventOnce()
    {
        QRandomGenerator random(7);
        const auto store = openStore(scratchFolder());
        struct Stream {
            QString id;
            std::shared_ptr<store::EventLog> log;
            store::EventCursor cursor{EventId()};
            QByteArrayList written;
            QByteArrayList read;
        };
        std::vector<Stream> streams;
        for (const char* id : {"a", "b", "c"})
            streams.push_back({id, beginLog(*store, id)});

        for (int step = 1; step <= 400; ++step) {
            Stream& stream = streams.at(random.bounded(3));
            const int size = random.bounded(20) == 0 ? 70'000 : random.bounded(900);
            stream.written.append(QByteArray::number(step) + QByteArray(size, '#'));
            stream.log->append(1000 + step / 3, stream.written.last());
            if (random.bounded(30) == 0)
                stream.log->beginTurn("turn-" + QString::number(step));
            if (random.bounded(40) == 0)
                store->journal().fileAllTails();
            if (random.bounded(3) == 0)
                QCoreApplication::processEvents();
            if (random.bounded(5) == 0)
                stream.read += readOn(stream.cursor, *stream.log);
            if (step % 40 != 0)
                continue;
            settle(*store);
            const auto recovered = asAfterAKill(*store);
            for (const Stream& each : streams)
                QCOMPARE(eventsOf(*recovered, each.id), each.written);
            QCOMPARE(count(*recovered, "SELECT count(*) FROM event_journal"), 0);
        }
        for (Stream& stream : streams)
            QCOMPARE(stream.read + readOn(stream.cursor, *stream.log), stream.written);
    }

    void aFiledTailMayLoseItsFirstRowBeforeItsLast()
    {
        const auto store = openStore(scratchFolder());
        const auto early = beginLog(*store, "early");
        const auto late = beginLog(*store, "late");
        early->append(1000, "one");
        settle(*store);
        early->append(1000, "two");
        late->append(1000, "three");
        settle(*store);
        late->append(1000, "four");
        early->complete(1000);
        settle(*store);
        // As the journal soon does itself, since no tail that waits needs that row.
        store->write([](Database& database) { database.run("DELETE FROM event_journal WHERE id = 1"); });
        settle(*store);

        const auto recovered = asAfterAKill(*store);
        QCOMPARE(eventsOf(*recovered, "early"), QByteArrayList({"one", "two"}));
        QCOMPARE(eventsOf(*recovered, "late"), QByteArrayList({"three", "four"}));
    }

    void whatIsWrittenInARestGoesWithTheNextBeat()
    {
        const auto store = openStore(scratchFolder());
        Beat::restFor(std::chrono::hours(1));
        beginLog(*store, "a")->append(1000, "in the rest");
        QCoreApplication::processEvents();
        Beat::endRest();
        beginLog(*store, "b")->append(1000, "on the beat");
        settle(*store);
        QCOMPARE(count(*store, "SELECT count(*) FROM event_journal"), 1);
        QCOMPARE(eventsOf(*asAfterAKill(*store), "a"), QByteArrayList{"in the rest"});
    }

    void whatIsWrittenInARestIsKeptThoughNoBeatFollows()
    {
        const auto store = openStore(scratchFolder());
        Beat::restFor(std::chrono::milliseconds(13));
        beginLog(*store, "a")->append(1000, "token");
        settle(*store);
        QCOMPARE(eventsOf(*asAfterAKill(*store), "a"), QByteArrayList{"token"});
    }

    void anErasedConversationIsNotRecovered()
    {
        const auto store = openStore(scratchFolder());
        beginLog(*store, "a")->append(1000, "token");
        store->write([](Database& database) { database.run("DELETE FROM conversations"); });
        settle(*store);
        QCOMPARE(eventsOf(*asAfterAKill(*store), "a"), QByteArrayList());
    }
};

DRAWBRIDGE_TEST(EventJournalTest)
#include "tst_eventjournal.moc"
