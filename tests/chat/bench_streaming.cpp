#include "chat/chatpane.h"
#include "support/chatting.h"
#include "theme/theme.h"
#include "transport/threaddialer.h"

#include <QScopeGuard>
#include <QTextEdit>
#include <QThread>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

constexpr int tokenCount = 100'000;

void streamAnswer(Peer& peer, int wordsInParagraph)
{
    peer.send("{'type':'start','conversation_id':'c1'}");
    for (int word = 1; word <= tokenCount; ++word) {
        const QByteArray gap = word % wordsInParagraph == 0 ? "\\n\\n" : " ";
        peer.link().send("{\"type\":\"token\",\"text\":\"word" + QByteArray::number(word % 97) + gap + "\"}");
    }
    peer.send("{'type':'token','text':'END'}");
    peer.send("{'type':'done'}");
}

} // namespace

/// How long each pass of the GUI thread's event loop takes while a server on another thread streams flat out.
class StreamingBench : public QObject
{
    Q_OBJECT
private slots:
    void aLongAnswer_data()
    {
        QTest::addColumn<int>("wordsInParagraph");
        QTest::newRow("paragraphs") << 60;
        QTest::newRow("one paragraph") << tokenCount;
    }
    void aLongAnswer()
    {
        QFETCH(int, wordsInParagraph);
        ui::Theme::install();
        QThread wire;
        auto* home = new QObject;
        home->moveToThread(&wire);
        wire.start();
        transport::DirectDialer direct;
        std::unique_ptr<MockServer> server;
        const auto onWire = [home](auto action) {
            QMetaObject::invokeMethod(home, action, Qt::BlockingQueuedConnection);
        };
        const auto stopWire = qScopeGuard([&] {
            onWire([&] {
                server.reset();
                home->deleteLater();
            });
            wire.quit();
            wire.wait();
        });
        QUrl url;
        onWire([&] {
            server = std::make_unique<MockServer>();
            server->onPeer = [=](Peer& peer) {
                peer.onFrame = [=, &peer](const Json& frame) {
                    if (frame.find("message"))
                        streamAnswer(peer, wordsInParagraph);
                };
            };
            url = server->httpUrl();
        });

        transport::ThreadDialer dialer(direct, *home);
        Clock clock;
        page::Page page(ChatWorld::smallPage());
        ui::ChatPane pane(dialer, page, clock);
        pane.setEmbeddedServer({url, "wk_1"});
        pane.resize(580, 320);
        pane.show();
        QVERIFY(QTest::qWaitForWindowExposed(&pane));
        pane.suggest({"go"});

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
        qInfo("%d tokens in %lld ms; %lld busy passes: median %.1f ms, p99 %.1f ms, worst %.1f ms", tokenCount,
              total.elapsed(), passes.size(), passes[passes.size() / 2], passes[passes.size() * 99 / 100],
              passes.last());
    }
};

DRAWBRIDGE_TEST(StreamingBench)
#include "bench_streaming.moc"
