#include "lib/trace/lint/report.h"

#include "lib/trace/entries/entry.h"

#include <QCoreApplication>

namespace drawbridge::lint {
namespace {

struct ReportWords {
    Q_DECLARE_TR_FUNCTIONS(Lint)
};

QString severityName(Severity severity)
{
    return severity == Severity::Error ? QStringLiteral("error") : QStringLiteral("warning");
}

QString connectionOf(const Finding& finding)
{
    return trace::connectionName(static_cast<trace::ConnectionId>(finding.connection));
}

QString sideOf(const Finding& finding)
{
    if (finding.byConsole)
        return QStringLiteral("console");
    return nameOf(finding.byClient ? trace::Side::Client : trace::Side::Server);
}

} // namespace

QString textReport(const Analysis& analysis)
{
    QStringList lines;
    RuleSet explained;
    for (const Finding& finding : analysis.findings) {
        const RuleInfo& rule = ruleInfo(finding.rule);
        lines.append(QStringLiteral("#%1 %2 %3 %4: %5")
                         .arg(QString::number(finding.frame), connectionOf(finding), severityName(rule.severity),
                              rule.name, finding.message));
        if (!explained[static_cast<size_t>(finding.rule)])
            lines << "    " + rule.demand() << "    " + finding.advice();
        explained.set(static_cast<size_t>(finding.rule));
    }
    if (const qint64 unlisted = analysis.errors + analysis.warnings - analysis.findings.size(); unlisted > 0)
        lines.append(ReportWords::tr("Further findings, counted but not listed: %1.").arg(unlisted));
    lines.append(ReportWords::tr("Errors: %1. Warnings: %2. Rules exercised: %3 of %4.")
                     .arg(analysis.errors)
                     .arg(analysis.warnings)
                     .arg(analysis.exercised.count())
                     .arg(ruleCount));
    return lines.join(u'\n');
}

Json jsonReport(const Analysis& analysis)
{
    Json::Array findings;
    for (const Finding& finding : analysis.findings) {
        findings.append(Json::Object{{"rule", ruleInfo(finding.rule).name},
                                     {"severity", severityName(finding.severity())},
                                     {"connection", connectionOf(finding)},
                                     {"frame", finding.frame},
                                     {"message", finding.message},
                                     {"side", sideOf(finding)},
                                     {"remedy", ruleInfo(finding.rule).remedy()}});
    }
    return findings;
}

QString ruleList()
{
    QStringList lines;
    for (const RuleInfo& rule : allRules())
        lines.append(QString(rule.name).leftJustified(22) + severityName(rule.severity).leftJustified(9) +
                     rule.demand());
    return lines.join(u'\n');
}

} // namespace drawbridge::lint
