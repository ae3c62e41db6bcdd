#include "tests/support/pages.h"
#include "ui/debug/page/pageview.h"
#include "ui/kit/theme.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class PageViewBench : public QObject
{
    Q_OBJECT

private slots:
    void scrollAndPaint_data()
    {
        QTest::addColumn<int>("inputs");
        for (const int inputs : {300, 3'000, page::maxElements - 1})
            QTest::addRow("%d inputs", inputs) << inputs;
    }

    void scrollAndPaint()
    {
        QFETCH(int, inputs);
        ui::Theme::install();
        page::Page page(longPage(inputs));
        ui::PageView view(page);
        view.setIdsShown(true);
        view.resize(page::Page::headlessViewport);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QBENCHMARK
        {
            QVERIFY(page.setScroll(page.root(), (page.root().scroll + 60) % page.root().maxScroll()));
            view.repaint();
        }
    }
};

DRAWBRIDGE_TEST(PageViewBench)
#include "bench_pageview.moc"
