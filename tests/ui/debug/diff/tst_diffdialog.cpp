#include "tests/support/controls.h"
#include "tests/support/traffic.h"
#include "ui/debug/diff/diffdialog.h"
#include "ui/kit/banner.h"
#include "ui/kit/theme.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableView>

using namespace drawbridge;
using namespace drawbridge::testing;

class DiffDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { ui::Theme::install(); }

    void showsBothSidesAndLeadsToTheirFrames()
    {
        Traffic a;
        Traffic b;
        a.open().ask("Same").done("Yes").ask("Price?").done("<b>Ten</b>").recorder.reset();
        b.open().ask("Extra").done("More").ask("Same").done("Yes").ask("Price?").done("Nine").recorder.reset();
        ui::DiffDialog dialog;
        const QSignalSpy requests(&dialog, &ui::DiffDialog::frameRequested);
        dialog.setRecording(b.path);
        dialog.show();
        named<QLineEdit>(dialog, "Trace A")->setText(a.path);
        click(dialog, "Compare");
        auto* table = dialog.findChild<QTableView*>();
        QTRY_VERIFY(table->isVisible());

        // The extra turn, and then the changed turn with its one frame that differs.
        const QAbstractItemModel& rows = *table->model();
        QCOMPARE(rows.rowCount(), 3);
        QCOMPARE(rows.index(0, 0).data().toString(), "Only in B");
        QCOMPARE(rows.index(1, 1).data().toString(), "Turn 2: Price?");
        QCOMPARE(rows.index(1, 2).data().toString(), "Turn 3: Price?");
        QVERIFY(!named<QAbstractButton>(dialog, "Show in trace A")->isEnabled());

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(rows.index(2, 1)).center());
        QVERIFY(named<QPlainTextEdit>(dialog, "The selected row in trace A")->toPlainText().contains("<b>Ten</b>"));
        QVERIFY(named<QPlainTextEdit>(dialog, "The selected row in trace B")->toPlainText().contains("Nine"));
        click(dialog, "Show in trace B");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests.last().at(0).toString(), b.path);
        QCOMPARE(requests.last().at(2).toInt(), 11);

        named<QCheckBox>(dialog, "Show everything")->click();
        QCOMPARE(rows.rowCount(), 11);
    }

    void saysWhichFileCannotBeRead()
    {
        ui::DiffDialog dialog;
        dialog.show();
        named<QLineEdit>(dialog, "Trace A")->setText(scratchFolder() + "/missing.har");
        click(dialog, "Compare");
        QTRY_VERIFY(dialog.findChild<ui::Banner*>()->text().contains("missing.har"));
    }
};

DRAWBRIDGE_TEST(DiffDialogTest)
#include "tst_diffdialog.moc"
