#pragma once

#include "lib/client/operators/operatorclient.h"

#include <QSystemTrayIcon>

namespace drawbridge::ui {

/// A tray icon with the number of waiting requests, and a desktop notification for new ones while `window` is not
/// the active one. Neither shows a request's arguments or its visitor.
class DeskAlerts : public QSystemTrayIcon
{
    Q_OBJECT

public:
    DeskAlerts(operators::OperatorClient& client, QWidget* window);

    bool isMuted() const { return m_muted; }
    /// While muted there is no icon and no notification.
    void setMuted(bool muted);

signals:
    void notified(const QString& heading, const QString& text);

private:
    void updateSoon();
    void update();
    void raiseWindow();

    operators::OperatorClient& m_client;
    QWidget* m_window;
    /// The latest request that has not been announced.
    QString m_unannouncedKey;
    /// Waits a moment, so that a burst of requests gives one notification.
    Timer m_gathering;
    bool m_muted = false;
};

} // namespace drawbridge::ui
