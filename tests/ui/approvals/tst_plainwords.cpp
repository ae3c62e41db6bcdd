#include "tests/ui/approvals/officerig.h"
#include "ui/approvals/recentlyended.h"
#include "ui/approvals/valuegrid.h"

#include <QDialog>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

using namespace drawbridge;
using namespace drawbridge::testing;

class PlainWordsTest : public QObject
{
    Q_OBJECT

    static QRect placeOf(const QWidget& widget) { return {widget.mapTo(widget.window(), QPoint()), widget.size()}; }

private slots:
    void moneyIsGroupedAndLineItemsAreATable()
    {
        OfficeRig rig;
        rig.askAndLook("pay much");
        QCOMPARE(named<QTextEdit>(rig.window, "Amount")->toPlainText(), "12,500,000 VND");
        QCOMPARE(wordsIn(*named<ui::ValueGrid>(rig.window, "Items")),
                 "Name\nPrice\nDripper\n8,500,000 VND\nGrinder\n4,000,000 VND");
    }

    void staffReadNoProgrammersWords()
    {
        OfficeRig rig;
        rig.askAndLook();
        QString read = wordsIn(rig.window);
        for (const char* step : {"Stop the agent", "Edit", "Edit as written"}) {
            click(rig.window, step);
            QCoreApplication::processEvents();
            read += u'\n' + wordsIn(rig.window);
            for (const QAbstractButton* button : rig.window.findChildren<QAbstractButton*>())
                read += u'\n' + button->text();
        }
        QCOMPARE(QRegularExpression("\\b(Text|Number|JSON|turn)\\b").match(read).captured(), "");
    }

    void aVerifiedCustomerIsNamed()
    {
        OfficeRig rig;
        const qint64 now = rig.server.scenarioClock.utc();
        rig.server.host->engine().approvals().ask(
            {.key = "c_1",
             .call = {"call", "save_note", Json::Object()},
             .askedAt = now,
             .expiresAt = now + 300'000,
             .customer = Customer{{"issuer", "c-1881"}, "Hoa", "hoa@mail.example"},
             .pageUrl = "https://shop.example/" + QString(5000, u'x')},
            {[](const Json&) { return engine::Ruling{Approval::Operator}; }, [](const AuditRecord&) {}});
        for (const char* words : {"Hoa", "Signed in and verified", "hoa@mail.example", "https://shop.example/x"})
            QVERIFY(comesToSay(rig.window, words));
        rig.waitingAtServer();
        QCOMPARE(rig.window.size(), QSize(1440, 860));
    }

    void withdrawnSaysWhy()
    {
        OfficeRig rig;
        const DeskRig::Asked asked = rig.askAndLook();
        QVERIFY(rig.colleague.ask<operators::Acknowledgement>(&operators::OperatorClient::stopTurn, asked.key));
        QVERIFY(comesToSay(rig.window, "Withdrawn: lead-2 stopped the agent"));
    }

    void aSavedReasonIsSent()
    {
        OfficeRig rig("saved_reasons: [Out of stock, 'Terms & conditions']");
        rig.askAndLook();
        click(rig.window, "Reject");
        const QList<QAction*> reasons = named<QToolButton>(rig.window, "Saved reasons")->menu()->actions();
        QCOMPARE(reasons.size(), 2);
        reasons.last()->trigger();
        rig.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(rig.server.audit().value(0).message, QString("Terms & conditions"));
    }

    void whatIsWrongWithAnEditIsInSightOnASmallScreen()
    {
        OfficeRig rig;
        rig.window.resize(1240, 600);
        rig.becomeALead();
        rig.askAndLook("pay much");
        click(rig.window, "Edit");
        named<QLineEdit>(rig.window, "Amount")->setText("five");
        const auto saysItInSight = [](const QLabel* label) {
            return label->text().startsWith("Amount: ") && !label->visibleRegion().isEmpty();
        };
        QTRY_VERIFY(std::ranges::any_of(rig.window.findChildren<QLabel*>(), saysItInSight));
    }

    void everyShortcutIsListed()
    {
        OfficeRig rig;
        rig.press(Qt::Key_Slash, Qt::ControlModifier);
        const auto* list = rig.window.findChild<QDialog*>();
        QVERIFY(list);
        const QStringList listed = wordsIn(*list).split(u'\n');
        for (const QShortcut* shortcut : rig.screen->findChildren<QShortcut*>()) {
            // The keypad's Enter does what the other does.
            const QString keys = shortcut->key().toString(QKeySequence::NativeText).replace("Enter", "Return");
            QVERIFY2(listed.count(keys) == 1, qPrintable(keys));
        }
    }

    void aValueKeepsClearOfItsWarning_data()
    {
        QTest::addColumn<int>("words");
        QTest::addColumn<int>("width");
        for (const int words : {3, 30, 400, 5000}) {
            for (const int width : {1100, 1440})
                QTest::addRow("%d words in %d px", words, width) << words << width;
        }
    }
    void aValueKeepsClearOfItsWarning()
    {
        QFETCH(int, words);
        QFETCH(int, width);
        OfficeRig rig;
        rig.window.resize(width, 620);
        rig.server.addRequests(1, Json::Object{{"remark", QString("some words ").repeated(words) + "\u202E."}});
        QVERIFY(comesToSay(rig.window, "changes the direction"));
        const auto* value = named<QAbstractScrollArea>(rig.window, "Remark");
        const QWidget* row = value->parentWidget();
        const auto isLaidOutWhole = [&] {
            for (const QWidget* part : row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                const bool overlaps = part != value && placeOf(*part).intersects(placeOf(*value));
                if (overlaps || !placeOf(*row).contains(placeOf(*part)))
                    return false;
            }
            return true;
        };
        rig.waitingAtServer();
        QTRY_VERIFY(isLaidOutWhole());
    }

    void oneTrailingSpaceIsNoWarning()
    {
        OfficeRig rig;
        rig.server.addRequests(1, Json::Object{{"remark", "Arrived cracked "}});
        QVERIFY(comesToSay(rig.window, "U+0020"));
        QVERIFY(!wordsIn(rig.window).contains("invisible"));
        QVERIFY(!rig.currentRowOf("Waiting requests").contains("U+0020"));
    }

    void recentlyEndedLeavesTheListItsRoom_data()
    {
        QTest::addColumn<int>("height");
        QTest::newRow("a laptop") << 600;
        QTest::newRow("a monitor") << 1000;
    }
    void recentlyEndedLeavesTheListItsRoom()
    {
        QFETCH(int, height);
        OfficeRig rig;
        rig.window.resize(1280, height);
        for (int count = 0; count < 5; ++count)
            QCOMPARE(rig.colleague.decide(rig.server.ask().key), "done");
        QVERIFY(comesToSay(rig.window, "Recently ended"));
        rig.waitingAtServer();
        QTRY_VERIFY(rig.window.findChild<ui::RecentlyEnded*>()->height() * 4 <= rig.screen->height());
    }
};

DRAWBRIDGE_TEST(PlainWordsTest)
#include "tst_plainwords.moc"
