#include "tests/lib/client/conformance/mocks.h"
#include "tests/support/controls.h"
#include "ui/debug/conformance/conformancedialog.h"
#include "ui/kit/banner.h"
#include "ui/kit/theme.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace drawbridge;
using namespace drawbridge::testing;

class ConformanceDialogTest : public QObject
{
    Q_OBJECT

    transport::DirectDialer m_dialer;

private slots:
    void initTestCase() { ui::Theme::install(); }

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
