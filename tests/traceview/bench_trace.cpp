#include "base/system.h"
#include "traceview/panefixture.h"

#include <QAbstractEventDispatcher>
#include <QRandomGenerator>

using namespace drawbridge;

namespace {

/// How long the GUI thread is busy between two waits, by the clock and in its own CPU time.
class BusyMeter : public QObject
{
public:
    BusyMeter()
    {
        const auto* dispatcher = QAbstractEventDispatcher::instance();
        connect(dispatcher, &QAbstractEventDispatcher::awake, this, [this] {
            if (!m_since.isValid()) {
                m_since.start();
                m_cpuSince = system::threadCpuTime();
            }
        });
        connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, this, [this] {
            if (!m_since.isValid())
                return;
            m_wall.append(double(m_since.nsecsElapsed()) / 1e6);
            m_cpu.append(double((system::threadCpuTime() - m_cpuSince).count()) / 1e6);
            m_since.invalidate();
        });
    }

    void report(const char* what)
    {
        for (QList<double>* spans : {&m_wall, &m_cpu}) {
            std::ranges::sort(*spans);
            qInfo("%s, %s: median %.1f ms, p99 %.1f ms, worst %.1f ms (%d passes)", what,
                  spans == &m_wall ? "clock" : "CPU", spans->at(spans->size() / 2), spans->at(spans->size() * 99 / 100),
                  spans->last(), int(spans->size()));
        }
    }

private:
    QElapsedTimer m_since;
    std::chrono::nanoseconds m_cpuSince{};
    QList<double> m_wall;
    QList<double> m_cpu;
};

constexpr int framesPerTurn = 500;

/// A turn with a page action and a long answer.
void recordLongTurn(testing::Traffic& traffic)
{
    static const QByteArray answer =
        QByteArray("Filter papers ship within one working day. ").repeated(70) + "The end now.";
    const QByteArray id = QByteArray::number(traffic.entries);
    traffic.ask("question " + id).server("{'type':'page_scroll','req_id':'r" + id + "','target':'terms'}").wait(40);
    traffic.client("{'type':'page_scrolled','req_id':'r" + id + "','ok':true}").lang().say(answer, 1).done(answer);
}

} // namespace

class TraceBench : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase()
    {
        ui::Theme::install();
        m_fixture = std::make_unique<testing::PaneFixture>();
        m_fixture->trigger("Fold tokens");
        QElapsedTimer timer;
        timer.start();
        m_fixture->traffic.open();
        while (m_fixture->traffic.entries < 1'000'000) {
            recordLongTurn(m_fixture->traffic);
            QCoreApplication::processEvents();
        }
        QVERIFY(m_fixture->catchUp());
        qInfo("recorded, linted and shown %d rows in %lld ms", m_fixture->rows(), timer.elapsed());
    }

    void filter_data()
    {
        QTest::addColumn<QString>("expression");
        for (const char* expression : {"type:page_scroll", "from:server", "WORKING", "\"question 500001\"",
                                       ".target=terms", "latency:>30", "/pap.rs/"})
            QTest::newRow(expression) << expression;
    }
    void filter()
    {
        QFETCH(QString, expression);
        testing::PaneFixture& f = *m_fixture;
        const auto apply = [&f](const QString& text) {
            f.filter->setExpression(text);
            QTest::keyClick(f.filter, Qt::Key_Return);
            while (f.snapshot().query.expression != text || f.snapshot().progress < 1)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        };
        QElapsedTimer timer;
        timer.start();
        const std::clock_t cpu = std::clock();
        apply(expression);
        qInfo("%d rows in %lld ms (%ld ms of CPU)", f.rows(), timer.elapsed(),
              (std::clock() - cpu) * 1000 / CLOCKS_PER_SEC);
        apply({});
    }

    void selectAll()
    {
        BusyMeter meter;
        QTimer::singleShot(10, this, [this] { QTest::keySequence(m_fixture->table, QKeySequence::SelectAll); });
        runFor(300);
        meter.report("select all");
        QCOMPARE(m_fixture->table->selectedRanges().value(0).bottom, m_fixture->rows() - 1);
    }

    void appendAndScroll_data()
    {
        QTest::addColumn<bool>("scrolling");
        QTest::newRow("following") << false;
        QTest::newRow("jumping about") << true;
    }
    void appendAndScroll()
    {
        QFETCH(bool, scrolling);
        constexpr int framesPerSecond = 50'000;
        testing::PaneFixture& f = *m_fixture;
        f.trigger("Follow the newest frames");
        const int before = f.traffic.entries;
        QElapsedTimer elapsed;
        elapsed.start();
        QRandomGenerator random(1);
        QTimer frame;
        // The console records on another thread; here that cost is counted against the GUI too.
        frame.callOnTimeout([&] {
            while (f.traffic.entries + framesPerTurn - before <= elapsed.elapsed() * framesPerSecond / 1000)
                recordLongTurn(f.traffic);
            if (QScrollBar* bar = f.table->verticalScrollBar(); scrolling)
                bar->setValue(random.bounded(bar->maximum()));
        });
        frame.start(16);
        BusyMeter meter;
        runFor(4000);
        frame.stop();
        meter.report("GUI thread");
        qInfo("appended %d frames; %d not yet shown", f.traffic.entries - before, f.traffic.entries - f.rows());
        QVERIFY(f.catchUp());
    }

    void cleanupTestCase()
    {
        qInfo("%lld MB resident with %d rows", system::residentBytes() / 1'000'000, m_fixture->rows());
        m_fixture.reset();
    }

private:
    static void runFor(int milliseconds)
    {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    }

    std::unique_ptr<testing::PaneFixture> m_fixture;
};

DRAWBRIDGE_TEST(TraceBench)
#include "bench_trace.moc"
