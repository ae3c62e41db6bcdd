#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/index/extract.h"
#include "lib/trace/report/export.h"
#include "tests/ui/debug/trace/panefixture.h"

#include <QApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace drawbridge;
using testing::PaneFixture;

class TraceFilesTest : public QObject
{
    Q_OBJECT
private slots:
    void initTestCase() { ui::Theme::install(); }

    void anExportDroppedOnThePaneOpens_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("HAR") << "bridge.har";
        QTest::newRow("JSONL") << "bridge.jsonl";
    }
    void anExportDroppedOnThePaneOpens()
    {
        QFETCH(QString, name);
        PaneFixture f;
        f.traffic.checkout();
        f.click("Bridge");
        QTRY_COMPARE(f.rows(), 6);
        const QString path = testing::scratchFolder() + '/' + name;
        f.trigger("Export shown frames…");
        auto* dialog = f.pane->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        QTRY_VERIFY(f.says("Exported to"));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().contains("_webSocketMessages"), name.endsWith("har"));

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(f.pane, &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(f.pane, &drop);
        QTRY_VERIFY(f.says("Showing the file " + name));
        QTRY_COMPARE(f.snapshot().catalog.frames, 6);
        QCOMPARE(f.snapshot().catalog.analysis.exchanges.last().latency, 612'000);

        f.traffic.lang();
        f.click("Back to live");
        QTRY_COMPARE(f.rows(), 21);
    }

    void anImportIsMaskedInTheWorkspacesDialect()
    {
        PaneFixture f;
        f.pane->setDialect({.step = {{"text", "value"}}});
        const Json frame = testing::json("{'type':'page_do','steps':[{'target':'password','text':'CANARY'}]}");
        const Json line = Json::Object{{"time", "2027-01-01T00:00:00Z"}, {"from", "server"}, {"text", frame.text()}};
        f.pane->openFile(testing::writeFile("foreign.jsonl", line.compact()));
        QTRY_VERIFY(f.says("Showing the file"));
        QCOMPARE(testing::entryLines(f.pane->shownRecording()).last(),
                 "c1 server " + frame.text().replace("CANARY", trace::maskedText));
    }

    void aDialectMasksWhatWasRecordedBeforeIt()
    {
        PaneFixture f;
        const Json frame =
            testing::json("{'type':'page_elements','elements':[{'ref':'e1','hush':true,'text':'CANARY'}]}");
        const Json line = Json::Object{{"time", "2027-01-01T00:00:00Z"}, {"from", "client"}, {"text", frame.text()}};
        f.pane->openFile(testing::writeFile("early.jsonl", line.compact()));
        QTRY_VERIFY(f.says("Showing the file"));
        QTRY_COMPARE(f.snapshot().catalog.frames, 1);
        const auto inspectorShows = [&](const QString& text) {
            return std::ranges::any_of(f.window.findChildren<QPlainTextEdit*>(),
                                       [&](const QPlainTextEdit* view) { return view->toPlainText().contains(text); });
        };
        f.clickEntry(1);
        QTRY_VERIFY(inspectorShows("CANARY"));

        const int generation = f.snapshot().generation;
        f.pane->setDialect({.element = {{"hush", "sensitive"}, {"text", "value"}}});
        QTRY_VERIFY(f.snapshot().generation > generation && f.snapshot().catalog.frames == 1);
        QTRY_VERIFY(!inspectorShows("CANARY"));
        const QString masked = frame.text().replace("CANARY", trace::maskedText);
        QCOMPARE(*traceindex::clipRows(f.snapshot(), {{1, 1}}, traceindex::Clip::Json), masked.toUtf8());
        const QString path = testing::scratchFolder() + "/export.jsonl";
        QVERIFY(report::exportRows(f.snapshot(), {}, report::Format::Jsonl, path, {}));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE((*Json::parse(file.readAll()))["text"].string(), masked);
        QTest::keyClicks(f.filter, "CANARY");
        QTRY_COMPARE(f.rows(), 0);
    }

    void aBadFileLeavesTheTraceAsItWas()
    {
        PaneFixture f;
        f.traffic.checkout();
        f.pane->openFile(testing::writeFile("notes.har", "{\"log\":"));
        QTRY_VERIFY(f.says("notes.har") && !f.says("Opening"));
        QTRY_COMPARE(f.rows(), 20);
        QCOMPARE(trace::Shelf(f.traffic.folder).list().size(), 1);
    }

    void oldRecordingsReopenPinAndGo()
    {
        PaneFixture f;
        testing::Traffic(f.traffic.folder, "serve").checkout();
        const auto choose = [&f](const QString& title) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            f.trigger("Recordings…");
            auto* list = f.pane->findChild<QDialog*>()->findChild<QTreeWidget*>();
            QTRY_COMPARE(list->topLevelItemCount(), 2);
            list->setCurrentItem(list->findItems(title, Qt::MatchExactly).value(0));
        };
        choose("serve");
        f.click("Pin");
        QTRY_VERIFY(f.says("Unpin"));
        f.click("Open");
        QTRY_COMPARE(f.rows(), 20);
        QVERIFY(f.snapshot().about.pinned);
        QCOMPARE(f.table->rowAt(0), 0);

        choose("serve");
        f.click("Delete…");
        f.click("Delete");
        QTRY_COMPARE(f.pane->shownRecording(), f.traffic.path);
        QCOMPARE(trace::Shelf(f.traffic.folder).list().size(), 1);
    }
};

DRAWBRIDGE_TEST(TraceFilesTest)
#include "tst_tracefiles.moc"
