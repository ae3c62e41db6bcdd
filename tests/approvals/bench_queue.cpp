#include "approvals/argumentpane.h"
#include "screenrig.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace drawbridge;
using namespace drawbridge::testing;

class QueueBench : public QObject
{
    Q_OBJECT

    static void report(const char* what, int rounds, const std::function<void()>& step)
    {
        QList<double> times;
        for (int round = 0; round < rounds; ++round) {
            QElapsedTimer timer;
            timer.start();
            step();
            QCoreApplication::processEvents();
            times.append(double(timer.nsecsElapsed()) / 1e6);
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
        const auto showing = [&](const QString& piece) {
            return [pane, piece] {
                pane->setArguments(Json::Object{{"text", piece.repeated((1 << 20) / piece.toUtf8().size())}});
            };
        };
        report("1 MiB of words", 1, showing("some words "));
        report("1 MiB with no space", 1, showing("x"));
        report("1 MiB, every other character hidden", 1, showing("x\u200B"));
    }

    void aThousandWaitingRequests()
    {
        constexpr int count = 1000;
        ScreenRig rig;
        Peer& visitor = rig.server.connectVisitor("/v2/ws");
        visitor.send(Json::Object{{"type", "auth"}, {"token", rig.server.token("visitor-7f3a", false)}});
        for (int sent = 0; sent < count; ++sent)
            visitor.send("{'type':'chat','message':'refund'}");
        QVERIFY(rig.person.sees(count));

        Operator other;
        report("connecting, with the whole queue", 3, [&] { rig.server.signIn(other, "operator-2"); });
        QScrollBar* bar = rig.queue->verticalScrollBar();
        report("scrolling one frame", 400, [&] { bar->setValue(bar->value() + 200); });
        report("opening the next request", 100, [&] { QTest::keyClick(rig.queue, Qt::Key_Down); });
        report("a decision reaching another operator", 100, [&] {
            other.decide(other.client.waiting().begin().key());
            rig.person.sees(other.client.waiting().size());
        });
    }
};

DRAWBRIDGE_TEST(QueueBench)
#include "bench_queue.moc"
