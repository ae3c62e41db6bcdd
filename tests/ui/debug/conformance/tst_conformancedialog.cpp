#include "lib/trace/exchange/exchange.h"
#include "tests/lib/client/conformance/mocks.h"
#include "tests/support/controls.h"
#include "ui/debug/conformance/conformancedialog.h"
#include "ui/kit/banner.h"
#include "ui/kit/theme.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace drawbridge;
using namespace drawbridge::testing;

class ConformanceDialogTest : public QObject
{
    Q_OBJECT

    transport::DirectDialer m_dialer;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", scratchFolder().toUtf8());
        ui::Theme::install();
    }

    void aReplayShowsItsDifferences()
    {
        ScriptedMock server([](Peer& peer, const Json&) { sendTurn(peer); });
        ui::ConformanceDialog dialog(m_dialer);
        dialog.setOwnServer(server.httpUrl(), "own-key", [] { return "own-token"; });
        dialog.setRecording(
            traceFile({"c1 client {'widget_key':'old','message':'hi'}", "c1 server {'type':'error','code':'busy'}"}));
        dialog.showReplay();
        click(dialog, "Replay");
        const auto* list = dialog.findChild<QTreeWidget*>();
        QVERIFY(waitFor([&] { return list->isVisible(); }, "the report"));
        QCOMPARE(list->topLevelItem(0)->text(0), "FAILED");
        QCOMPARE(server.heard.value(0)["widget_key"], Json("own-key"));
    }

    void aReplaySendsNoSecretThatTheDialectMarks_data()
    {
        QTest::addColumn<bool>("isRecording");
        QTest::addColumn<bool>("keepsSecrets");
        QTest::newRow("a trace file") << false << false;
        QTest::newRow("a recording older than the dialect") << true << false;
        QTest::newRow("a recording that keeps its secrets") << true << true;
    }

    void aReplaySendsNoSecretThatTheDialectMarks()
    {
        QFETCH(bool, isRecording);
        QFETCH(bool, keepsSecrets);
        QString file = traceFile(
            {"c1 client {'widget_key':'old','message':'hi'}",
             "c1 server {'type':'page_elements_request','req_id':'r1'}",
             "c1 client {'type':'page_elements','req_id':'r1','elements':[{'id':'e1','hush':true,'text':'CANARY'}]}",
             "c1 server {'type':'done'}"});
        if (isRecording) {
            const QString recording = scratchFolder() + "/old.recording";
            QVERIFY(trace::importTrace(file, recording, keepsSecrets ? trace::Secrets::Keep : trace::Secrets::Mask));
            file = recording;
        }
        ScriptedMock server([](Peer& peer, const Json& frame) {
            if (frame.find("message"))
                peer.send("{'type':'page_elements_request','req_id':'live'}");
            else
                peer.send("{'type':'done'}");
        });
        ui::ConformanceDialog dialog(m_dialer);
        dialog.setOwnServer(server.httpUrl(), "own-key", [] { return "own-token"; });
        dialog.setRecording(file);
        dialog.setDialect({.element = {{"hush", "sensitive"}, {"text", "value"}}});
        dialog.showReplay();
        click(dialog, "Replay");
        QTRY_VERIFY(server.heard.size() >= 2);
        QCOMPARE(server.heard[1]["elements"].items().value(0)["text"].string(), QString(trace::maskedText));
    }

    void anotherServerGetsNoneOfOurCredentials()
    {
        MockServer own;
        MockServer other;
        ui::ConformanceDialog dialog(m_dialer);
        dialog.setOwnServer(own.httpUrl(), "own-key", [] { return "own-token"; });
        dialog.showCheck();
        QTest::keyClicks(named<QLineEdit>(dialog, "Server"), other.url().toString());
        click(dialog, "Check");
        QTRY_VERIFY(dialog.findChild<ui::Banner*>()->text().startsWith("Give a widget key"));
        QCOMPARE(other.peerCount(), 0);
    }

    void aCheckTakesTheChatsServerAndKey()
    {
        MockServer own;
        MockServer other;
        ui::ConformanceDialog dialog(m_dialer);
        dialog.setOwnServer(own.httpUrl(), "own-key", [] { return "own-token"; });
        dialog.followChat({.embedded = false,
                           .address = other.httpUrl().toString(),
                           .settings = {.agentCode = "sales", .key = "chat-key"}});
        dialog.showCheck();
        click(dialog, "Check");
        const Json message = other.nextPeer().next();
        QCOMPARE(message["widget_key"], Json("chat-key"));
        QCOMPARE(message["agent_code"], Json("sales"));
    }

    void theChatsKeyDoesNotFollowToAnotherAddress()
    {
        ui::ConformanceDialog dialog(m_dialer);
        dialog.followChat({.embedded = false, .address = "ws://127.0.0.1/", .settings = {.key = "chat-key"}});
        dialog.showCheck();
        QTest::keyClicks(named<QLineEdit>(dialog, "Server"), "other");
        QCOMPARE(named<QLineEdit>(dialog, "Widget key")->text(), "");
    }

    void aWidgetsReportLeadsToItsFrames()
    {
        ui::ConformanceDialog dialog(m_dialer);
        const QSignalSpy requests(&dialog, &ui::ConformanceDialog::frameRequested);
        dialog.showWidgetCheck();
        click(dialog, "Check");
        const auto* address = named<QLineEdit>(dialog, "Point the widget at");
        QTRY_VERIFY(address->text().endsWith("/ws"));
        const auto widget = connectTo({.url = QUrl(address->text())});
        widget->send("{'widget_key':'k','message':'one'}");
        widget->until("done");
        widget->send("{'widget_key':'k','message':'two'}");
        QTRY_COMPARE(requests.size(), 1);

        auto* details = dialog.findChild<QTextBrowser*>();
        QVERIFY2(details->toPlainText().endsWith("See frame #6."), qPrintable(details->toPlainText()));
        QTextCursor link = details->document()->find("#");
        link.clearSelection();
        QTest::mouseClick(details->viewport(), Qt::LeftButton, {}, details->cursorRect(link).center());
        QCOMPARE(requests.size(), 2);
        QCOMPARE(requests.last().at(2).toInt(), 6);
        QVERIFY(trace::isRecording(requests.last().at(0).toString()));
    }

    void aCheckCanBeCancelled()
    {
        MockServer silent;
        ui::ConformanceDialog dialog(m_dialer);
        dialog.setOwnServer(silent.httpUrl(), "own-key", [] { return "own-token"; });
        dialog.showCheck();
        click(dialog, "Check");
        Peer& peer = silent.nextPeer();
        click(dialog, "Cancel");
        QTRY_COMPARE(dialog.findChild<ui::Banner*>()->text(), "The check was cancelled.");
        QVERIFY(peer.closure().byPeer);
    }
};

DRAWBRIDGE_TEST(ConformanceDialogTest)
#include "tst_conformancedialog.moc"
