#include "lib/client/operators/auditexport.h"

#include "lib/base/core/clock.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace drawbridge::operators {
namespace {

Json::Object auditColumns(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    const auto orNull = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    return {{"time", isoTime(record.time)},
            {"approval_key", request.key},
            {"tool", request.call.name},
            {"args", request.call.args},
            {"args_run", record.argsRun},
            {"decision", nameOf(record.verdict)},
            {"decided_by", orNull(record.decidedBy)},
            {"outcome", nameOf(record.outcome)},
            {"message", orNull(record.message.value_or(QString()))},
            {"rule", orNull(request.rule)},
            {"approver", nameOf(request.approver)},
            {"asked_at", isoTime(request.askedAt)},
            {"conversation", request.conversation.id},
            {"protocol", nameOf(request.conversation.protocol)},
            {"user", orNull(request.conversation.user)},
            {"agent", orNull(request.conversation.agent)},
            {"other_server", orNull(request.conversation.otherServer)}};
}

QByteArray csvCell(QString text)
{
    // What a spreadsheet would not keep as text: a start that it drops, a formula (also with full-width signs), or
    // something like a number, a date or a truth value.
    static const QRegularExpression notText(
        QStringLiteral("\\A(?:[\\t\\r\\n']|[\\s\\p{Cf}]*+[=+@\\x{FF1D}\\x{FF0B}\\x{FF0D}\\x{FF20}-]"
                       "|\\s*+(?:[\\d.][\\d\\s.,:/%eE+-]*+|true|false)\\s*+\\z)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression needsQuotes(QStringLiteral("[\",;\\t\\r\\n]"));
    if (notText.match(text).hasMatch())
        text.prepend(u'\'');
    if (needsQuotes.match(text).hasMatch())
        text = u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text.toUtf8();
}

} // namespace

std::optional<qint64> readAuditTime(const QString& text, DayEdge edge)
{
    constexpr qsizetype dateLength = 10;
    const QDate day = QDate::fromString(text.left(dateLength), "yyyy-MM-dd");
    if (!day.isValid())
        return std::nullopt;
    if (text.size() == dateLength)
        return day.addDays(edge == DayEdge::End ? 1 : 0).startOfDay(QTimeZone::utc()).toMSecsSinceEpoch();
    static const QRegularExpression zone(QStringLiteral("[Zz+-]"));
    return parseIsoTime(text.sliced(dateLength).contains(zone) ? text : text + u'Z');
}

QByteArray auditJsonLine(const AuditRecord& record)
{
    return Json(auditColumns(record)).compact() + '\n';
}

QByteArray auditCsvHeader()
{
    QByteArrayList names;
    for (const Json::Member& column : auditColumns({}))
        names.append(column.key.toUtf8());
    return names.join(',') + "\r\n";
}

QByteArray auditCsvLine(const AuditRecord& record)
{
    QByteArrayList cells;
    for (const Json::Member& column : auditColumns(record))
        cells.append(column.value.isNull() ? QByteArray() : csvCell(column.value.text()));
    return cells.join(',') + "\r\n";
}

} // namespace drawbridge::operators
