#include "ui/approvals/deskalerts.h"

#include "lib/model/desk/teamview.h"
#include "ui/approvals/notifier.h"
#include "ui/kit/icons.h"
#include "ui/kit/painting.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace drawbridge::ui {
namespace {

QString trayBadgeText(bool live, qsizetype count)
{
    if (!live)
        return QStringLiteral("!");
    if (count > 99)
        return QStringLiteral("99+");
    return count > 0 ? QString::number(count) : QString();
}

QIcon trayIconWith(const QString& badge, Color fill)
{
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    applicationIcon().paint(&painter, picture.rect());
    if (!badge.isEmpty()) {
        painter.setFont(textFont(32, QFont::DemiBold));
        const int width = std::clamp(painter.fontMetrics().horizontalAdvance(badge) + 12, 40, side);
        const QRect pill(side - width, side - 40, width, 40);
        paintBox(painter, pill, color(fill, Scheme::Light), Qt::transparent, 20);
        painter.setPen(color(Color::OnAccent, Scheme::Light));
        painter.drawText(pill, Qt::AlignCenter, badge);
    }
    painter.end();
    return picture;
}

} // namespace

DeskAlerts::DeskAlerts(operators::OperatorClient& client, QWidget* window)
    : QSystemTrayIcon(window), m_client(client), m_window(window), m_gathering(client.clock())
{
    connect(&client, &operators::OperatorClient::requestAdded, this, [this](const operators::Request& request) {
        m_unannouncedKey = request.key;
        updateSoon();
    });
    connect(&client, &operators::OperatorClient::requestChanged, this, &DeskAlerts::noteHandover);
    connect(&client, &operators::OperatorClient::unseenFailuresChanged, this, &DeskAlerts::noteFailures);
    connect(&client, &operators::OperatorClient::requestEnded, this, &DeskAlerts::updateSoon);
    connect(&client, &operators::OperatorClient::stateChanged, this, &DeskAlerts::updateSoon);
    auto* notifier = new Notifier(QDBusConnection::sessionBus(), this);
    connect(this, &DeskAlerts::notified, notifier, &Notifier::show);
    connect(notifier, &Notifier::clicked, this, &DeskAlerts::raiseWindow);
    connect(notifier, &Notifier::failed, this,
            [this](const QString& heading, const QString& text) { showMessage(heading, text); });
    connect(this, &DeskAlerts::activated, this, &DeskAlerts::raiseWindow);
    connect(this, &DeskAlerts::messageClicked, this, &DeskAlerts::raiseWindow);
    updateSoon();
}

void DeskAlerts::setMuted(bool muted)
{
    m_muted = muted;
    update();
}

void DeskAlerts::noteHandover(const operators::Request& request)
{
    const Handover last = request.handovers.value(request.handovers.size() - 1);
    const bool isToThisOperator = last.kind == HandoverKind::HandOn && last.to == m_client.operatorName();
    if (!isToThisOperator || last.time <= m_handoverTime)
        return;
    m_handoverTime = last.time;
    notify(operators::titleOf(request), tr("A colleague has handed it on to you."));
}

void DeskAlerts::noteFailures()
{
    const operators::Failures& failures = m_client.unseenFailures();
    if (failures.records.isEmpty() || failures.records.first().id <= m_failureId)
        return;
    const AuditRecord& latest = failures.records.first();
    m_failureId = latest.id;
    notify(operators::titleOf(latest.request), operators::failuresInWords(failures.total));
}

void DeskAlerts::notify(const QString& heading, const QString& text)
{
    if (m_muted || m_window->isActiveWindow())
        return;
    QApplication::alert(m_window);
    emit notified(heading, text);
}

void DeskAlerts::updateSoon()
{
    if (!m_gathering.isActive())
        m_gathering.start(Millis(500), [this] { update(); });
}

void DeskAlerts::update()
{
    const qsizetype count = m_client.waiting().size();
    const bool live = m_client.state() == operators::OperatorClient::State::Live;
    const QString summary = live ? tr("Waiting for a decision: %1").arg(count) : tr("Not connected");
    setIcon(trayIconWith(trayBadgeText(live, count), live ? Color::Error : Color::Warning));
    setToolTip(summary);
    setVisible(!m_muted && m_client.state() != operators::OperatorClient::State::Closed && isSystemTrayAvailable());

    const auto unannounced = m_client.waiting().find(m_unannouncedKey);
    m_unannouncedKey.clear();
    if (unannounced != m_client.waiting().end())
        notify(operators::titleOf(*unannounced), summary);
}

void DeskAlerts::raiseWindow()
{
    m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
    m_window->raise();
    m_window->activateWindow();
}

} // namespace drawbridge::ui
