#include "lib/base/core/worker.h"
#include "lib/trace/exchange/exchange.h"
#include "lib/trace/filter/filter.h"
#include "lib/trace/recording/recorder.h"
#include "tests/support/entries.h"

#include <QFile>

using namespace drawbridge;
using namespace drawbridge::trace;

/// Each figure is for a million frames.
class TraceBench : public QObject
{
    Q_OBJECT

    QString m_path;

private slots:
    void record()
    {
        QByteArrayList frames;
        for (const QByteArray& word : QByteArray("The agent reads the page, заповнює форму and waits.").split(' '))
            frames.append(testing::quoted("{'type':'token','text':'" + word + " '}"));
        Worker writer("writer");
        m_path = testing::scratchFolder() + "/million";
        QBENCHMARK_ONCE
        {
            const auto recorder = std::move(*Recorder::create(m_path, {}, writer));
            recorder->append({.connection = 1, .kind = EntryKind::Open});
            for (qint64 number = 0; number < 1'000'000; ++number) {
                recorder->append({1'798'761'600'000'000 + number, 1, EntryKind::Frame, Side::Server, false, Mark::None,
                                  frames.at(number % frames.size())});
            }
        }
    }

    void search_data()
    {
        QTest::addColumn<int>("found");
        QTest::newRow("needle") << 0;
        QTest::newRow("ФОРМУ") << 111'111;
        QTest::newRow("type:done") << 0;
        QTest::newRow(".text~agent") << 111'111;
        QTest::newRow("/ne+dle/") << 0;
        QTest::newRow("/needle|waits/") << 111'111;
    }

    void search()
    {
        const Filter filter = *Filter::parse(QTest::currentDataTag());
        int found = 0;
        QBENCHMARK_ONCE
        {
            std::ignore = testing::openRecording(m_path)->scan([&](qint64, const Entry& entry) {
                found += *filter.test(entry);
                return true;
            });
        }
        QTEST(found, "found");
    }

    void exportAs_data()
    {
        QTest::addColumn<Format>("format");
        QTest::newRow("jsonl") << Format::Jsonl;
        QTest::newRow("har") << Format::Har;
    }

    void exportAs()
    {
        QFETCH(Format, format);
        QFile file(m_path + '.' + nameOf(format));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QBENCHMARK_ONCE
        {
            QVERIFY(exportTrace(*testing::openRecording(m_path), format, file));
        }
    }

    void importFrom_data() { exportAs_data(); }

    void importFrom()
    {
        QFETCH(Format, format);
        const QString file = m_path + '.' + nameOf(format);
        QBENCHMARK_ONCE
        {
            QVERIFY(importTrace(file, testing::scratchFolder() + "/imported", Secrets::Mask));
        }
    }
};

DRAWBRIDGE_TEST(TraceBench)
#include "bench_trace.moc"
