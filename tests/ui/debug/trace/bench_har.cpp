#include "lib/trace/exchange/exchange.h"
#include "tests/ui/debug/trace/panefixture.h"
#include "tests/ui/debug/trace/passes.h"

using namespace drawbridge;

class HarBench : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { ui::Theme::install(); }

    void openHundredMegabytes_data()
    {
        QTest::addColumn<int>("words");
        QTest::newRow("long answers") << 500;
        QTest::newRow("short turns") << 5;
    }

    void openHundredMegabytes()
    {
        QFETCH(int, words);
        constexpr int entries = 950'000;
        const QByteArray answer = QByteArray("papers ").repeated(words).trimmed();
        testing::Traffic traffic;
        for (int turn = 0; traffic.entries < entries; ++turn) {
            if (turn % 100 == 0)
                traffic.open();
            traffic.ask("question").server("{'type':'page_scroll','req_id':'r','target':'terms'}").wait(40);
            traffic.client("{'type':'page_scrolled','req_id':'r','ok':true}").lang().say(answer, 1).done(answer);
        }
        traffic.recorder.reset();
        QFile file(traffic.folder + "/capture.har");
        QVERIFY(file.open(QIODevice::WriteOnly));
        QVERIFY(trace::exportTrace(*testing::openRecording(traffic.path), trace::Format::Har, file));
        file.close();

        testing::PaneFixture f;
        QElapsedTimer timer;
        timer.start();
        f.pane->openFile(file.fileName());
        testing::measurePasses([&] { return f.snapshot().catalog.size() == traffic.entries; });
        qInfo("%lld MB with %d turns opened and linted in %lld ms", file.size() / 1'000'000,
              int(f.snapshot().catalog.analysis.turns.size()), timer.elapsed());
    }
};

DRAWBRIDGE_TEST(HarBench)
#include "bench_har.moc"
