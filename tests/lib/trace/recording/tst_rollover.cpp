#include "lib/base/core/worker.h"
#include "lib/trace/entries/block.h"
#include "lib/trace/recording/erasure.h"
#include "lib/trace/recording/parts.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/shelf.h"
#include "tests/support/entries.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::trace;

class RolloverTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 budget = 1 << 20;

    std::unique_ptr<Recorder> start()
    {
        auto recorder = std::move(*Recorder::create(Shelf(m_data).newPath(), {}, m_writer));
        recorder->setBudget(budget);
        return recorder;
    }

    static void open(Recorder& recorder, ConnectionId connection)
    {
        const Opening opening{.role = Vantage::Server, .url = "ws://here/ws?page=1", .peer = "192.0.2.2:5000"};
        recorder.append({.connection = connection, .kind = EntryKind::Open, .data = opening.data()});
    }

    /// Commits numbered frames on c1 that take about 16 KiB each on disk.
    void stream(Recorder& recorder, int frames)
    {
        for (int count = 0; count < frames; ++count) {
            std::array<quint32, 2048> noise{};
            m_random.fillRange(noise.data(), noise.size());
            const QByteArray bytes(reinterpret_cast<const char*>(noise.data()), sizeof noise);
            const QByteArray frame = QByteArray::number(m_streamed++) + ' ' + bytes.toHex();
            recorder.append({.connection = 1, .from = Side::Server, .data = frame});
            m_writer.runAndWait([] {});
        }
        // A frame that fills a block has it committed at once.
        recorder.append({.connection = 1, .binary = true, .data = QByteArray(BlockPacker::blockSize, '\0')});
        m_writer.runAndWait([] {});
        QCoreApplication::processEvents();
    }

    static QList<int> numbersIn(Recording& recording)
    {
        QList<int> numbers;
        std::ignore = recording.scan([&](qint64, const Entry& entry) {
            if (entry.isFrame() && !entry.binary && entry.data.size() > 1000)
                numbers.append(entry.data.first(entry.data.indexOf(' ')).toInt());
            return true;
        });
        return numbers;
    }

    QList<int> numbersFrom(int first) const
    {
        QList<int> numbers(m_streamed - first);
        std::iota(numbers.begin(), numbers.end(), first);
        return numbers;
    }

    qint64 bytesOnDisk() const
    {
        qint64 bytes = 0;
        for (const QFileInfo& file : QDir(m_data + "/recordings").entryInfoList(QDir::Files))
            bytes += file.size();
        return bytes;
    }

    Worker m_writer{"writer"};
    QRandomGenerator m_random{7};
    QString m_data;
    int m_streamed = 0;

private slots:
    void init()
    {
        m_data = testing::scratchFolder();
        m_streamed = 0;
    }

    void aReaderFollowsTheRunThroughItsParts()
    {
        const auto recorder = start();
        const auto live = testing::openRecording(recorder->path());
        open(*recorder, 1);
        stream(*recorder, 20);
        QVERIFY(partsFrom(recorder->path()).size() > 2);
        QVERIFY(live->refresh());
        QCOMPARE(numbersIn(*live), numbersFrom(0));
        QCOMPARE(live->entryCount(), live->frameCount() + 1);
        QCOMPARE(Shelf(m_data).list().size(), 1);
        QCOMPARE(Shelf(m_data).list().first().frames, live->frameCount());
        QCOMPARE(*Shelf(m_data).newest(), recorder->path());
    }

    void aLongRunKeepsItsEndWithinTheBudget()
    {
        const auto recorder = start();
        const QSignalSpy moved(recorder.get(), &Recorder::moved);
        open(*recorder, 1);
        for (int round = 0; round < 12; ++round) {
            stream(*recorder, 15);
            QVERIFY(bytesOnDisk() <= budget);
        }
        QVERIFY(!moved.isEmpty());
        QCOMPARE(*Shelf(m_data).newest(), recorder->path());
        const auto rest = testing::openRecording(recorder->path());
        const QList<int> numbers = numbersIn(*rest);
        QVERIFY(numbers.size() > 20);
        QCOMPARE(numbers, numbersFrom(numbers.first()));
        const Opening opening = Opening::read(*rest->at(0));
        QVERIFY(opening.continued && opening.peer.isEmpty());
        QCOMPARE(opening.url, "ws://here/ws");
    }

    void erasingCoversEveryPart_data()
    {
        QTest::addColumn<int>("frames");
        QTest::newRow("all parts are there") << 20;
        QTest::newRow("the frame that named it is pruned") << 120;
    }
    void erasingCoversEveryPart()
    {
        QFETCH(int, frames);
        auto recorder = start();
        open(*recorder, 1);
        recorder->append({.connection = 1,
                          .from = Side::Server,
                          .data = testing::quoted("{'type':'start','conversation_id':'42'}")});
        stream(*recorder, frames);
        const QString path = recorder->path();
        recorder.reset();
        QVERIFY(*eraseConversation(path, {"42"}) > 0);
        QCOMPARE(numbersIn(*testing::openRecording(path)), {});
    }

    void resumesAfterAFailedWriteAndMarksTheGap()
    {
        auto recorder = start();
        const QString path = recorder->path();
        const QString obstacle = PartName::of(path).next().path();
        QVERIFY(QDir().mkdir(obstacle));
        const QSignalSpy failed(recorder.get(), &Recorder::failed);
        QSignalSpy resumed(recorder.get(), &Recorder::resumed);
        open(*recorder, 1);
        open(*recorder, 2);
        stream(*recorder, 20);
        QCOMPARE(failed.size(), 1);
        recorder->append({.connection = 2, .kind = EntryKind::Close, .data = Closing().data()});
        open(*recorder, 3);
        stream(*recorder, 0);

        QVERIFY(QDir().rmdir(obstacle));
        QVERIFY(resumed.wait());
        recorder->append({.connection = 3, .data = "back"});
        recorder.reset();
        QCOMPARE(testing::entryLines(path).last(5),
                 (QStringList{"c2 open", "c2 client close 1006", "c1 open", "c3 open", "c3 client back"}));
    }

    void theEndOfARunThatCrashedOutlivesRestarts()
    {
        auto recorder = start();
        open(*recorder, 1);
        stream(*recorder, 120);
        const QString last = partsFrom(recorder->path()).last();
        recorder.reset();
        // What a killed process leaves behind.
        QVERIFY(QFile(last + ".unfinished").open(QIODevice::WriteOnly));
        for (int restart = 0; restart < 3; ++restart)
            start()->append({.data = "frame"});
        Shelf(m_data).prune(0);
        const QList<Shelf::Item> left = Shelf(m_data).list();
        QCOMPARE(left.size(), 2);
        QCOMPARE(numbersIn(*testing::openRecording(left.last().path)).last(), m_streamed - 1);
    }

    void aRunThatCrashedIsNotLiveThoughItsProcessIdIsInUseAgain()
    {
        auto recorder = start();
        const QString path = recorder->path();
        QVERIFY(QFile::copy(path + ".lock", path + ".left"));
        QVERIFY(Shelf(m_data).list().first().live);
        recorder.reset();
        // The lock that is left names this very process, as it does for process 1 of a container.
        QVERIFY(QFile::rename(path + ".left", path + ".lock"));
        QVERIFY(!Shelf(m_data).list().first().live);
        QVERIFY(Shelf::remove(path));
    }

    void aRunMadeWhileTheClockWasAheadIsNotTheNewestForLong()
    {
        QVERIFY(Recorder::create(m_data + "/recordings/29990101T000000.000Z-aaaaaaaa.recording", {}, m_writer));
        const auto recorder = start();
        QCOMPARE(*Shelf(m_data).newest(), recorder->path());
    }
};

DRAWBRIDGE_TEST(RolloverTest)
#include "tst_rollover.moc"
