#pragma once

#include "lib/client/operators/operatorclient.h"

#include <QSystemTrayIcon>

namespace drawbridge::ui {

/// A tray icon with the number of waiting requests. While `window` is not the active one, a desktop notification tells
/// of a new request, of one handed on to this operator, and of a failed call. None shows arguments or a visitor.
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
    void noteHandover(const operators::Request& request);
    void noteFailures();
    void notify(const QString& heading, const QString& text);
    void updateSoon();
    void update();
    void raiseWindow();

    operators::OperatorClient& m_client;
    QWidget* m_window;
    /// The latest request that has not been announced.
    QString m_unannouncedKey;
    /// Of the latest handover and failure that have been announced.
    qint64 m_handoverTime = 0;
    qint64 m_failureId = 0;
    /// Waits a moment, so that a burst of requests gives one notification.
    Timer m_gathering;
    bool m_muted = false;
};

} // namespace drawbridge::ui
