#include "chat/chatpane.h"
#include "station/station.h"
#include "support/chatting.h"
#include "theme/theme.h"

#include <QTextEdit>
#include <QThread>

using namespace drawbridge;
using namespace drawbridge::testing;

/// How long each pass of the GUI thread's event loop takes while the embedded server streams 100,000 tokens flat out.
class StreamingBench : public QObject
{
    Q_OBJECT
private slots:
    void aLongAnswer_data()
    {
        QTest::addColumn<client::Protocol>("protocol");
        QTest::addColumn<QByteArray>("gap");
        QTest::newRow("/ws, paragraphs") << client::Protocol::Widget << QByteArray("\\n\\n");
        QTest::newRow("/ws, one paragraph") << client::Protocol::Widget << QByteArray(" ");
        QTest::newRow("/v2/ws, one paragraph") << client::Protocol::Session << QByteArray(" ");
    }
    void aLongAnswer()
    {
        QFETCH(client::Protocol, protocol);
        QFETCH(QByteArray, gap);
        const QByteArray fifty = QByteArray("one more cup of coffee ").repeated(10).chopped(1) + gap;
        const Json workspace =
            json("{'sites':[{'key':'wk_1','widgets':{'default':{'agent':'default'}}}],'agents':{'default':"
                 "{'kind':'script','scenarios':[{'steps':[{'say':'" +
                 fifty + "','repeat':2000},{'say':'END'}]}]}}}");
        auto opened = station::Station::open({writeFile("workspace.yaml", workspace.compact()), scratchFolder()});
        QVERIFY(opened);
        station::Station& station = **opened;

        ui::Theme::install();
        Clock clock;
        page::Page page(ChatWorld::smallPage());
        ui::ChatPane pane(station.dialer(), page, clock);
        pane.setEmbeddedServer({*station.listen({.port = 0}), "wk_1", [&](const QString& user) {
                                    return station.token(user, false, std::chrono::hours(1));
                                }});
        pane.resize(580, 320);
        pane.show();
        QVERIFY(QTest::qWaitForWindowExposed(&pane));
        pane.suggest({.text = "go", .protocol = protocol});

        const auto isShown = [&] {
            return std::ranges::any_of(pane.findChildren<QTextEdit*>(),
                                       [](const QTextEdit* block) { return block->toPlainText().endsWith("END"); });
        };
        QList<double> passes;
        QElapsedTimer total;
        total.start();
        while (!isShown()) {
            QVERIFY(!total.hasExpired(60'000));
            const qint64 before = total.nsecsElapsed();
            QCoreApplication::processEvents();
            // Idle passes would flatter the percentiles.
            if (const double spent = double(total.nsecsElapsed() - before) / 1e6; spent > 0.1)
                passes.append(spent);
            else
                QThread::usleep(200);
        }
        std::ranges::sort(passes);
        qInfo("%lld ms in all; %lld busy passes: median %.1f ms, p99 %.1f ms, worst %.1f ms", total.elapsed(),
              passes.size(), passes[passes.size() / 2], passes[passes.size() * 99 / 100], passes.last());
    }
};

DRAWBRIDGE_TEST(StreamingBench)
#include "bench_streaming.moc"
