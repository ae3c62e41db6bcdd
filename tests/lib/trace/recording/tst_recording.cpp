#include "lib/base/core/worker.h"
#include "lib/trace/entries/block.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/recordingfile.h"
#include "lib/trace/recording/shelf.h"
#include "tests/support/entries.h"

#include <QFile>
#include <QRandomGenerator>
#include <QSemaphore>
#include <QSignalSpy>
#include <sqlite3.h>

using namespace drawbridge;
using namespace drawbridge::trace;

class RecordingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Recorder> start(const QString& path, const About& about = {})
    {
        return std::move(*Recorder::create(path, about, m_writer));
    }

    static QString newPath() { return Shelf(testing::scratchFolder()).newPath(); }

    static void tamper(const QString& path, const char* sql)
    {
        sqlite3* database = nullptr;
        sqlite3_open(QFile::encodeName(path), &database);
        QCOMPARE(sqlite3_exec(database, sql, nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(database);
    }

    Worker m_writer{"writer"};

private slots:
    void givesBackEveryEntry()
    {
        QRandomGenerator random(3);
        const QByteArray text(300'000, 'x');
        std::vector<Entry> entries;
        const QString path = newPath();
        auto recorder = start(path);
        for (int number = 0; number < 5000; ++number) {
            entries.push_back({random.bounded(qint64(1) << 51), random.generate(), EntryKind::Frame,
                               Side(random.bounded(2)), random.bounded(2) == 0, Mark(random.bounded(10)),
                               QByteArrayView(text).first(number % 1000 == 0 ? text.size() : random.bounded(300))});
            recorder->append(entries.back());
        }
        recorder.reset();

        const auto same = [&](qint64 number, const Entry& entry) {
            const auto fields = [](const Entry& e) {
                return std::tuple(e.time, e.connection, e.kind, e.from, e.binary, e.mark, e.data.toByteArray());
            };
            return fields(entry) == fields(entries[number]);
        };
        const auto recording = testing::openRecording(path);
        QCOMPARE(recording->frameCount(), 5000);
        qint64 seen = 0;
        QVERIFY(recording->scan(100, 9999, [&](qint64 number, const Entry& entry) {
            const qint64 other = random.bounded(5000);
            seen += same(other, *recording->at(other)) && same(number, entry);
            return true;
        }));
        QCOMPARE(seen, 4900);
        QVERIFY(!recording->at(5000));
        QVERIFY(!recording->at(-1));
    }

    /// Recordings outlive releases, so these bytes must never change.
    void keepsItsLayout()
    {
        BlockPacker packer;
        packer.append({300, 1, EntryKind::Frame, Side::Server, false, Mark::Delayed, "hi"});
        packer.append({299, 130, EntryKind::Close, Side::Client, true, Mark::None, "!"});
        const QByteArray bytes = QByteArray::fromStdString(packer.take().bytes);
        QCOMPARE(bytes.toHex(' '), "68 69 21 14 01 d8 04 02 0a 82 01 01 01 03 00 00 00");
        Block block;
        QVERIFY(block.load(bytes, 2));
        for (qsizetype cut = 1; cut <= bytes.size(); ++cut)
            QVERIFY(!block.load(bytes.sliced(cut), 2));
    }

    void isReadWhileItGrows()
    {
        const auto recorder = start(newPath(), {.title = "serve"});
        const auto recording = testing::openRecording(recorder->path());
        QCOMPARE(recording->about().title, "serve");
        QSignalSpy committed(recorder.get(), &Recorder::committed);
        for (const qint64 count : {1, 2}) {
            recorder->append({.data = "frame"});
            QVERIFY(committed.wait());
            QCOMPARE(recording->entryCount(), count - 1);
            QVERIFY(recording->refresh());
            QCOMPARE(recording->entryCount(), count);
        }
    }

    void survivesACrash()
    {
        const auto recorder = start(newPath());
        recorder->append({.connection = 1, .data = "last words"});
        QVERIFY(QSignalSpy(recorder.get(), &Recorder::committed).wait());
        // What a killed process leaves on disk.
        const QString left = testing::scratchFolder() + "/left";
        for (const char* part : {"", "-wal"})
            QVERIFY(QFile::copy(recorder->path() + part, left + part));
        QCOMPARE(testing::entryLines(left), QStringList("c1 client last words"));
    }

    void asksForAPauseAndDropsNothing()
    {
        const QString path = newPath();
        auto recorder = start(path);
        QSemaphore disk;
        m_writer.post([&] { disk.acquire(); });
        const QByteArray frame(1 << 20, 'x');
        int count = 0;
        for (; !recorder->isCongested(); ++count)
            recorder->append({.binary = true, .data = frame});
        QSignalSpy drained(recorder.get(), &Recorder::drained);
        disk.release();
        QVERIFY(drained.wait());
        QVERIFY(!recorder->isCongested());
        recorder.reset();
        QCOMPARE(testing::openRecording(path)->frameCount(), count);
    }

    void saysOnceThatItHasFailed()
    {
        const auto recorder = start(newPath());
        tamper(recorder->path(), "DROP TABLE blocks");
        QSignalSpy failed(recorder.get(), &Recorder::failed);
        const QByteArray frame(1 << 20, 'x');
        for (int count = 0; count < 20; ++count)
            recorder->append({.binary = true, .data = frame});
        QTRY_VERIFY(!recorder->isCongested());
        QCOMPARE(failed.size(), 1);
    }

    void mergesFullBlocksThatComeSlowly()
    {
        const auto file = std::move(*RecordingFile::create(newPath(), {}));
        const QByteArray data(BlockPacker::blockSize, '.');
        BlockPacker packer;
        for (int count = 0; count < 4; ++count) {
            packer.append({.data = data});
            QVERIFY(file->append(packer.take()));
            QThread::msleep(10);
        }
        Block block;
        QVERIFY(file->load(1, block));
        QCOMPARE(block.end(), 4);
        QCOMPARE(block.at(3).data.toByteArray(), data);
    }

    void mergesSmallBlocksAndKeepsWhatWasRewritten()
    {
        const QString path = newPath();
        const auto file = std::move(*RecordingFile::create(path, {}));
        const auto rewriter = std::move(*RecordingFile::open(path, Database::Access::Write));
        const auto dataOf = [](qint64 number) { return QByteArray::number(number).leftJustified(2000, '.'); };
        constexpr qint64 count = 500;
        BlockPacker packer;
        for (qint64 number = 0; number < count; ++number) {
            packer.append({.time = number, .data = dataOf(number)});
            QVERIFY(file->append(packer.take()));
            if (number == 10)
                QVERIFY(rewriter->rewrite(5, [](Block& block) { block.replaceData(5, "erased"); }));
        }

        QSet<qint64> ends;
        for (qint64 number = 0; number < count; ++number) {
            Block block;
            QVERIFY(rewriter->load(number, block));
            QCOMPARE(block.at(number).data.toByteArray(), number == 5 ? "erased" : dataOf(number));
            QCOMPARE(block.at(number).time, number);
            ends.insert(block.end());
        }
        QVERIFY(ends.contains(1));
        QVERIFY(ends.size() < count / 4);
        QCOMPARE(file->totals()->frames, count);
    }

    void refusesDamageAndNewerFormats()
    {
        const QString path = newPath();
        start(path)->append({.data = "frame"});
        tamper(path, "UPDATE blocks SET data = x'00'");
        QVERIFY(testing::entryLines(path).value(0).contains("damaged"));
        tamper(path, "PRAGMA user_version = 1000");
        QVERIFY(Recording::open(path).error().message.contains("newer"));
        QVERIFY(!Shelf::setPinned(path, true));
    }

    void readsAndPinsFormat1()
    {
        const QString path = newPath();
        start(path)->append({.data = "frame"});
        tamper(path, "PRAGMA user_version = 1");
        QCOMPARE(testing::entryLines(path), QStringList("c0 client frame"));
        QVERIFY(Shelf::setPinned(path, true));
        QCOMPARE(testing::entryLines(path), QStringList("c0 client frame"));
    }

    void refusesABlockOfTooManyEntries()
    {
        // Zeros spell empty entries of four bytes, and then the size of no data.
        Block block;
        QVERIFY(block.load(QByteArray(4 * BlockPacker::blockSize + 4, '\0'), BlockPacker::blockSize));
        QVERIFY(!block.load(QByteArray(4 * BlockPacker::blockSize + 8, '\0'), BlockPacker::blockSize + 1));
    }

    void prunesOnlyWhatNobodyKeeps()
    {
        const QString data = testing::scratchFolder();
        const Shelf shelf(data);
        QVERIFY(!shelf.newest());
        const auto path = [&](const QString& name) { return data + "/recordings/" + name + ".recording"; };
        const auto live = start(path("1"), {.title = "live"});
        start(path("2"), {.title = "pinned"});
        start(path("3"), {.title = "old"});
        start(path("4"), {.title = "latest"})->append({.data = "frame"});
        start(path("5"), {.title = "imported", .imported = true});
        QVERIFY(Shelf::setPinned(path("2"), true));
        QCOMPARE(*shelf.newest(), path("4"));
        QVERIFY(!Shelf::remove(live->path()));

        const auto titlesAfterPruning = [&](qint64 budget) {
            shelf.prune(budget);
            QStringList titles;
            for (const Shelf::Item& item : shelf.list())
                titles.append(item.about.title);
            return titles.join(' ');
        };
        QCOMPARE(titlesAfterPruning(Shelf::defaultBudget), "imported latest old pinned live");
        QCOMPARE(titlesAfterPruning(0), "imported latest pinned live");
    }
};

DRAWBRIDGE_TEST(RecordingTest)
#include "tst_recording.moc"
