#include "tests/lib/model/page/sample.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ScrollingTest : public QObject
{
    Q_OBJECT

    static Json to(page::Page& page, const QByteArray& target)
    {
        return ask(page, "{'type':'page_scroll','req_id':'r','target':'" + target + "'}");
    }
    static Json by(page::Page& page, const QByteArray& direction)
    {
        return ask(page, "{'type':'page_scroll_by','req_id':'r','direction':'" + direction + "'}");
    }

private slots:
    void movesByMostOfAViewport()
    {
        page::Page page(samplePage());
        QCOMPARE(by(page, "up"), json("{'type':'page_scrolled','req_id':'r','ok':true,'moved':false,'at_top':true,"
                                      "'at_bottom':false,'section':'contact','next':'order'}"));
        QCOMPARE(by(page, "down")["moved"], Json(true));
        QCOMPARE(page.root().scroll, 480);
        QCOMPARE(by(page, "down")["section"], Json("order"));
        QCOMPARE(by(page, "bottom")["at_bottom"], Json(true));
        QCOMPARE(by(page, "down")["moved"], Json(false));
        QCOMPARE(by(page, "top")["at_top"], Json(true));
        QCOMPARE(by(page, "sideways")["ok"], Json(false));
    }

    void findsASectionByItsLabelInAnyCase()
    {
        page::Page page(samplePage());
        const Json reply = to(page, "fINISH\u00A0üP");
        QCOMPARE(reply["section"], Json("finish"));
        QCOMPARE(reply["next"], Json("map"));
        QVERIFY(!entryOf(page, "order").inView);
    }

    void scrollsEveryNestedArea()
    {
        page::Page page(samplePage());
        QCOMPARE(to(page, "deep")["moved"], Json(true));
        QVERIFY(entryOf(page, "deep").inView);
        QVERIFY(!entryOf(page, "name").inView);
        QCOMPARE(to(page, "deep")["moved"], Json(false));
        to(page, "first");
        QVERIFY(!entryOf(page, "deep").inView);
    }

    void refusesWhatIsOutOfReach()
    {
        page::Page page(samplePage());
        for (const char* target : {"nowhere", "note", ""})
            QCOMPARE(to(page, target)["reason"], Json("not_found"));
        act(page, "click ask");
        QCOMPARE(to(page, "send")["reason"], Json("covered"));
        QVERIFY(entryOf(page, "close").inView);
        QCOMPARE(page.root().scroll, 0);
    }

    void leavesMarkedSectionsToTheHost()
    {
        page::Page page(samplePage());
        for (const char* target : {"map", "pin_text"})
            QCOMPARE(to(page, target)["handled_by_host"], Json(true));
        QCOMPARE(page.root().scroll, 0);
    }

    void onePixelOfOverlapIsInView()
    {
        page::Page page(samplePage());
        page.setScroll(page.root(), 300);
        QVERIFY(!entryOf(page, "order").inView);
        page.setScroll(page.root(), 301);
        QVERIFY(entryOf(page, "order").inView);
    }

    void columnsStackWhenNarrow()
    {
        page::Page page(pageFromFile(page::defaultPagePath));
        const auto top = [&](const char* id) { return page.find(id)->geometry.box.top(); };
        QCOMPARE(top("order"), top("contact"));
        QVERIFY(!entryOf(page, "send").inView);
        page.setViewport({400, 600});
        QCOMPARE(top("order"), page.find("contact")->geometry.box.bottom() + 1);
    }
};

DRAWBRIDGE_TEST(ScrollingTest)
#include "tst_scrolling.moc"
