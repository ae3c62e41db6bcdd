#include "tests/support/controls.h"
#include "tests/support/peers.h"
#include "tests/support/tapbench.h"
#include "ui/debug/proxy/connectdialog.h"
#include "ui/kit/theme.h"

#include <QClipboard>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>

using namespace drawbridge;
using namespace drawbridge::testing;

class ConnectDialogTest : public QObject
{
    Q_OBJECT

    Worker m_thread{"wire"};
    std::optional<TapBench> m_wire;

private slots:
    void initTestCase()
    {
        ui::Theme::install();
        m_thread.runAndWait([this] { m_wire.emplace(); });
    }
    void cleanupTestCase()
    {
        m_thread.runAndWait([this] { m_wire.reset(); });
    }

    void givesTheAddressToPaste()
    {
        ui::ConnectDialog dialog(m_wire->tap);
        dialog.setServer(QUrl("https://127.0.0.1:8787"), "wk_demo");
        dialog.show();
        click(dialog, "Copy “WebSocket address”");
        QCOMPARE(QGuiApplication::clipboard()->text(), "wss://127.0.0.1:8787/ws");
        QCOMPARE(named<QLineEdit>(dialog, "Add to connect-src")->text(), "wss://127.0.0.1:8787 https://127.0.0.1:8787");
    }

    void givesTheTagToPaste()
    {
        ui::ConnectDialog dialog(m_wire->tap);
        dialog.setServer(QUrl("http://127.0.0.1:8787"), "wk_\"<shop>");
        dialog.show();
        click(dialog, "Copy “Script tag”");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "<script src=\"http://127.0.0.1:8787/widget.js\" data-key=\"wk_&quot;&lt;shop&gt;\"></script>");
    }

    void offersARefusedOrigin()
    {
        ui::ConnectDialog dialog(m_wire->tap);
        const QSignalSpy allowed(&dialog, &ui::ConnectDialog::originAllowed);
        dialog.offerOrigin("https://shop.example");
        QVERIFY(!dialog.isVisible());
        dialog.show();
        click(dialog, "Allow this origin");
        QCOMPARE(allowed.value(0), QVariantList{"https://shop.example"});
    }

    void startsAndStopsAProxy()
    {
        MockServer server;
        ui::ConnectDialog dialog(m_wire->tap);
        const QSignalSpy changed(&dialog, &ui::ConnectDialog::proxyChanged);
        dialog.showProxy();
        QTest::keyClicks(named<QLineEdit>(dialog, "Your server"), server.url("/agent/ws").toString());
        named<QSpinBox>(dialog, "Proxy's port")->setValue(0);
        click(dialog, "Start proxy");
        QTRY_COMPARE(changed.size(), 1);
        QVERIFY(named<QLineEdit>(dialog, "Base address")->text().endsWith("/agent"));

        const auto client = connectTo({QUrl(named<QLineEdit>(dialog, "WebSocket address")->text())});
        QCOMPARE(server.nextPeer().link().handshake().url.path(), "/agent/ws");
        click(dialog, "Stop proxy");
        QCOMPARE(client->closeCode(), 1001);
    }
};

DRAWBRIDGE_TEST(ConnectDialogTest)
#include "tst_connectdialog.moc"
