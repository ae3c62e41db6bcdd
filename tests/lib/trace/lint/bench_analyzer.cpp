#include "lib/base/core/ids.h"
#include "tests/support/dialogue.h"
#include "tests/support/phrases.h"

#include <QElapsedTimer>

using namespace drawbridge;

class AnalyzerBench : public QObject
{
    Q_OBJECT

private slots:
    void streamedFrames_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("token") << "ask start lang token";
        QTest::newRow("delta") << phrases::begun + "content_block_start content_block_delta";
    }

    void streamedFrames()
    {
        constexpr int frames = 1'000'000;
        QFETCH(QString, script);
        const testing::Dialogue dialogue(script);
        lint::Analyzer analyzer;
        for (qint64 number = 0; number < dialogue.size(); ++number)
            analyzer.feed(dialogue.at(number));

        trace::Entry entry = dialogue.at(dialogue.size() - 1);
        QByteArray frame = entry.data.toByteArray();
        const qsizetype idAt = frame.indexOf("01900000");
        entry.data = frame;
        EventId id;
        QElapsedTimer timer;
        timer.start();
        for (int count = 0; count < frames; ++count) {
            if (idAt >= 0)
                (id = id.next(1'800'000'000'000)).writeTo(frame.data() + idAt);
            analyzer.feed(entry);
        }
        QTest::setBenchmarkResult(frames * 1e9 / timer.nsecsElapsed(), QTest::FramesPerSecond);
        QCOMPARE(analyzer.analysis().findings.size(), 0);
    }

    void tenMegabyteFrame_data()
    {
        QTest::addColumn<QString>("script");
        QStringList elements;
        for (int count = 0; count < 120'000; ++count)
            elements.append(phrases::cell(QString::number(count), count, "1"));
        QTest::newRow("one string") << "ask start lang !token{'text':'" + QString(10'000'000, u'x') + "'}";
        QTest::newRow("manifest") << "message start" + phrases::scan(elements.join(u','), true);
    }

    void tenMegabyteFrame()
    {
        QFETCH(QString, script);
        const testing::Dialogue dialogue(script);
        QList<lint::Facts> facts;
        const lint::Analysis analysis = dialogue.analyse({}, &facts);
        const qint64 entry = dialogue.marked().first();
        QBENCHMARK_ONCE
        {
            QVERIFY(
                inspect::inspect(entry, facts[entry], analysis, [&](qint64 number) { return dialogue.at(number); }, {})
                    ->listing.shortened);
        }
    }
};

DRAWBRIDGE_TEST(AnalyzerBench)
#include "bench_analyzer.moc"
