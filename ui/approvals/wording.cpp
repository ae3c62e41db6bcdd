#include "ui/approvals/wording.h"

#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QDateTime>
#include <QLocale>

namespace drawbridge::ui {

QString Wording::title(const ApprovalRequest& request)
{
    const bool isOnlyTheToolName = request.title == request.call.name;
    return operators::glimpse(isOnlyTheToolName ? operators::nameInWords(request.title) : request.title);
}

QString Wording::agent(const ConversationRecord& conversation)
{
    if (conversation.agent.isEmpty())
        return tr("Agent");
    return tr("%1 agent").arg(operators::glimpse(operators::nameInWords(conversation.agent)));
}

QString Wording::visitor(const ConversationRecord& conversation)
{
    return conversation.user.isEmpty() ? tr("unnamed visitor") : operators::glimpse(conversation.user);
}

QString Wording::visitorWithTrust(const ConversationRecord& conversation)
{
    // The mark comes first, where a long name cannot push it out of sight.
    const bool claimed = conversation.protocol == Protocol::Widget && !conversation.user.isEmpty();
    return claimed ? tr("unverified %1").arg(visitor(conversation)) : visitor(conversation);
}

QString Wording::parties(const ConversationRecord& conversation)
{
    const QString asker = conversation.otherServer.isEmpty() ? agent(conversation) : tr("Another server");
    return tr("%1, for %2").arg(asker, visitorWithTrust(conversation));
}

Wording::Ending Wording::ending(const std::optional<AuditRecord>& record)
{
    using enum Verdict;
    if (!record)
        return {"unplug", Color::Secondary, tr("Ended while you were disconnected")};
    const QString by = operators::glimpse(record->decidedBy);
    const QString rule = operators::glimpse(record->request.rule);
    switch (record->verdict) {
    case Approve:
        return {"check", Color::Success, tr("Approved by %1").arg(by)};
    case Edit:
        return {"edit", Color::Accent, tr("Edited and approved by %1").arg(by)};
    case Reject:
        return {"close", Color::Error, tr("Rejected by %1").arg(by)};
    case Respond:
        return {"chat", Color::Accent, tr("Answered by %1").arg(by)};
    case Timeout:
        return {"clock", Color::Secondary, tr("Timed out, did not run")};
    case Auto:
        return {"bolt", Color::Success, tr("Allowed by the rule “%1”").arg(rule)};
    case Deny:
        return {"shield", Color::Error,
                rule.isEmpty() ? tr("Never allowed, did not run") : tr("Denied by the rule “%1”").arg(rule)};
    case Withdrawn:
        break;
    }
    if (record->outcome == Outcome::Unknown)
        return {"warning", Color::Warning, tr("Was waiting when a backup was made")};
    if (!record->request.conversation.otherServer.isEmpty())
        return {"minus", Color::Secondary, tr("Ended on the other server")};
    return {"minus", Color::Secondary, tr("Withdrawn, did not run")};
}

QString Wording::outcome(const AuditRecord& record)
{
    switch (record.outcome) {
    case Outcome::Succeeded:
        return tr("The tool ran and succeeded.");
    case Outcome::Failed:
        return tr("The tool ran and failed.");
    case Outcome::NotRun:
        return tr("The tool was not run from here.");
    case Outcome::Unknown:
        break;
    }
    if (record.verdict == Verdict::Withdrawn)
        return tr("The server was restored from that backup, so it is not known whether the tool ran.");
    return tr("The tool was started. It is still running, or was cut off before it gave a result.");
}

QString Wording::refusal(const QString& reason)
{
    return tr("%1 Ask whoever runs the server for a new invitation.").arg(reason);
}

QString Wording::countdown(Millis left)
{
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

void paintTimeBar(QPainter& painter, const QRect& area, const ApprovalRequest& request, Millis left, Color fill)
{
    const double share = double(left.count()) / double(std::max<qint64>(request.expiresAt - request.askedAt, 1));
    QRectF filled = area;
    filled.setWidth(area.width() * std::clamp(share, 0.0, 1.0));
    paintBox(painter, area, color(Color::Divider), Qt::transparent, 2);
    paintBox(painter, filled, color(isUrgent(left) ? Color::Warning : fill), Qt::transparent, 2);
}

} // namespace drawbridge::ui
