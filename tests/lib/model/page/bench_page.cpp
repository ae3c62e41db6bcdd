#include "tests/support/pages.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class PageBench : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("inputs");
        for (const int inputs : {300, 3'000, page::maxElements - 1})
            QTest::addRow("%d inputs", inputs) << inputs;
    }

    void manifestAsBytes()
    {
        QFETCH_GLOBAL(int, inputs);
        page::Page page(longPage(inputs));
        QBENCHMARK
        {
            QVERIFY(ask(page, "{'type':'page_elements_request'}").compact().size() > inputs);
        }
    }

    void fortySteps()
    {
        QFETCH_GLOBAL(int, inputs);
        page::Page page(longPage(inputs));
        const QString script = QStringList(widget::maxStepsPerBatch, "fill f1 x").join("; ");
        QBENCHMARK
        {
            QVERIFY(!act(page, script).stoppedAt);
        }
    }
};

DRAWBRIDGE_TEST(PageBench)
#include "bench_page.moc"
