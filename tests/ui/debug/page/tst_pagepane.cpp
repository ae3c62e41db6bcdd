#include "tests/support/menus.h"
#include "tests/support/pages.h"
#include "tests/support/website.h"
#include "ui/debug/page/pagepane.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"

#include <QtWidgets>

using namespace drawbridge;
using namespace drawbridge::testing;

class PagePaneTest : public QObject
{
    Q_OBJECT

    static void save(const QString& path, const QByteArray& content)
    {
        QSaveFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
        QVERIFY(file.commit());
    }

    static QToolButton* button(const QWidget& pane, const QString& text)
    {
        const QList<QToolButton*> buttons = pane.findChildren<QToolButton*>();
        const auto found = std::ranges::find(buttons, text, &QToolButton::text);
        return found == buttons.end() ? nullptr : *found;
    }

private slots:
    void initTestCase() { ui::Theme::install(); }
    void init() { ui::Preferences().clear(); }

    void reloadsOnSaveAndKeepsTheLastGoodVersion()
    {
        page::Page page;
        ui::PagePane pane(page);
        pane.show();
        const QString path = writeFile("mine.yaml", "title: One\nsections: []\n");
        QVERIFY(pane.open(path));
        const auto* banner = pane.findChild<ui::Banner*>();

        save(path, "title: Two\nsectoins: []\n");
        QTRY_VERIFY(banner->isVisible());
        QVERIFY2(banner->text().contains("mine.yaml:2: sectoins"), qPrintable(banner->text()));
        QCOMPARE(page.description().title, "One");

        save(path, "title: Three\nsections: []\n");
        QTRY_COMPARE(page.description().title, "Three");
        QVERIFY(!banner->isVisible());
    }

    void aMendedFileTakesThePlaceOfARealPage()
    {
        page::Page page;
        ui::PagePane pane(page);
        pane.realPage().tab().setProgram(fakeBrowser("sleep 600"));
        pane.open("file:///page.html");
        const QString path = writeFile("broken.yaml", "title: One\nsectoins: []\n");
        QVERIFY(!pane.open(path));
        QVERIFY(&pane.page() == &pane.realPage());

        save(path, "title: Mended\nsections: []\n");
        QTRY_COMPARE(page.description().title, "Mended");
        QVERIFY(&pane.page() != &pane.realPage());
    }

    void offersAndRemembersPages()
    {
        page::Page page;
        const QString path = writeFile("mine.yaml", "title: Mine\nsections: []\n");
        QVERIFY(ui::PagePane(page).open(path));
        const ui::PagePane pane(page);
        QCOMPARE(pane.path(), path);

        QMenu* menu = button(pane, "mine.yaml")->menu();
        menu->popup({});
        QStringList entries;
        for (const QAction* action : menu->actions())
            entries.append(action->text());
        QVERIFY(entries.contains("mine.yaml"));
        QAction* awkward = menu->actions().value(entries.indexOf("awkward.yaml"));
        chooseItem(menu, awkward);
        QCOMPARE(page.description().title, "Account");
    }

    void resetRestoresThePage()
    {
        page::Page page;
        ui::PagePane pane(page);
        pane.show();
        act(page, "fill name Ann; click add");
        QTest::mouseClick(button(pane, "Reset"), Qt::LeftButton);
        QCOMPARE(valueOf(page, "name"), "");
        QCOMPARE(page.rowCounts().value("items"), 2);
    }
};

DRAWBRIDGE_TEST(PagePaneTest)
#include "tst_pagepane.moc"
