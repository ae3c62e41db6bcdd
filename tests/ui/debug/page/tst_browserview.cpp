#include "lib/client/simulator/pagesource.h"
#include "lib/model/page/page.h"
#include "tests/support/controls.h"
#include "tests/support/peers.h"
#include "tests/support/website.h"
#include "ui/debug/page/browsercanvas.h"
#include "ui/debug/page/framedpage.h"
#include "ui/debug/page/pagepane.h"
#include "ui/debug/page/pagesaving.h"
#include "ui/debug/page/selectlist.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"

#include <QtWidgets>

using namespace drawbridge;
using namespace drawbridge::testing;

/// One pane and one browser serve all of these, but for the last two.
class BrowserViewTest : public QObject
{
    Q_OBJECT

    /// The page's first control covers the point (20, 20).
    bool show(const QByteArray& body)
    {
        const QByteArray style = "<style>body { margin: 0 } body > :first-child { width: 200px; height: 40px }</style>";
        m_pane->open(m_site.put(QString("/page%1").arg(++m_pages), style + body).toString());
        return client::lookAndWait(m_pane->page());
    }
    QWidget* canvas() const { return m_pane->findChild<ui::BrowserCanvas*>(); }
    void clickFirst() const { QTest::mouseClick(canvas(), Qt::LeftButton, {}, {20, 20}); }
    widget::Element element(const QString& label) const
    {
        client::lookAndWait(m_pane->page());
        const QList<widget::Element> manifest = m_pane->page().manifest();
        return manifest.value(std::ranges::find(manifest, label, &widget::Element::label) - manifest.begin());
    }
    QString value(const QString& label) const { return element(label).value.value_or(widget::FieldValue()).text; }
    void enterAddress(const QString& typed) const
    {
        auto* address = named<QLineEdit>(*m_pane, "Page address");
        address->selectAll();
        QTest::keyClicks(address, typed);
        QTest::keyClick(address, Qt::Key_Return);
    }

    Website m_site;
    page::Page m_simulated;
    std::unique_ptr<ui::PagePane> m_pane;
    int m_pages = 0;

private slots:
    void initTestCase()
    {
        ui::Theme::install();
        ui::Preferences().clear();
        m_pane = std::make_unique<ui::PagePane>(m_simulated);
        m_pane->resize(580, 500);
        m_pane->show();
        m_pane->activateWindow();
    }
    void cleanupTestCase() { m_pane.reset(); }

    void anAddressOfTheSimulatedSiteOnlyChangesPageUrl()
    {
        enterAddress("shop.example/pricing");
        QCOMPARE(m_simulated.url(), "https://shop.example/pricing");
        QCOMPARE(m_pane->realPage().tab().state(), browser::Tab::State::Closed);
        QVERIFY(m_pane->findChild<ui::Banner*>()->text().contains("Only page_url"));
    }

    void anotherAddressIsShownLiveAtThePanesSize()
    {
        const QUrl url = m_site.put("/green", "<body bgcolor=lime><input aria-label=Width id=out>"
                                              "<script>(onresize = () => out.value = innerWidth)()</script>");
        enterAddress(url.toString() + "?token=secret");
        QVERIFY(client::lookAndWait(m_pane->page()));
        const auto isGreen = [&] {
            const QColor corner = canvas()->grab().toImage().pixelColor(canvas()->width() - 5, 200);
            return corner.green() > 240 && corner.red() < 20;
        };
        QTRY_VERIFY(isGreen());
        m_pane->resize(700, 500);
        QTRY_COMPARE(value("Width"), QString::number(canvas()->width()));
        QTRY_VERIFY(isGreen());
        QCOMPARE(ui::Preferences().value("page/recent").toStringList(), QStringList{url.toString()});
    }

    void takesKeysPastesAndInputMethods()
    {
        QVERIFY(show("<input aria-label=Name><input aria-label=Town>"));
        clickFirst();
        QTest::keyClicks(canvas(), "Ada 1x");
        QTest::keyClick(canvas(), Qt::Key_Backspace);
        QTRY_COMPARE(value("Name"), "Ada 1");
        QTest::keyClick(canvas(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(canvas(), Qt::Key_X, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text(), "Ada 1");

        QTest::keyClick(canvas(), Qt::Key_Tab);
        QTest::keyClick(canvas(), Qt::Key_V, Qt::ControlModifier);
        QInputMethodEvent composing("Hue", {});
        QApplication::sendEvent(canvas(), &composing);
        QInputMethodEvent committing;
        committing.setCommitString("Huế");
        QApplication::sendEvent(canvas(), &committing);
        QTRY_COMPARE(value("Town"), "Ada 1Huế");
        QCOMPARE(value("Name"), "");
    }

    void aNativeSelectDropsAListDown()
    {
        QVERIFY(show("<select aria-label=Delivery onchange='out.value = value'><option>Standard<option disabled>Drone"
                     "<optgroup label=Fast><option>Express</select><input id=out aria-label=Heard>"));
        clickFirst();
        QTRY_VERIFY(m_pane->findChild<ui::SelectList*>());
        auto* list = m_pane->findChild<ui::SelectList*>();
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_COMPARE(value("Heard"), "Express");
    }

    void aPersonAnswersThePagesQuestion()
    {
        QVERIFY(show("<button onclick=\"this.textContent = prompt('Who?', 'Ada')\">Ask</button>"));
        clickFirst();
        QTRY_VERIFY(m_pane->realPage().interruptions().dialog());
        click(*m_pane, "OK");
        QCOMPARE(element("Ada").kind, widget::ElementKind::Button);
    }

    void outlinesStepsAndScrollsToASelectedOne()
    {
        QVERIFY(show("<input aria-label=Top><div style='height: 3000px'></div><input aria-label=Bottom>"));
        const QString top = element("Top").id;
        const QString bottom = element("Bottom").id;
        const widget::PageDo batch{.steps = {{"fill", top, "x"}}};
        m_pane->page().answer({.request = widget::frameJson(widget::ServerFrame(batch)), .reply = [](const Json&) {}});
        QTRY_COMPARE(m_pane->view().outlined(), QStringList{top});

        m_pane->view().outline("$new", bottom);
        QTRY_VERIFY(!m_pane->view().elementRect(bottom).isEmpty());
        QCOMPARE(m_pane->view().outlined(), QStringList{bottom});
    }

    void pickingLeavesThePageAsItIs()
    {
        QVERIFY(show("<input type=checkbox aria-label=Gift>"));
        const QString id = element("Gift").id;
        const QSignalSpy picks(m_pane.get(), &ui::PagePane::picked);
        m_pane->view().setPicking(true);
        QTRY_VERIFY(!m_pane->view().elementRect(id).isEmpty());
        QTest::mouseClick(m_pane->windowHandle(), Qt::LeftButton, {}, canvas()->mapTo(m_pane.get(), QPoint(20, 20)));
        QTRY_COMPARE(picks.size(), 1);
        QCOMPARE(picks[0][0], id);
        QCOMPARE(element("Gift").checked, false);
        QTest::keyClick(m_pane->focusWidget(), Qt::Key_Escape);
        QVERIFY(!m_pane->view().isPicking());
    }

    void aSavedPageOpensOfflineAndEndsTheBrowser()
    {
        QVERIFY(show("<form><h1>Order</h1><input aria-label=Name value=Ada><input type=password aria-label=PIN "
                     "value=CANARY><select aria-label=Size><option value=s>Small<option selected value=l>Large</select>"
                     "<input type=date aria-label=Day><table><tr><td><input aria-label=Item value=Mug>"
                     "<tr><td><input aria-label=Item value=Pot></table><button>Send</button></form>"));
        const QString path = scratchFolder() + "/saved.yaml";
        const Result<void> saved = ui::saveAsPageFile(m_pane->realPage(), path);
        QVERIFY2(saved, saved ? "" : qPrintable(saved.error().message));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!file.readAll().contains("CANARY"));

        QVERIFY(m_pane->open(path));
        QCOMPARE(m_pane->realPage().tab().state(), browser::Tab::State::Closed);
        QCOMPARE(m_simulated.language(), "uk");
        QCOMPARE(value("Name"), "Ada");
        QCOMPARE(value("Item"), "Mug");
        QVERIFY(element("PIN").sensitive);
        QVERIFY(element("Send").submit);
    }

    void aBrowserThatFailsCanBeTriedAgain()
    {
        m_pane->open(page::defaultPagePath);
        m_pane->realPage().tab().setProgram(fakeBrowser("echo Broken >&2"));
        enterAddress(m_site.url("/green").toString());
        QVERIFY(!client::lookAndWait(m_pane->page()));
        click(*m_pane, "Try again");
        QCOMPARE(m_pane->realPage().tab().state(), browser::Tab::State::Starting);

        click(*m_pane, "Only change page_url");
        QCOMPARE(m_pane->page().url(), m_site.url("/green").toString());
        QCOMPARE(m_pane->realPage().tab().state(), browser::Tab::State::Closed);
    }
};

DRAWBRIDGE_TEST(BrowserViewTest)
#include "tst_browserview.moc"
