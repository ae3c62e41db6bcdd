#include "tests/lib/model/page/sample.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class PageLimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFieldTakesTextUpToItsLimit()
    {
        page::Page page(longPage(2));
        const QString longest(page::maxTextLength, 'x');
        QVERIFY(!act(page, "fill f1 " + longest).stoppedAt);
        QCOMPARE(act(page, "fill f1 y" + longest).results.first().reason, widget::Reason::Rejected);
        QCOMPARE(valueOf(page, "f1"), longest);
    }

    void anElementTakesOptionsUpToItsLimit()
    {
        page::ElementSpec select{.id = "a", .kind = page::Kind::Select};
        while (select.options.size() < page::maxChoices)
            select.options.append(widget::Option{"value", QString::number(select.options.size())});
        QVERIFY(!select.validate());
        select.options.append(widget::Option{"value", "one more"});
        QVERIFY(select.validate());
    }

    void aFullPageTakesNoMoreRows()
    {
        page::Page page(pageFromYaml("sections: [{id: s, elements: [{id: add, kind: button, adds_row: l}, "
                                     "{id: l, kind: list, rows: " +
                                     QByteArray::number(page::maxElements - 4) +
                                     ", fields: [{id: qty, kind: input}]}]}]"));
        QVERIFY(!page.press(*page.find("add")));
        QCOMPARE(page.press(*page.find("add")), widget::Reason::Rejected);
        QCOMPARE(page.reachable().size(), page::maxElements);
    }

    void theOldestAddressesAreForgotten()
    {
        page::Page page;
        for (int visit = 0; visit <= page::Page::maxHistory; ++visit)
            page.navigate(QString::number(visit));
        while (page.canGoBack())
            page.goBack();
        QCOMPARE(page.url(), "1");
    }
};

DRAWBRIDGE_TEST(PageLimitsTest)
#include "tst_limits.moc"
