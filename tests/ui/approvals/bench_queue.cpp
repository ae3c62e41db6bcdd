#include "tests/support/usage.h"
#include "tests/ui/approvals/screenrig.h"
#include "ui/approvals/argumentpane.h"
#include "ui/approvals/historymodel.h"
#include "ui/approvals/historypane.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

/// Times are this thread's CPU time, and the server runs on it too.
class QueueBench : public QObject
{
    Q_OBJECT

    static void report(const char* what, int rounds, const std::function<void()>& step)
    {
        QList<double> times;
        for (int round = 0; round < rounds; ++round) {
            const std::chrono::nanoseconds start = testing::threadCpuTime();
            step();
            // A new widget is shown, laid out and painted in a pass each.
            for (int pass = 0; pass < 4; ++pass)
                QCoreApplication::processEvents();
            times.append(double((testing::threadCpuTime() - start).count()) / 1e6);
        }
        std::ranges::sort(times);
        qInfo("%s: median %.1f ms, p99 %.1f ms", what, times[rounds / 2], times[rounds * 99 / 100]);
    }

private slots:
    void aMegabyteValue()
    {
        ui::Theme::install();
        QScrollArea area;
        auto* pane = new ui::ArgumentPane;
        area.setWidget(pane);
        area.setWidgetResizable(true);
        area.resize(700, 700);
        area.show();
        const auto show = [&](const char* what, const Json& value) {
            report(what, 5, [&] { pane->setArguments(Json::Object{{"text", value}}); });
        };
        const auto megabyteOf = [](const QString& piece) { return piece.repeated((1 << 20) / piece.toUtf8().size()); };
        show("a few words", "some words");
        show("200 short values", Json::Array(200, Json("a value")));
        show("1 MiB of words", megabyteOf("some words "));
        show("1 MiB with no space", megabyteOf("x"));
        show("1 MiB, every other character hidden", megabyteOf("x\u200B"));
        show("1 MiB of Ukrainian", megabyteOf("кілька слів "));
        show("1 MiB of line breaks", megabyteOf("\n"));
        show("1 MiB in 100,000 values", Json::Array(100'000, Json("a value")));
        show("1 MiB in 200 values", Json::Array(200, Json(megabyteOf("some words ").left(5000))));
    }

    void history_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("10,000 records") << 10'000;
        QTest::newRow("100,000 records") << 100'000;
    }
    void history()
    {
        QFETCH(int, count);
        ScreenRig rig;
        QCOMPARE(rig.person.decide(rig.server.ask().key), "done");
        const auto database = must(store::Store::openBeside(rig.server.folder, Database::Access::Write));
        database->run("WITH RECURSIVE ids(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM ids WHERE n < ?) "
                      "INSERT INTO audit SELECT n, time, approval_key, conversation, tool, decided_by, "
                      "json_set(CAST(record AS TEXT), '$.id', n) FROM ids, audit WHERE audit.id = 1",
                      count);
        database->script("INSERT INTO audit_words SELECT audit.id, first.time, first.tool, first.decided_by, "
                         "CAST(first.words || 'order-' || audit.id || char(10) AS BLOB) "
                         "FROM audit, audit_words AS first WHERE first.id = 1 AND audit.id > 1");
        rig.press(Qt::Key_H, Qt::AltModifier);
        ui::HistoryModel& records = rig.screen->findChild<ui::HistoryPane*>()->records();
        const auto await = [&](const std::function<void()>& ask) {
            return [&records, ask] {
                const QSignalSpy counted(&records, &ui::HistoryModel::counted);
                ask();
                waitFor([&] { return !counted.isEmpty(); }, "the page");
            };
        };
        report("a filter that finds nothing", 5, await([&] { records.setFilter({.tool = "none"}); }));
        report("a filter that finds all", 5, await([&] { records.setFilter({.tool = "refund_order"}); }));
        report("the next page", 40, await([&] { records.fetchMore({}); }));

        // The server searches on a thread of its own, so these go by the wall clock, from the box to the painted list.
        auto* box = named<QLineEdit>(rig.window, "Search");
        for (const char* words : {"REFUND", "visitor-7f3a", "order-7777", "nothing like it"}) {
            QList<double> times;
            for (int round = 0; round < 9; ++round) {
                await([&] { box->setText("another search"); })();
                QEventLoop untilFound;
                connect(&records, &ui::HistoryModel::counted, &untilFound, &QEventLoop::quit);
                QElapsedTimer timer;
                timer.start();
                box->setText(words);
                untilFound.exec();
                rig.window.repaint();
                times.append(double(timer.nsecsElapsed()) / 1e6);
            }
            std::ranges::sort(times);
            qInfo("searching for \"%s\", %lld found: median %.1f ms, longest %.1f ms", words, records.total(),
                  times[times.size() / 2], times.last());
        }
    }

    void thousandsOfWaitingRequests()
    {
        constexpr int count = 5000;
        ScreenRig rig;
        report("5,000 requests arriving", 1, [&] {
            rig.server.addRequests(count, json("{'order':'1042','amount':49.10}"));
            rig.person.sees(count);
        });

        Operator other;
        report("connecting, with the whole queue", 3, [&] { rig.server.signIn(other, "operator-2"); });
        QScrollBar* bar = rig.queue->verticalScrollBar();
        report("scrolling one frame", 400, [&] { bar->setValue(bar->value() + 200); });
        report("opening the next request", 100, [&] { QTest::keyClick(rig.queue, Qt::Key_Down); });
        auto* box = named<QLineEdit>(rig.window, "Search");
        report("a search of the queue", 21, [&] { box->setText(box->text() == "note" ? "1042" : "note"); });
        box->clear();
        report("a decision reaching another operator", 100, [&] {
            other.decide(other.client.waiting().begin().key());
            rig.person.sees(other.client.waiting().size());
        });
        report("all of them timing out", 1, [&] {
            rig.server.scenarioClock.advance(std::chrono::hours(1));
            rig.person.sees(0);
        });
    }
};

DRAWBRIDGE_TEST(QueueBench)
#include "bench_queue.moc"
