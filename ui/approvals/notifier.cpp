#include "ui/approvals/notifier.h"

#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>

namespace drawbridge::ui {
namespace {

constexpr char notificationService[] = "org.freedesktop.Notifications";
constexpr char notificationPath[] = "/org/freedesktop/Notifications";

} // namespace

Notifier::Notifier(QDBusConnection bus, QObject* parent) : QObject(parent), m_bus(std::move(bus))
{
    m_bus.connect({}, notificationPath, notificationService, "ActionInvoked", this, SLOT(noteAction(uint)));
}

void Notifier::show(const QString& heading, const QString& text)
{
    if (!m_bus.isConnected()) {
        emit failed(heading, text);
        return;
    }
    constexpr int theDesktopsOwnTimeout = -1;
    auto call = QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, "Notify");
    call << QStringLiteral("Drawbridge") << m_shownId << QStringLiteral("org.drawbridge.Drawbridge") << heading << text
         << QStringList{"default", tr("Show")} << QVariantMap{{"desktop-entry", QGuiApplication::desktopFileName()}}
         << theDesktopsOwnTimeout;
    auto* watcher = new QDBusPendingCallWatcher(m_bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher, heading, text] {
        watcher->deleteLater();
        const QDBusPendingReply<uint> reply = *watcher;
        if (reply.isValid())
            m_shownId = reply.value();
        else
            emit failed(heading, text);
    });
}

void Notifier::noteAction(uint id)
{
    if (id == m_shownId)
        emit clicked();
}

} // namespace drawbridge::ui
