#include "lib/client/simulator/pagesource.h"
#include "lib/model/page/page.h"
#include "tests/support/website.h"
#include "ui/debug/page/browsercanvas.h"
#include "ui/debug/page/pagepane.h"
#include "ui/kit/theme.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class BrowserViewBench : public QObject
{
    Q_OBJECT

private slots:
    void picturesOfAMovingPage()
    {
        ui::Theme::install();
        Website site;
        page::Page simulated;
        ui::PagePane pane(simulated);
        pane.resize(800, 600);
        pane.show();
        const QByteArray sliding = "<style>@keyframes slide { to { margin-left: 600px } }</style>"
                                   "<h1 style='animation: slide 1s linear infinite'>Moving</h1>";
        pane.open(site.put("/", sliding).toString());
        QVERIFY(client::lookAndWait(pane.page()));

        constexpr int seconds = 5;
        const QSignalSpy pictures(pane.findChild<ui::BrowserCanvas*>(), &ui::BrowserCanvas::pictured);
        QEventLoop loop;
        QTimer::singleShot(seconds * 1000, &loop, &QEventLoop::quit);
        loop.exec();
        QTest::setBenchmarkResult(double(pictures.size()) / seconds, QTest::FramesPerSecond);
    }
};

DRAWBRIDGE_TEST(BrowserViewBench)
#include "bench_browserview.moc"
