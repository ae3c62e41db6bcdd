#include "tests/ui/debug/trace/panefixture.h"
#include "ui/debug/trace/timeline.h"
#include "ui/debug/trace/tracetoolbar.h"
#include "ui/kit/toolbutton.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>
#include <QTextEdit>

using namespace drawbridge;
using testing::PaneFixture;

class TracePaneTest : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { ui::Theme::install(); }

    void showsFramesAndCounts()
    {
        PaneFixture f;
        const QAbstractItemModelTester tester(f.table->model());
        QTRY_VERIFY(f.says("No frames yet"));
        f.traffic.checkout();
        QTRY_COMPARE(f.rows(), 20);
        QVERIFY(!f.says("No frames yet"));
        QVERIFY(f.says("1 error") && f.says("1 late reply") && f.says("Secrets masked"));
        QCOMPARE(f.table->model()->index(6, ui::TraceModel::Type).data().toString(), "token × 5");

        f.click("1 error");
        QTRY_COMPARE(f.rows(), 2);
        f.click("Bridge");
        QTRY_COMPARE(f.rows(), 6);
        f.click("All");
        f.click("Fold tokens");
        QTRY_COMPARE(f.rows(), 27);
    }

    void followsTheTailOnlyAtTheBottom()
    {
        PaneFixture f;
        f.traffic.checkout().checkout();
        QVERIFY(f.catchUp());
        QVERIFY(f.isAtBottom() && f.table->rowAt(0) > 0);

        f.table->verticalScrollBar()->triggerAction(QAbstractSlider::SliderSingleStepSub);
        const int top = f.table->rowAt(0);
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        QCOMPARE(f.table->rowAt(0), top);

        QTest::keyClick(f.table, Qt::Key_End);
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        QVERIFY(f.isAtBottom());
    }

    void aFilterBecomesChipsAndKeepsTheSelection()
    {
        PaneFixture f;
        const QAbstractItemModelTester tester(f.table->model());
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        f.clickEntry(20);
        QTest::keyClicks(f.filter, "from:client type:page_*");
        QTRY_COMPARE(f.rows(), 3);
        QCOMPARE(f.table->currentIndex().row(), 2);
        QTest::keyClick(f.filter, Qt::Key_Return);
        QCOMPARE(f.filter->chips(), QStringList({"from:client", "type:page_*"}));

        QTest::keyClicks(f.filter, "latency:soon");
        QTRY_VERIFY(f.says("latency:soon” cannot be read"));
        QCOMPARE(f.rows(), 3);
        QTest::keyClick(f.filter, Qt::Key_Escape);
        QVERIFY(!f.says("cannot be read"));

        QTest::keyClick(f.filter, Qt::Key_Backspace);
        QTest::keyClicks(f.filter, "zebra");
        QTRY_VERIFY(f.says("No frame matches"));
        f.click("Show all frames");
        QTRY_COMPARE(f.rows(), 20);
        QCOMPARE(f.filter->expression(), "");
        QCOMPARE(f.table->currentIndex().row(), f.snapshot().rowOf(20));
    }

    void aFilterThatTakesTooLongShowsNoRowsAndSaysWhy()
    {
        PaneFixture f;
        f.traffic.open().client("aa");
        QTest::keyClicks(f.filter, "/^(a|a)*$/");
        QTRY_VERIFY(f.snapshot().query.narrows() && f.rows() == 1);
        f.traffic.client(QByteArray(80, 'a') + '!');
        QTRY_VERIFY_WITH_TIMEOUT(f.says("takes too long on one frame"), 60'000);
        QCOMPARE(f.rows(), 0);
        f.click("Show all frames");
        QTRY_COMPARE(f.rows(), 3);
    }

    void aRunOpensAndFolds()
    {
        PaneFixture f;
        const QAbstractItemModelTester tester(f.table->model());
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        const QRect type = f.cell(21, ui::TraceModel::Type);
        QTest::mouseClick(f.table->viewport(), Qt::LeftButton, {}, type.topLeft() + QPoint(8, 8));
        QTRY_COMPARE(f.rows(), 24);
        QCOMPARE(f.cell(21, ui::TraceModel::Type).top(), type.top());
        QTest::keyClick(f.table, Qt::Key_Down);
        QTest::keyClick(f.table, Qt::Key_Down);
        QCOMPARE(f.table->selectedEntry(), 22);
        QTest::keyClick(f.table, Qt::Key_Left);
        QTRY_COMPARE(f.rows(), 20);
        QCOMPARE(f.table->selectedEntry(), 21);
    }

    void pauseAndClearOnlyHideRows()
    {
        PaneFixture f;
        const QAbstractItemModelTester tester(f.table->model());
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        f.click("Pause the trace");
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        QCOMPARE(f.rows(), 20);
        f.click("Clear the trace");
        QTRY_COMPARE(f.rows(), 0);
        f.click("Resume");
        QTRY_COMPARE(f.rows(), 20);
        QCOMPARE(f.snapshot().rows[0].first, 27);
        f.click("Undo");
        QTRY_COMPARE(f.rows(), 40);
    }

    void theTimelineSelectsAndZooms()
    {
        PaneFixture f;
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        auto* timeline = f.pane->findChild<ui::Timeline*>();
        const ui::TimeAxis before = timeline->axis();
        const qint64 action = f.snapshot().catalog.exchangeOf(19)->start;
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {before.xOf(action) + 10, 80});
        QCOMPARE(f.table->selectedEntry(), 19);
        QTest::keyClick(timeline, Qt::Key_Left);
        QCOMPARE(f.table->selectedEntry(), 16);

        const QPointF at(before.xOf(action), 50);
        QWheelEvent wheel(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(timeline, &wheel);
        QVERIFY(timeline->axis().span < before.span / 2);
        QVERIFY(qAbs(timeline->axis().xOf(action) - at.x()) <= 3);
        QTest::keyClick(timeline, Qt::Key_0);
        QCOMPARE(timeline->axis().span, before.span);
    }

    void showsTheAgentsWork()
    {
        PaneFixture f;
        f.traffic.modelTurn();
        QVERIFY(f.catchUp());
        QCOMPARE(f.rows(), 10);
        QCOMPARE(f.table->traceModel().line(3).finding, "m · tried again after 429 · tokens: 700 in, 5 out");
        QVERIFY(f.table->traceModel().line(9).summary.startsWith("first token after 73 ms · tokens: 1,400 in, 10 out"));

        // The turn is short, and still fills the timeline.
        auto* timeline = f.pane->findChild<ui::Timeline*>();
        const lint::Analysis& analysis = f.snapshot().catalog.analysis;
        QVERIFY(timeline->axis().span < 100'000);
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->axis().xOf(analysis.work[0].start) + 10, 57});
        QCOMPARE(f.table->selectedEntry(), 3);
        QTRY_VERIFY(f.says("Slow down") && f.says("Pause before trying again"));

        f.clickEntry(7);
        const auto* passages = f.pane->findChild<QTextEdit*>("passages");
        QTRY_COMPARE(passages->toPlainText(), "User\nMugs?\nResult of stock  new\n<b>twelve\nReply\nYes");
        QVERIFY(passages->isVisible());
        f.clickEntry(9);
        QTRY_VERIFY(!passages->isVisible());
        f.click("Agent");
        QTRY_COMPARE(f.rows(), 3);
    }

    void stepsThroughFindingsEvenHiddenOnes()
    {
        PaneFixture f;
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        f.click("Bridge");
        QTRY_COMPARE(f.rows(), 6);
        f.trigger("Next finding");
        QCOMPARE(f.table->selectedEntry(), 5);
        f.trigger("Next finding");
        QCOMPARE(f.table->selectedEntry(), 13);
        f.click("Show all frames");
        QTRY_COMPARE(f.rows(), 20);
        QCOMPARE(f.table->currentIndex().row(), f.snapshot().rowOf(13));
    }

    void clearingStartsTheFindingsAfresh()
    {
        PaneFixture f;
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        QVERIFY(f.says("1 late reply"));
        f.click("Clear the trace");
        QTRY_VERIFY(f.says("none") && !f.says("late reply"));
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        f.click("1 late reply");
        QTRY_COMPARE(f.snapshot().query.scope, traceindex::Scope::Findings);
        QCOMPARE(f.snapshot().query.begin, 27);
        f.trigger("Next finding");
        QCOMPARE_GE(f.table->selectedEntry(), 27);
    }

    void aNarrowPaneKeepsItsButtonsWhole()
    {
        PaneFixture f;
        f.pane->statusWidget()->hide();
        QTRY_VERIFY(f.window.minimumWidth() <= 600);
        f.window.resize(600, 700);
        for (const QAbstractButton* button : f.pane->findChild<ui::TraceToolBar*>()->findChildren<ui::ToolButton*>())
            QTRY_VERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text()));
    }

    void theContextMenuActsOnTheFrame()
    {
        PaneFixture f;
        f.traffic.checkout();
        QVERIFY(f.catchUp());
        const QSignalSpy resend(f.pane, &ui::TracePane::resendRequested);
        const QSignalSpy breakpoint(f.pane, &ui::TracePane::breakpointRequested);
        const QByteArray frame = testing::quoted("{'type':'lang','language':'en'}");
        f.clickEntry(18);
        QTest::keySequence(f.table, QKeySequence::Copy);
        QTRY_COMPARE(QApplication::clipboard()->text(), frame);

        QContextMenuEvent request(QContextMenuEvent::Mouse, f.cell(18).center(), {});
        QApplication::sendEvent(f.table->viewport(), &request);
        f.trigger("Edit and resend…");
        QCOMPARE(resend.value(0), QVariantList({1U, QVariant::fromValue(trace::Side::Server), frame}));
        f.trigger("Break on frames like this");
        QCOMPARE(breakpoint.value(0), QVariantList{"type:lang from:server"});
        f.trigger("Hide this type");
        QTRY_COMPARE(f.rows(), 18);
        QCOMPARE(f.filter->chips(), QStringList{"-type:lang"});
    }
};

DRAWBRIDGE_TEST(TracePaneTest)
#include "tst_tracepane.moc"
