#include "ui/approvals/wording.h"

#include "lib/model/desk/reportview.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QDateTime>
#include <QLocale>

namespace drawbridge::ui {

QString Wording::refusal(const QString& reason)
{
    return tr("%1 Ask whoever runs the server for a new invitation.").arg(reason);
}

QString Wording::countdown(Millis left)
{
    if (left >= std::chrono::days(1))
        return operators::durationInWords(left);
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(std::max(left, Millis(0))).count();
    const auto padded = [](qint64 value) { return QStringLiteral(":%1").arg(value, 2, 10, QLatin1Char('0')); };
    const qint64 minutes = seconds / 60;
    if (minutes < 60)
        return QString::number(minutes) + padded(seconds % 60);
    return QString::number(minutes / 60) + padded(minutes % 60) + padded(seconds % 60);
}

QString Wording::moment(qint64 utc, bool withSeconds)
{
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(utc);
    const QString time = local.toString(withSeconds ? "HH:mm:ss" : "HH:mm");
    return local.date() == QDate::currentDate() ? time : local.date().toString(Qt::ISODate) + u' ' + time;
}

Color colorOf(operators::Tone tone)
{
    using enum operators::Tone;
    switch (tone) {
    case Accent:
        return Color::Accent;
    case Success:
        return Color::Success;
    case Warning:
        return Color::Warning;
    case Error:
        return Color::Error;
    case Quiet:
        break;
    }
    return Color::Secondary;
}

void paintTimeBar(QPainter& painter, const QRect& area, Millis whole, Millis left, Color fill)
{
    const double share = double(left.count()) / double(std::max(whole, Millis(1)).count());
    QRectF filled = area;
    filled.setWidth(area.width() * std::clamp(share, 0.0, 1.0));
    paintBox(painter, area, color(Color::Divider), Qt::transparent, 2);
    paintBox(painter, filled, color(isUrgent(left) ? Color::Warning : fill), Qt::transparent, 2);
}

} // namespace drawbridge::ui
