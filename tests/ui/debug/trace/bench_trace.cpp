#include "tests/support/usage.h"
#include "tests/ui/debug/trace/panefixture.h"
#include "tests/ui/debug/trace/passes.h"

#include <QRandomGenerator>
#include <ctime>

using namespace drawbridge;

namespace {

constexpr int framesPerRound = 1000;

/// A long answer in each protocol, on connections 1 and 2: frames of about 30 and 200 bytes.
void recordRound(testing::Traffic& traffic)
{
    static const QByteArray answer =
        QByteArray("Filter papers ship within one working day. ").repeated(70) + "The end now.";
    const QByteArray id = QByteArray::number(traffic.entries);
    traffic.on(1).ask("question " + id).server("{'type':'page_scroll','req_id':'r" + id + "','target':'terms'}");
    traffic.wait(40).client("{'type':'page_scrolled','req_id':'r" + id + "','ok':true}");
    traffic.lang().say(answer, 1).done(answer);

    const auto event = [&](const QByteArray& type, const QByteArray& fields) {
        traffic.server("{'type':'" + type + "','session_id':'5f0c1c9e-7f3a-4d1b-9a55-0c6f2f1d8e42','message_id':'m" +
                       id + "','event_id':'01900000-0000-7000-8000-" +
                       QByteArray::number(traffic.entries).rightJustified(12, '0') + "'," + fields + '}');
    };
    traffic.on(2).client("{'type':'chat','message':'hi'}");
    traffic.server("{'type':'subscribed','session_id':'5f0c1c9e-7f3a-4d1b-9a55-0c6f2f1d8e42','status':'running'}");
    event("message_start", "'timestamp':1,'display_mode':'agent'");
    event("content_block_start", "'index':0,'content_block':{'type':'text','text':''}");
    for (const QByteArray& word : answer.split(' '))
        event("content_block_delta", "'index':0,'delta':{'type':'text_delta','text':'" + word + " '}");
    event("content_block_stop", "'index':0");
    event("message_delta", "'delta':{'stop_reason':'end_turn'}");
    event("message_stop", "'duration_ms':1");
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
        m_fixture->traffic.open().open("/v2/ws").server("{'type':'connected'}");
        m_fixture->traffic.client("{'type':'auth','token':'t'}").server("{'type':'auth_ok'}");
        while (m_fixture->traffic.entries < 1'000'000) {
            recordRound(m_fixture->traffic);
            QCoreApplication::processEvents();
        }
        QVERIFY(m_fixture->catchUp());
        qInfo("recorded, linted and shown %d rows in %lld ms", m_fixture->rows(), timer.elapsed());
    }

    void filter_data()
    {
        QTest::addColumn<QString>("expression");
        for (const char* expression : {"type:page_scroll", "from:server", "WORKING", "\"question 500005\"",
                                       ".target=terms", "latency:>30", "/pap.rs/", "/refund|papers/"})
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
        QTimer::singleShot(10, this, [this] { QTest::keySequence(m_fixture->table, QKeySequence::SelectAll); });
        testing::measurePasses(300);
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
            while (f.traffic.entries + framesPerRound - before <= elapsed.elapsed() * framesPerSecond / 1000)
                recordRound(f.traffic);
            if (QScrollBar* bar = f.table->verticalScrollBar(); scrolling)
                bar->setValue(random.bounded(bar->maximum()));
        });
        frame.start(16);
        testing::measurePasses(4000);
        frame.stop();
        qInfo("appended %d frames; %d not yet shown", f.traffic.entries - before, f.traffic.entries - f.rows());
        QVERIFY(f.catchUp());
    }

    void cleanupTestCase()
    {
        qInfo("%lld MB resident with %d rows", testing::residentBytes() / 1'000'000, m_fixture->rows());
        m_fixture.reset();
    }

private:
    std::unique_ptr<testing::PaneFixture> m_fixture;
};

DRAWBRIDGE_TEST(TraceBench)
#include "bench_trace.moc"
