#include "lib/base/core/systemsockets.h"
#include "lib/base/http/pairedacks.h"
#include "tests/support/testing.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <netinet/in.h>
#include <netinet/tcp.h>

using namespace drawbridge;

class PairedAcksTest : public QObject
{
    Q_OBJECT

    /// As the system does when a token has waited for the next.
    static void endPairing(qintptr socket)
    {
        const int atOnce = 1;
        ::setsockopt(static_cast<int>(socket), IPPROTO_TCP, TCP_QUICKACK, &atOnce, sizeof atOnce);
    }

private slots:
    void pairsAreAskedForAgainOnlyIfTheFirstWentWell_data()
    {
        QTest::addColumn<int>("readsBeforeAPause");
        QTest::addColumn<bool>("isPairedLater");
        QTest::newRow("a server that waits for each acknowledgement") << 34 << false;
        QTest::newRow("a server that pauses later") << 50 << true;
    }
    void pairsAreAskedForAgainOnlyIfTheFirstWentWell()
    {
        QFETCH(int, readsBeforeAPause);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QTcpSocket client;
        client.connectToHost(server.serverAddress(), server.serverPort());
        QVERIFY(client.waitForConnected());
        const qintptr socket = client.socketDescriptor();
        http::PairedAcks acks;
        const auto read = [&](int times) {
            for (int count = 0; count < times; ++count)
                acks.noteRead(socket);
        };

        read(5);
        QVERIFY(!system::acknowledgesInPairs(socket));
        read(readsBeforeAPause - 5);
        QVERIFY(system::acknowledgesInPairs(socket));
        endPairing(socket);
        read(100);
        QTEST(system::acknowledgesInPairs(socket), "isPairedLater");
    }
};

DRAWBRIDGE_TEST(PairedAcksTest)
#include "tst_pairedacks.moc"
