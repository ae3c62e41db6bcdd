#include "tests/support/pages.h"
#include "ui/debug/page/elementview.h"
#include "ui/debug/page/pageview.h"
#include "ui/kit/theme.h"

#include <QtWidgets>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// A view in a window, before another widget that can take the focus. Input goes through the window, as a user's does.
struct Browser {
    page::Page page;
    QWidget window;
    ui::PageView* view = new ui::PageView(page);
    QLineEdit* outside = new QLineEdit;

    explicit Browser(const page::Description& description) : page(description)
    {
        auto* column = new QVBoxLayout(&window);
        column->addWidget(view);
        column->addWidget(outside);
        window.resize(600, 540);
        window.show();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("the window did not become active");
    }
    explicit Browser(const char* name) : Browser(pageFromFile(QString(":/pages/%1.yaml").arg(name))) {}

    QPoint pointOn(const QString& target) const { return view->mapTo(&window, view->elementRect(target).center()); }
    void click(const QString& target)
    {
        page.reveal(*page.find(target));
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, pointOn(target));
    }
    void wheel(const QString& target)
    {
        QWheelEvent event(pointOn(target), window.mapToGlobal(pointOn(target)), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(window.childAt(pointOn(target)), &event);
    }
    void press(Qt::Key key) const { QTest::keyClick(window.windowHandle(), key); }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    template <class Widget>
    Widget* part(const QString& target) const
    {
        const auto* element = view->findChild<ui::ElementView*>(page.find(target)->id);
        return element ? element->findChild<Widget*>() : nullptr;
    }
    static QString focused()
    {
        const QWidget* widget = QApplication::focusWidget();
        while (widget && !qobject_cast<const ui::ElementView*>(widget))
            widget = widget->parentWidget();
        return widget ? widget->objectName() : QString();
    }
};

} // namespace

class PageViewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { ui::Theme::install(); }

    void aVisitorPlacesAnOrder()
    {
        Browser browser("checkout");
        browser.click("send");
        QCOMPARE(browser.page.pressed(), QStringList());
        QCOMPARE(Browser::focused(), "name");
        QCOMPARE(QApplication::focusWidget()->accessibleDescription(), "Fill in this field.");
        Browser::type("visitor-7f3a");
        browser.click("gift");
        browser.click("note");
        Browser::type("Enjoy");
        browser.click("items[0].remove");
        browser.click("add");
        browser.click("items[1].product");
        Browser::type("Kettle");
        browser.click("method");
        browser.click("send");
        QCOMPARE(browser.page.pressed(), (QStringList{"Remove", "Add item", "Place order"}));
        QCOMPARE(valueOf(browser.page, "name"), "visitor-7f3a");
        QCOMPARE(valueOf(browser.page, "note"), "Enjoy");
        QCOMPARE(valueOf(browser.page, "method"), "Bank transfer");
        QCOMPARE(browser.part<QLabel>("placed")->text(), "Thank you. Your order A-1042 has been placed.");
    }

    void stepsShowInTheWidgetsAndAreOutlined()
    {
        Browser browser("checkout");
        act(browser.page, "fill name Ann; select delivery Express; check gift; fill email a\nb");
        QCOMPARE(browser.part<QLineEdit>("name")->text(), "Ann");
        QCOMPARE(browser.part<QComboBox>("delivery")->currentText(), "Express");
        QVERIFY(browser.part<QCheckBox>("gift")->isChecked());
        QCOMPARE(browser.view->outlined(), (QStringList{"delivery", "email", "gift", "name"}));

        QVERIFY(browser.view->elementRect("send").isEmpty());
        browser.view->outline("send");
        QVERIFY(!browser.view->elementRect("send").isEmpty());
        QCOMPARE(browser.view->outlined(), QStringList{"send"});
        browser.view->outline("items[0].qty", "an id that is gone");
        QCOMPARE(browser.view->outlined(), QStringList());
    }

    void fieldsRefuseByHandWhatTheyRefuseByStep()
    {
        Browser browser("awkward");
        for (const char* id : {"account", "nickname", "age"}) {
            browser.click(id);
            Browser::type("-1x.5abcdefg");
        }
        QCOMPARE(valueOf(browser.page, "account"), "C-20417");
        QCOMPARE(browser.part<QLineEdit>("nickname")->text(), "-1x.5abc");
        QCOMPARE(browser.part<QLineEdit>("age")->text(), "-1.5e");
        QCOMPARE(browser.part<QLineEdit>("password")->echoMode(), QLineEdit::Password);
    }

    void tabVisitsEveryControlAndLeaves()
    {
        Browser browser("awkward");
        browser.click("account");
        QStringList visited;
        for (browser.press(Qt::Key_Tab); !browser.outside->hasFocus() && visited.size() < 30;
             browser.press(Qt::Key_Tab))
            visited.append(Browser::focused());
        QCOMPARE(visited.join(' '), "nickname age password title title title birthday country plan policy small_print "
                                    "agree help pricing delete save");
        browser.press(Qt::Key_Backtab);
        QCOMPARE(Browser::focused(), "save");
        browser.click("account");
        browser.press(Qt::Key_Backtab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Page address");
    }

    void tabKeepsItsPlaceAfterARowIsRemoved()
    {
        Browser browser(pageFromYaml("sections: [{id: s, min_height: 2000, elements: [{id: top, kind: input}]},"
                                     "{id: t, min_height: 2000, elements: [{id: l, kind: list, rows: 2, fields: [{id: "
                                     "x, kind: button, removes_row: true}]}]}]"));
        browser.click("l[0].x");
        browser.press(Qt::Key_Tab);
        browser.press(Qt::Key_Return);
        QCOMPARE(browser.page.rowCounts().value("l"), 0);
    }

    void choicesWorkByKeyboard()
    {
        Browser browser("checkout");
        browser.click("address");
        browser.press(Qt::Key_Tab);
        browser.press(Qt::Key_Down);
        QCOMPARE(valueOf(browser.page, "delivery"), "Standard");
        browser.click("method");
        browser.press(Qt::Key_Down);
        QCOMPARE(valueOf(browser.page, "method"), "Invoice");
    }

    void aDialogIsModalAndReturnsTheFocus()
    {
        Browser browser("awkward");
        browser.click("help");
        QCOMPARE(Browser::focused(), "remind");
        browser.press(Qt::Key_Tab);
        browser.press(Qt::Key_Tab);
        QCOMPARE(Browser::focused(), "remind");
        browser.click("account");
        QVERIFY(Browser::focused() != "account");
        browser.press(Qt::Key_Escape);
        QVERIFY(!browser.page.find("help_dialog"));
        QCOMPARE(Browser::focused(), "help");
    }

    void anAgentNeverTakesTheFocus()
    {
        Browser browser("awkward");
        browser.outside->setFocus();
        QCOMPARE(act(browser.page, "click delete; fill $new Moving; click keep").results.size(), 3);
        browser.page.reset();
        QVERIFY(browser.outside->hasFocus());
    }

    void theWheelScrollsTheInnermostAreaThatCanMove()
    {
        Browser browser("checkout");
        browser.wheel("terms");
        QVERIFY(browser.page.find("terms")->scroll > 0);
        QCOMPARE(browser.page.root().scroll, 0);
        browser.page.setScroll(*browser.page.find("terms"), page::maxPixels);
        browser.wheel("terms");
        const int once = browser.page.root().scroll;
        QVERIFY(once > 0);
        browser.wheel("delivery");
        QVERIFY(browser.page.root().scroll > once);
        QCOMPARE(valueOf(browser.page, "delivery"), "");
    }

    void pickingReportsAndChangesNothing()
    {
        Browser browser("checkout");
        QStringList picked;
        connect(browser.view, &ui::PageView::picked, this, [&](const QString& target, const widget::Element& element) {
            picked.append(target + ' ' + nameOf(element.kind));
        });
        browser.view->setPicking(true);
        browser.click("items[1].remove");
        browser.press(Qt::Key_Up);
        browser.press(Qt::Key_Return);
        QCOMPARE(picked, (QStringList{"items[1].remove button", "items[1].qty input"}));
        QCOMPARE(browser.page.pressed(), QStringList());
        browser.press(Qt::Key_Escape);
        QVERIFY(!browser.view->isPicking());
    }

    void widgetsStandWhereThePageSaysAtAnyScale()
    {
        Browser browser("checkout");
        for (const qreal scale : {1.0, 1.5, 2.0}) {
            browser.view->setScale(scale);
            const auto isRevealed = [&] {
                browser.view->outline("code");
                return !browser.view->outlined().isEmpty() && browser.part<QLineEdit>("code");
            };
            QTRY_VERIFY(isRevealed());
            const QWidget* field = browser.part<QLineEdit>("code");
            const QRect said = browser.view->elementRect("code");
            QCOMPARE(field->size(), said.size());
            QCOMPARE(field->height(), int(30 * scale));
            QVERIFY((field->mapTo(browser.view, QPoint()) - said.topLeft()).manhattanLength() <= 1);
        }
    }

    void aLongPageHasFewWidgetsAndKeepsTheFocusedOne()
    {
        Browser browser(longPage(3'000));
        browser.click("f0");
        browser.view->outline("f2999");
        Browser::type("still here");
        QCOMPARE(valueOf(browser.page, "f0"), "still here");
        QVERIFY(browser.part<QLineEdit>("f2999")->isVisible());
        QVERIFY(browser.view->findChildren<ui::ElementView*>().size() < 40);
    }

    void markupStaysText()
    {
        Browser browser(
            pageFromYaml("sections: [{id: s, label: <i>S</i>, elements: [{id: a, kind: text, label: <b>A</b>},"
                         "{id: b, kind: checkbox, label: R&D}]}]"));
        for (const QLabel* label : browser.view->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(browser.part<QCheckBox>("b")->text(), "R&&D");
    }
};

DRAWBRIDGE_TEST(PageViewTest)
#include "tst_pageview.moc"
