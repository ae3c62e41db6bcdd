#include "lib/server/audit/auditexport.h"

#include "lib/base/core/clock.h"
#include "lib/server/audit/flatarguments.h"
#include "lib/server/store/auditquery.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace drawbridge::audit {
namespace {

constexpr qsizetype csvPieceLength = 1 << 20;

Json::Object auditColumns(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    const auto orNull = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    const Customer customer = request.customer.value_or(Customer());
    Json::Array approvers;
    for (const Agreement& agreement : request.approvedBy)
        approvers.append(agreement.by);
    return {{"time", isoTime(record.time)},
            {"approval_key", request.key},
            {"tool", request.call.name},
            {"args", askedArguments(record)},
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
            {"other_server", orNull(request.conversation.otherServer)},
            {"title", request.title},
            {"approved_by", approvers.isEmpty() ? Json() : Json(approvers)},
            {"customer", orNull(customer.id.subject)},
            {"customer_name", orNull(customer.name)},
            {"customer_email", orNull(customer.email)},
            {"withdrawal", encode(record.withdrawal)},
            {"failure", orNull(record.failure.value_or(QString()))}};
}

QString csvText(QString text)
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
    return text;
}

QString csvCell(const Json& value)
{
    // A spreadsheet keeps 15 digits of a number, so a longer one stays text.
    static const QRegularExpression plainNumber(QStringLiteral("\\A-?(?:\\d{1,15}|(?=.{3,16}\\z)\\d+\\.\\d+)\\z"));
    if (value.isNull())
        return {};
    const QString text = value.text();
    const bool keepsItsType = value.isBool() || (value.isNumber() && plainNumber.match(text).hasMatch());
    return keepsItsType ? text : csvText(text);
}

/// What ran, or else what was asked for.
Json::Object exportedArguments(const AuditRecord& record)
{
    return flatArguments(record.argsRun.isNull() ? record.request.call.args : record.argsRun);
}

QString csvHeader(const QStringList& arguments)
{
    QStringList names;
    for (const Json::Member& column : auditColumns({}))
        names.append(column.key);
    for (const QString& argument : arguments)
        names.append(csvText("args." + argument));
    // Without the byte order mark, spreadsheets guess another encoding.
    return QChar(QChar::ByteOrderMark) + names.join(u',') + "\r\n";
}

QString csvLine(const AuditRecord& record, const QStringList& arguments)
{
    QStringList cells;
    for (const Json::Member& column : auditColumns(record))
        cells.append(csvCell(column.value));
    QHash<QString, Json> values;
    for (const Json::Member& argument : exportedArguments(record))
        values.insert(argument.key, argument.value);
    for (const QString& argument : arguments)
        cells.append(csvCell(values.value(argument)));
    return cells.join(u',') + "\r\n";
}

/// Reads all the records once, as the header must name their arguments.
operators::CsvCursor startOfCsv(Database& database, const AuditFilter& filter)
{
    operators::CsvCursor start;
    NameTally names;
    store::scanAudit(database, filter, [&](const AuditRecord& record) {
        start.last = record.id;
        for (const Json::Member& argument : exportedArguments(record))
            names.add(argument.key);
    });
    start.arguments = names.commonest(maxArgumentColumns);
    return start;
}

} // namespace

std::optional<qint64> readTime(const QString& text, DayEdge edge)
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

QByteArray jsonLine(const AuditRecord& record)
{
    return Json(auditColumns(record)).compact() + '\n';
}

operators::CsvPiece readCsv(Database& database, const AuditFilter& filter,
                            const std::optional<operators::CsvCursor>& from)
{
    operators::CsvCursor cursor = from ? *from : startOfCsv(database, filter);
    cursor.arguments = cursor.arguments.mid(0, maxArgumentColumns);
    operators::CsvPiece piece;
    if (!from)
        piece.text = csvHeader(cursor.arguments);
    if (cursor.after >= cursor.last)
        return piece;
    store::scanAuditWhile(database, filter, {cursor.after + 1, cursor.last}, [&](const AuditRecord& record) {
        piece.text += csvLine(record, cursor.arguments);
        cursor.after = record.id;
        if (piece.text.size() >= csvPieceLength)
            piece.next = cursor;
        return !piece.next;
    });
    return piece;
}

} // namespace drawbridge::audit
