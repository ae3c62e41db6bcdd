#include "lib/client/simulator/client.h"
#include "lib/runtime/host/station.h"
#include "tests/support/chatting.h"
#include "tests/support/usage.h"
#include "ui/debug/chat/chatpane.h"
#include "ui/kit/theme.h"

#include <QTextEdit>
#include <QThread>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// Runs the event loop until `word` ends a text in the pane. Gives the GUI thread's CPU time in each busy pass, in ms.
QList<double> passesUntil(const ui::ChatPane& pane, const QString& word)
{
    const auto isShown = [&] {
        return std::ranges::any_of(pane.findChildren<QTextEdit*>(),
                                   [&](const QTextEdit* block) { return block->toPlainText().endsWith(word); });
    };
    QList<double> passes;
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    while (!isShown()) {
        if (deadline.hasExpired())
            qFatal("the answer did not end");
        const std::chrono::nanoseconds before = testing::threadCpuTime();
        QCoreApplication::processEvents();
        // Idle passes would flatter the percentiles.
        if (const double spent = double((testing::threadCpuTime() - before).count()) / 1e6; spent > 0.1)
            passes.append(spent);
        else
            QThread::usleep(200);
    }
    return passes;
}

double percentile(QList<double> passes, int percent)
{
    std::ranges::sort(passes);
    return passes[(passes.size() - 1) * percent / 100];
}

} // namespace

/// How long each pass of the GUI thread's event loop takes while the embedded server streams 100,000 tokens flat out.
class StreamingBench : public QObject
{
    Q_OBJECT
private slots:
    void aLongAnswer_data()
    {
        using enum Protocol;
        QTest::addColumn<Protocol>("protocol");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("earlierTurns");
        const QString fifty = QString("one more cup of coffee ").repeated(10).chopped(1);
        const auto say = [](const QString& text, int times = 1) {
            return QString("{'say':'%1','repeat':%2},").arg(text).arg(times);
        };
        QTest::newRow("paragraphs") << Widget << say(fifty + "\\n\\n", 2'000) << 0;
        QTest::newRow("one paragraph") << Widget << say(fifty + ' ', 2'000) << 0;
        QTest::newRow("one paragraph on /v2/ws") << Session << say(fifty + ' ', 2'000) << 0;
        QTest::newRow("code") << Widget << say("```\\n") + say("cups = cups + 1;\\n", 20'000) + say("```\\n") << 0;
        QTest::newRow("a list") << Widget << say("- one **more** cup today\\n", 20'000) << 0;
        QTest::newRow("a table") << Widget
                                 << say("| a | b | c |\\n|-|-|-|\\n") + say("| one | more cup | 2 EUR |\\n", 11'000)
                                 << 0;
        QTest::newRow("no spaces") << Widget << say("もう一杯のコーヒーをください。", 30'000) << 0;
        QTest::newRow("reasoning") << Session << "{'think':'" + fifty + " ','repeat':2000}," << 0;
        QTest::newRow("after 3,000 turns") << Widget << say(fifty + ' ', 2'000) << 3'000;
    }

    void aLongAnswer()
    {
        QFETCH(const Protocol, protocol);
        QFETCH(const QString, steps);
        QFETCH(const int, earlierTurns);
        const Json workspace =
            json("{'sites':[{'key':'wk_1','widgets':{'default':{'agent':'default'}}}],'agents':{'default':"
                 "{'kind':'script','reasoning':true,'scenarios':[{'steps':[" +
                 steps.toUtf8() + "{'say':'\\n\\nEND'}]}]}}}");
        auto opened = host::Station::open({writeFile("workspace.yaml", workspace.compact()), scratchFolder()});
        QVERIFY(opened);
        host::Station& station = **opened;

        ui::Theme::install();
        Clock clock;
        page::Page page(ChatWorld::smallPage());
        client::SimulatedPage simulated(page);
        ui::ChatPane pane(station.dialer(), simulated, clock);
        pane.setEmbeddedServer({*station.listen({.port = 0}), "wk_1", [&](const QString& user) {
                                    return station.token(user, false, std::chrono::hours(1));
                                }});
        pane.resize(580, 320);
        pane.show();
        QVERIFY(QTest::qWaitForWindowExposed(&pane));
        for (int turn = 1; turn <= earlierTurns; ++turn) {
            pane.client().transcript().add(client::UserMessage{{"Another?"}, client::UserMessage::State::Taken});
            pane.client().transcript().add(client::Prose{.text = QString("That makes %1 cups").arg(turn)});
        }
        if (earlierTurns > 0)
            passesUntil(pane, QString("%1 cups").arg(earlierTurns));

        pane.suggest({.text = "go", .protocol = protocol});
        const QList<double> passes = passesUntil(pane, "END");
        const qsizetype half = passes.size() / 2;
        qInfo("%lld busy passes: median %.1f ms, p99 %.1f ms, worst %.1f ms; p99 of the halves %.1f and %.1f ms",
              passes.size(), percentile(passes, 50), percentile(passes, 99), percentile(passes, 100),
              percentile(passes.first(half + 1), 99), percentile(passes.sliced(half), 99));
    }
};

DRAWBRIDGE_TEST(StreamingBench)
#include "bench_streaming.moc"
