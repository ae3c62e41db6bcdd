#include "lib/base/core/worker.h"
#include "tests/support/testing.h"

#include <QPointer>
#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

using namespace drawbridge;

/// A worker's event loop runs on a dispatcher of our own, which must behave as Qt's does.
class WorkerTest : public QObject
{
    Q_OBJECT
private slots:
    void noWakeUpIsLost()
    {
        Worker one("one");
        Worker other("other");
        QSemaphore done;
        std::function<void(int)> bounce = [&](int left) {
            left == 0 ? done.release() : (left % 2 == 0 ? one : other).post([&bounce, left] { bounce(left - 1); });
        };
        bounce(2000);
        QVERIFY(done.tryAcquire(1, 60'000));
    }

    void timersFireInOrderAndStopWhenTold()
    {
        Worker worker("worker");
        QSemaphore done;
        QString fired;
        int remaining = 0;
        worker.runAndWait([&] {
            auto* owner = new QObject;
            const auto timer = [owner](int interval, bool once, const std::function<void()>& action) {
                auto* made = new QTimer(owner);
                made->setSingleShot(once);
                made->callOnTimeout(action);
                made->start(interval);
                return made;
            };
            QTimer* doomed = timer(3'600'000, true, [&] { fired += '!'; });
            remaining = doomed->remainingTime();
            timer(1, true, [&fired, doomed] {
                fired += 'a';
                doomed->start(0);
                delete doomed;
            });
            timer(2, false, [&, owner] {
                if ((fired += 'b').size() == 4) {
                    delete owner;
                    done.release();
                }
            });
        });
        QVERIFY(done.tryAcquire(1, 60'000));
        QCOMPARE(fired, "abbb");
        QVERIFY(remaining > 3'000'000 && remaining <= 3'600'000);
    }

    void aTimerWithNoDelayStarvesNothing()
    {
        Worker worker("worker");
        QPointer<QTimer> busy;
        worker.runAndWait([&] { (busy = new QTimer)->start(0); });
        worker.runAndWait([&] { busy->deleteLater(); });
        bool gone = false;
        QTRY_VERIFY((worker.runAndWait([&] { gone = busy.isNull(); }), gone));
    }

    void timersMoveWithTheirObject()
    {
        Worker worker("worker");
        QTimer timer;
        timer.start(3'600'000);
        timer.moveToThread(worker.context()->thread());
        worker.runAndWait([&] { timer.moveToThread(thread()); });
        QTRY_VERIFY(timer.remainingTime() > 3'000'000);
    }

    void moreSocketsThanOnePassTakesAreAllServed()
    {
        Worker worker("worker");
        QTcpServer* server = nullptr;
        quint16 port = 0;
        int closed = 0;
        worker.runAndWait([&] {
            server = new QTcpServer;
            server->setListenBacklogSize(400);
            server->listen(QHostAddress::LocalHost);
            port = server->serverPort();
            connect(server, &QTcpServer::newConnection, [&] {
                QTcpSocket* socket = server->nextPendingConnection();
                connect(socket, &QTcpSocket::readyRead, [socket] { socket->write(socket->readAll()); });
                connect(socket, &QTcpSocket::disconnected, [&closed] { ++closed; });
            });
        });
        std::vector<QTcpSocket> clients(300);
        for (QTcpSocket& client : clients) {
            client.connectToHost(QHostAddress::LocalHost, port);
            client.write("echo");
        }
        // More than the system's buffers hold, so that the server must wait to write.
        clients.back().write(QByteArray(16 << 20, 'x'));
        const auto allEchoed = [&] {
            return std::ranges::all_of(clients,
                                       [](const QTcpSocket& client) { return client.bytesAvailable() >= 4; }) &&
                   clients.back().bytesAvailable() == 4 + (16 << 20);
        };
        QTRY_VERIFY_WITH_TIMEOUT(allEchoed(), 60'000);
        clients.clear();
        int seen = 0;
        QTRY_COMPARE((worker.runAndWait([&] { seen = closed; }), seen), 300);
        worker.runAndWait([&] { delete server; });
    }
};

DRAWBRIDGE_TEST(WorkerTest)
#include "tst_worker.moc"
