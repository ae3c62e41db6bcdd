#include "tests/support/testing.h"
#include "ui/approvals/notifier.h"

#include <QDBusServer>
#include <QSignalSpy>

using namespace drawbridge;

class FakeNotificationService : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;

public slots:
    uint Notify(const QString&, uint replaces, const QString&, const QString& heading, const QString& text,
                const QStringList&, const QVariantMap&, int)
    {
        shown.append(QString::number(replaces) + '|' + heading + '|' + text);
        return 7;
    }

signals:
    void ActionInvoked(uint id, const QString& action);
};

class NotifierTest : public QObject
{
    Q_OBJECT

private slots:
    void itShowsReplacesAndHearsAClick()
    {
        FakeNotificationService service;
        QDBusServer server;
        std::optional<QDBusConnection> accepted;
        connect(&server, &QDBusServer::newConnection, this, [&](const QDBusConnection& peer) { accepted = peer; });
        ui::Notifier notifier(QDBusConnection::connectToPeer(server.address(), "desk"));
        const QSignalSpy failed(&notifier, &ui::Notifier::failed);
        const QSignalSpy clicked(&notifier, &ui::Notifier::clicked);
        QTRY_VERIFY(accepted);

        notifier.show("Unheard", "0");
        QTRY_COMPARE(failed.size(), 1);

        QVERIFY(
            accepted->registerObject("/org/freedesktop/Notifications", &service, QDBusConnection::ExportAllContents));
        notifier.show("Refund an order", "1");
        QTRY_COMPARE(service.shown, QStringList("0|Refund an order|1"));
        QTRY_VERIFY(notifier.children().isEmpty());
        emit service.ActionInvoked(6, "default");
        emit service.ActionInvoked(7, "default");
        notifier.show("Save a note", "2");
        QTRY_VERIFY(notifier.children().isEmpty());
        QCOMPARE(service.shown.last(), "7|Save a note|2");
        QTRY_COMPARE(clicked.size(), 1);
        QCOMPARE(failed.size(), 1);
    }

    void withNoBusItSaysSo()
    {
        ui::Notifier notifier(QDBusConnection("none"));
        const QSignalSpy failed(&notifier, &ui::Notifier::failed);
        notifier.show("Refund an order", "1");
        QCOMPARE(failed.size(), 1);
    }
};

DRAWBRIDGE_TEST(NotifierTest)
#include "tst_notifier.moc"
