#pragma once

#include <QDBusConnection>
#include <QObject>

namespace drawbridge::ui {

/// Desktop notifications through org.freedesktop.Notifications. Qt's own need a tray, which GNOME does not have.
class Notifier : public QObject
{
    Q_OBJECT

public:
    explicit Notifier(QDBusConnection bus, QObject* parent = nullptr);

    /// Replaces the notification before it. A desktop may read `text` as markup, and never `heading`.
    void show(const QString& heading, const QString& text);

signals:
    void clicked();
    /// No service took the notification.
    void failed(const QString& heading, const QString& text);

private slots:
    void noteAction(uint id);

private:
    QDBusConnection m_bus;
    uint m_shownId = 0;
};

} // namespace drawbridge::ui
