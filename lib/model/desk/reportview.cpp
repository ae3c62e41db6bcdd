#include "lib/model/desk/reportview.h"

#include "lib/base/core/reader.h"
#include "lib/model/desk/money.h"
#include "lib/model/desk/words.h"

namespace drawbridge::operators {
namespace {

class Reports
{
    DECLARE_READER_TR(Reports)
};

QString totalRowName(const ReportRow&)
{
    return Reports::tr("Everything");
}

QString personRowName(const ReportRow& row)
{
    return row.name.isEmpty() ? Reports::tr("No person") : glimpse(row.name);
}

QString toolRowName(const ReportRow& row)
{
    return toolTitle(row.name, row.title);
}

QString decisionRowName(const ReportRow& row)
{
    const QHash<QString, QString> words{
        {nameOf(Verdict::Approve), Reports::tr("Approved")},
        {nameOf(Verdict::Edit), Reports::tr("Edited and approved")},
        {nameOf(Verdict::Reject), Reports::tr("Rejected")},
        {nameOf(Verdict::Respond), Reports::tr("Answered")},
        {nameOf(Verdict::Timeout), Reports::tr("Timed out")},
        {nameOf(Verdict::Withdrawn), Reports::tr("Withdrawn")},
        {nameOf(Verdict::Auto), Reports::tr("Allowed by a rule")},
        {nameOf(Verdict::Deny), Reports::tr("Denied by a rule")},
    };
    return words.value(row.name, glimpse(row.name));
}

QString outcomeRowName(const ReportRow& row)
{
    const QHash<QString, QString> words{
        {nameOf(Outcome::Succeeded), Reports::tr("Succeeded")},
        {nameOf(Outcome::Failed), Reports::tr("Failed")},
        {nameOf(Outcome::NotRun), Reports::tr("Did not run")},
        {nameOf(Outcome::Unknown), Reports::tr("Outcome unknown")},
    };
    return words.value(row.name, glimpse(row.name));
}

ValueCell figureCell(const QString& words)
{
    return words.isEmpty() ? ValueCell{{QStringLiteral("–")}, true} : ValueCell{{words}};
}

ValueCell waitCell(const ReportRow& row, std::chrono::milliseconds WaitingTimes::*time)
{
    return figureCell(row.waited ? durationInWords((*row.waited).*time) : QString());
}

ValueCell sumsCell(const ReportRow& row, Json Sum::*figure)
{
    QStringList lines;
    for (const Sum& sum : row.sums)
        lines.append(moneyInWords(sum.*figure, glimpse(sum.currency)));
    return figureCell(lines.join(u'\n'));
}

ValueTable tableOfRows(const QString& subject, const QList<ReportRow>& rows, QString (*nameOfRow)(const ReportRow&),
                       bool hasSums)
{
    QStringList figures{Reports::tr("Requests"), Reports::tr("Typical wait"), Reports::tr("Average wait"),
                        Reports::tr("Longest wait")};
    if (hasSums)
        figures += {Reports::tr("Asked for"), Reports::tr("Carried out")};
    ValueTable table;
    table.columns.append(TableColumn{{subject}, false});
    for (const QString& heading : std::as_const(figures))
        table.columns.append(TableColumn{{heading}});
    for (const ReportRow& row : rows) {
        QList<ValueCell> cells{ValueCell{{nameOfRow(row)}}, figureCell(ReaderLanguage::locale().toString(row.count)),
                               waitCell(row, &WaitingTimes::median), waitCell(row, &WaitingTimes::mean),
                               waitCell(row, &WaitingTimes::longest)};
        if (hasSums)
            cells += {sumsCell(row, &Sum::asked), sumsCell(row, &Sum::succeeded)};
        table.rows.append(cells);
    }
    return table;
}

QString summableLabel(const QString& argument)
{
    QStringList names;
    for (const QString& step : argument.split(u'.'))
        names.append(nameInWords(step));
    return glimpse(labelOf(names));
}

} // namespace

ReportView reportView(const AuditReport& report)
{
    ReportView view;
    for (const QString& argument : report.summable)
        view.summable.append({argument, summableLabel(argument)});
    if (report.total.count == 0) {
        view.notes = {Reports::tr("Nothing was found in this period.")};
        return view;
    }
    const bool hasSums = !report.total.sums.isEmpty();
    view.tables = {
        {Reports::tr("In all"), tableOfRows({}, {report.total}, totalRowName, hasSums)},
        {Reports::tr("By person"), tableOfRows(Reports::tr("Person"), report.byPerson, personRowName, hasSums)},
        {Reports::tr("By action"), tableOfRows(Reports::tr("Action"), report.byTool, toolRowName, hasSums)},
        {Reports::tr("By decision"), tableOfRows(Reports::tr("Decision"), report.byDecision, decisionRowName, hasSums)},
        {Reports::tr("By outcome"), tableOfRows(Reports::tr("Outcome"), report.byOutcome, outcomeRowName, hasSums)},
    };
    view.notes = {Reports::tr("Half of the requests waited no longer than the typical wait."),
                  Reports::tr("A request that two people approved counts for each of them.")};
    if (hasSums)
        view.notes.append(Reports::tr("“Carried out” adds up what ran and succeeded, after any edit."));
    if (report.notSummed > 0)
        view.notes.append(Reports::tr("Left out of the sums, as their value cannot be added up: %1.")
                              .arg(ReaderLanguage::locale().toString(report.notSummed)));
    return view;
}

QString usualSum(const AuditReport& report)
{
    for (const QString& argument : report.summable) {
        if (namesMoney(argument.section(u'.', -1)))
            return argument;
    }
    return {};
}

QString durationInWords(std::chrono::milliseconds duration)
{
    const qint64 seconds = std::chrono::round<std::chrono::seconds>(duration).count();
    const qint64 minutes = seconds / 60;
    const qint64 hours = minutes / 60;
    if (minutes == 0)
        return Reports::tr("%1 s").arg(seconds);
    if (hours == 0)
        return Reports::tr("%1 min %2 s").arg(minutes).arg(seconds % 60);
    if (hours < 24)
        return Reports::tr("%1 h %2 min").arg(hours).arg(minutes % 60);
    return Reports::tr("%1 d %2 h").arg(hours / 24).arg(hours % 24);
}

} // namespace drawbridge::operators
