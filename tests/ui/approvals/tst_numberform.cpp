#include "tests/ui/approvals/screenrig.h"
#include "ui/approvals/argumenteditor.h"

#include <QPlainTextEdit>

using namespace drawbridge;
using namespace drawbridge::testing;

class NumberFormTest : public QObject
{
    Q_OBJECT
private slots:
    void init()
    {
        ui::Theme::install();
        QLocale::setDefault(QLocale("vi"));
    }
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void onlyWhatWasTypedChanges()
    {
        ui::ArgumentEditor editor(json("{'amount':480,'rate':1.125,'id':9007199254740993,'big':1E3}"), {}, false);
        editor.show();
        QCOMPARE(named<QLineEdit>(editor, "Rate")->text(), "1,125");
        named<QLineEdit>(editor, "Amount")->setText("500.000");
        const Json edited = json("{'amount':500000,'rate':1.125,'id':9007199254740993,'big':1E3}");
        QCOMPARE(editor.result(), edited);
        QCOMPARE(named<QTextEdit>(editor, "What changed")->toPlainText(), "Amount: 480 → 500.000");
        editor.setWritten(true);
        QCOMPARE(editor.result(), edited);
        editor.setWritten(false);
        QCOMPARE(editor.result(), edited);
    }

    void whatChangedIsNotLeftStandingBesideAnError()
    {
        ui::ArgumentEditor editor(json("{'amount':480}"), {}, true);
        editor.show();
        named<QLineEdit>(editor, "Amount")->setText("25");
        named<QLineEdit>(editor, "Amount")->setText("25,500");
        QVERIFY(!editor.result());
        QVERIFY(editor.problem().contains("Amount: 25,500 could be read two ways"));
        QVERIFY(!wordsIn(editor).contains("→"));
    }

    void jsonIsNoWayAround()
    {
        ui::ArgumentEditor editor(json("{'amount':480,'limit':null}"), {}, false);
        editor.show();
        named<QLineEdit>(editor, "Limit")->setText("500.000");
        QVERIFY(!editor.result());
        named<QLineEdit>(editor, "Limit")->setText("null");
        editor.setWritten(true);
        editor.findChild<QPlainTextEdit*>()->setPlainText("{\"amount\":500.000}");
        QVERIFY(!editor.result());
        QVERIFY(editor.problem().contains("two ways"));
    }
};

DRAWBRIDGE_TEST(NumberFormTest)
#include "tst_numberform.moc"
